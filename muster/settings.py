"""Django's settings. They only read the environment; `muster.cli` prepares it."""

import os
from pathlib import Path

import dj_database_url

_SOURCE = Path(__file__).resolve().parent.parent

DATA_FOLDER = Path(os.environ.get("MUSTER_DATA", ""))
SECRET_KEY = os.environ.get("MUSTER_SECRET_KEY", "")
INSTALLED_APPS = ["rules", "muster"]
DATABASES = {"default": dj_database_url.parse(os.environ.get("DATABASE_URL") or "postgres:///muster")}
