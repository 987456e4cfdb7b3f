"""Prepares the environment that the settings read, and then loads Django."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django

from muster import database
from muster.data_folder import DataFolder


@contextmanager
def django_with_database(data: DataFolder) -> Iterator[None]:
    is_private = not os.environ.get("DATABASE_URL")
    with database.available(data) as url:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="muster.settings",
            DATABASE_URL=url,
            MUSTER_HAS_PRIVATE_DATABASE="yes" if is_private else "",
            MUSTER_DATA=str(data.path),
            MUSTER_SECRET_KEY=os.environ.get("MUSTER_SECRET_KEY") or data.secret("secret-key"),
        )
        django.setup()
        try:
            yield
        finally:
            database.disconnect()
