from muster.settings import *  # noqa: F403
from muster.settings import STORAGES

SECRET_KEY = "only-for-tests"
ALLOWED_HOSTS = ["testserver", "127.0.0.1"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
MAX_WRITES_PER_SECOND = 10_000
SENDS_MAIL = True  # To Django's outbox.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
