"""Importing in the browser: an upload is previewed, and then imported, by the task queue."""
