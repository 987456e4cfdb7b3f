"""What the pages and actions of advancement read."""
