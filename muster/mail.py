"""Turns `MUSTER_MAIL_URL` and `MUSTER_MAIL_FROM` into Django's settings."""

from email.utils import parseaddr
from typing import Any
from urllib.parse import unquote, urlsplit

from muster.errors import SetupError

_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
_TIMEOUT_SECONDS = 20


def mail_settings(url: str, sender: str) -> dict[str, Any]:
    if not url:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    try:
        server = urlsplit(url)
        port = server.port or _PORTS[server.scheme]
        is_sound = server.scheme in _PORTS and server.hostname and server.path in ("", "/")
    except (ValueError, KeyError):
        is_sound = False
    if not is_sound:
        # The URL is left out of the message, as it may hold a password.
        raise SetupError(
            "MUSTER_MAIL_URL is not like smtp://user:password@host:587. It can also start with "
            "smtps:// or smtp+plain://. Percent-encode any / ? # or @ in the password."
        )
    if "@" not in parseaddr(sender)[1]:
        raise SetupError("Set MUSTER_MAIL_FROM to the address that Muster's mail comes from.")
    return {
        "EMAIL_HOST": server.hostname,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": unquote(server.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(server.password or ""),
        "EMAIL_USE_TLS": server.scheme == "smtp",
        "EMAIL_USE_SSL": server.scheme == "smtps",
        "EMAIL_TIMEOUT": _TIMEOUT_SECONDS,
        "DEFAULT_FROM_EMAIL": sender,
    }
