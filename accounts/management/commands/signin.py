from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.actions import issue_sign_in_link
from accounts.models import SIGN_IN_LINK_LIFE, User
from accounts.text import clean_lines


class Command(BaseCommand):
    help = "Print a one-use sign-in link. It is also the way back in after a lost password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        user = User.objects.named(clean_lines(username)).first()
        if user is None:
            raise CommandError(f"Nobody here is called {username!r}.")
        self.stdout.write(f"This signs in {user}, once, within {SIGN_IN_LINK_LIFE.days} days:")
        self.stdout.write(_server_address() + issue_sign_in_link(user=user))


def _server_address() -> str:
    last_served = settings.DATA_FOLDER / "address"
    if settings.PUBLIC_URL or not last_served.exists():
        return settings.PUBLIC_URL or "http://127.0.0.1:8000"
    return last_served.read_text().strip().rstrip("/")
