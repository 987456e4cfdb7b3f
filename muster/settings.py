"""Django's settings. They only read the environment; `muster.cli` prepares it."""

import os
import warnings
from datetime import timedelta
from pathlib import Path
from secrets import token_hex
from urllib.parse import urlsplit

import dj_database_url

from muster.mail import mail_settings
from muster.uploads import upload_storage

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates, static files and manual inside this package; a checkout, beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent


def _limit(name: str, default: int) -> int:
    return int(os.environ.get(f"MUSTER_{name}", default))


MAX_BODY_BYTES = _limit("MAX_BODY_BYTES", 1_000_000)
MAX_PICTURE_BYTES = _limit("MAX_PICTURE_BYTES", 25_000_000)
MAX_PICTURE_PIXELS = _limit("MAX_PICTURE_PIXELS", 100_000_000)
MAX_IMPORT_BYTES = _limit("MAX_IMPORT_BYTES", 1_000_000_000)
MAX_IMPORT_FILES = _limit("MAX_IMPORT_FILES", 100_000)
MAX_WRITES_PER_SECOND = _limit("MAX_WRITES_PER_SECOND", 20)
MAX_FAILED_SIGN_INS = _limit("MAX_FAILED_SIGN_INS", 10)

DATA_FOLDER = Path(os.environ.get("MUSTER_DATA", ""))
SECRET_KEY = os.environ.get("MUSTER_SECRET_KEY", "")
PUBLIC_URL = os.environ.get("MUSTER_URL", "").rstrip("/")
LAN_URL = os.environ.get("MUSTER_LAN_URL", "")

DEBUG = False
ALLOWED_HOSTS = [
    host
    for host in [
        "localhost",
        "127.0.0.1",
        "[::1]",
        urlsplit(PUBLIC_URL).hostname,
        *os.environ.get("MUSTER_HOSTS", "").split(","),
    ]
    if host
]
ROOT_URLCONF = "muster.urls"

INSTALLED_APPS = [
    "rules",
    "accounts",
    "campaigns",
    "worlds",
    "characters",
    "organizations",
    "play",
    "exchange",
    "muster",
    "axes",
    "django_htmx",
    "procrastinate.contrib.django",
    "template_partials",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "muster.middleware.CompressPages",
    "csp.middleware.CSPMiddleware",
    "muster.middleware.never_store",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "muster.middleware.redirect_whole_page",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {
            "builtins": [
                "template_partials.templatetags.partials",
                "muster.templatetags.ui",
                "muster.templatetags.in_place",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "muster.context.campaign_frame",
            ],
        },
    }
]

DATABASES = {
    "default": dj_database_url.parse(
        os.environ.get("DATABASE_URL") or "postgres:///muster", conn_health_checks=True
    )
}
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
    "min_size": 1,
    "max_size": 10,
    "timeout": 10,
}
# Postgres can spend seconds compiling a gated query that then takes a millisecond to run.
DATABASES["default"]["OPTIONS"].setdefault("options", "-c jit=off")
CONNECTION_NAME = DATABASES["default"]["OPTIONS"]["application_name"] = f"muster {token_hex(4)}"
HAS_PRIVATE_DATABASE = bool(os.environ.get("MUSTER_HAS_PRIVATE_DATABASE"))
BACKUPS_KEPT = _limit("BACKUPS_KEPT", 7)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign_in"

AXES_FAILURE_LIMIT = MAX_FAILED_SIGN_INS
AXES_COOLOFF_TIME = timedelta(minutes=15)
# A whole table often shares one address, and one player's typos must not lock out the rest.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "accounts.lockout.name_tried"
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

# Cookies ignore ports, so other programs on this host must not share their names.
SESSION_COOKIE_NAME = "muster_session"
CSRF_COOKIE_NAME = "muster_csrf"
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https://")
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "muster.views.form_expired"
# Browsers log an error for this header on the plain HTTP of a LAN.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None
if SESSION_COOKIE_SECURE:
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    # Whether its subdomains, and browsers' preload lists, follow is for the domain's owner to say.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
# A saved body travels percent-encoded, beside the one it replaces. The rest is room for an
# oversized one to arrive and be refused by name.
DATA_UPLOAD_MAX_MEMORY_SIZE = 20 * MAX_BODY_BYTES

# What later apps must put right after any write. See "Follow-ups" in docs/architecture.md.
FOLLOW_UPS = [
    "organizations.actions.roster.settle_rosters",
    "organizations.actions.command.settle_command",
    "play.actions.scenes.settle_casts",
    "play.actions.piety.rites.settle_morale",
]

SENDS_MAIL = bool(os.environ.get("MUSTER_MAIL_URL"))
globals().update(
    mail_settings(os.environ.get("MUSTER_MAIL_URL", ""), os.environ.get("MUSTER_MAIL_FROM", ""))
)

PROCRASTINATE_WORKER_DEFAULTS = {
    # More than one at a time, so that a long job does not hold up a deadline.
    "concurrency": 3,
    "delete_jobs": "successful",
    "install_signal_handlers": False,
    "listen_notify": False,
    "fetch_job_polling_interval": 2,
}

# Pictures of worlds, which every worker shares. Losing it costs only the time to draw them again.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": DATA_FOLDER / "pictures",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 3000},
    }
}

MANUAL_FOLDER = _ASSETS / "docs"
STATIC_URL = "/static/"
STATIC_ROOT = DATA_FOLDER / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
MEDIA_ROOT = DATA_FOLDER / "uploads"
# Inside the uploads. What waits there for an import is short-lived, and is not backed up.
IMPORTS_FOLDER = "imports"
STORAGES = {
    "default": upload_storage(os.environ.get("MUSTER_UPLOADS_URL", "")),
    "staticfiles": {"BACKEND": "muster.static_files.StaticFiles"},
}
# WhiteNoise streams synchronously; Django then reads each small file whole, which is fine.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}, "axes": {"level": "ERROR"}},
}
