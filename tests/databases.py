"""New databases for tests, copied from templates that each run makes once."""

import os
import shutil
import uuid
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from filelock import FileLock

from tests.server import manage

_RUN = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid.uuid4().hex
_ADD_SAMPLES = "from exchange.samples import add_samples; add_samples()"


@contextmanager
def fresh_database(options=""):
    """Yield the URL of a new database. `options` are those of CREATE DATABASE."""
    name = f"fresh_{uuid.uuid4().hex}"
    _execute(f"CREATE DATABASE {name} {options}")
    try:
        yield _url_of(name)
    finally:
        _execute(f"DROP DATABASE {name} WITH (FORCE)")


def migrated_template():
    return _template("migrated", lambda: "", "migrate")


def migrated_database():
    return fresh_database(f"TEMPLATE {migrated_template()}")


def sampled_database():
    """With the sample campaigns. `copy_sample_uploads` gives a server their pictures."""
    name = _template(
        "sampled", lambda: f"TEMPLATE {migrated_template()}", "shell", "-c", _ADD_SAMPLES
    )
    return fresh_database(f"TEMPLATE {name}")


def copy_sample_uploads(data):
    if (uploads := _folder("sampled") / "uploads").exists():
        shutil.copytree(uploads, data / "uploads")


def _template(kind, options, *command):
    name, folder = f"{kind}_{_RUN}", _folder(kind)
    with FileLock(f"{folder}.lock"):
        if not (folder / "ready").exists():
            _execute(f"CREATE DATABASE {name} {options()}")
            result = manage(*command, data=folder, database_url=_url_of(name))
            assert result.returncode == 0, result.stderr
            (folder / "ready").touch()
    return name


def _folder(kind):
    return Path(os.environ["MUSTER_DATA"], f"{kind}-{_RUN}")


def _url_of(name):
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=name).geturl()


def _execute(statement):
    with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as connection:
        connection.execute(statement)
