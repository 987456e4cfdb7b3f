from collections.abc import Mapping

from django.http import HttpRequest

from accounts.models import name_key


def name_tried(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Count failed sign-ins by account, however its name was typed."""
    return name_key((credentials or {}).get("username", ""))[:255]
