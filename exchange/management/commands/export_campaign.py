import os
from pathlib import Path
from typing import IO, Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import User
from campaigns.models import Campaign, Member, Role
from exchange.archives.writing import write_export
from exchange.downloads import snapshot
from exchange.vaults import write_vault


class Command(BaseCommand):
    help = "Write a campaign to one zip, uploads included. Play can go on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", help="what follows /c/ in the campaign's address")
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--as", dest="username", metavar="USERNAME", help="only what this member can see"
        )
        parser.add_argument("--vault", action="store_true", help="as Markdown notes, for Obsidian")

    def handle(self, *args: Any, id: str, file: Path, username: str | None, **options: Any) -> None:
        viewer = _viewer(id, username)
        write = write_vault if options["vault"] else self._write
        # The file appears whole or not at all, and only its owner can read it.
        draft = file.parent / f".{file.name}.{os.getpid()}.part"
        try:
            draft.touch(mode=0o600)
            with draft.open("wb") as output, snapshot():
                write(viewer, output)
            draft.replace(file)
        except OSError as error:
            raise CommandError(f"Muster cannot write {file}: {error.strerror}.") from None
        finally:
            if draft.exists():
                draft.unlink()
        what = viewer.campaign if viewer.is_gm else f"what {viewer} can see of {viewer.campaign}"
        self.stdout.write(f"Exported {what} to {file} ({file.stat().st_size:,} bytes).")

    def _write(self, viewer: Member, output: IO[bytes]) -> None:
        for path in write_export(viewer, output, self._show_progress).lost_uploads:
            self.stderr.write(f"Warning: {path} is missing from this server's uploads.", str)

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        if self.stderr.isatty():
            ending = "\n" if done == total else ""
            self.stderr.write(f"\r{stage}: {done:,} of {total:,}", str, ending)


def _viewer(campaign_uid: str, username: str | None) -> Member:
    campaign = Campaign.objects.filter(uid=campaign_uid).first()
    if campaign is None:
        raise CommandError(
            f"There is no campaign “{campaign_uid}”. Its id follows /c/ in its address."
        )
    members = Member.objects.filter(campaign=campaign, is_active=True).exclude(user=None)
    if username is None:
        return members.filter(role=Role.GM).earliest("pk")
    member = members.filter(user__in=User.objects.named(username)).first()
    if member is None:
        raise CommandError(f"Nobody in {campaign} has the account “{username}”.")
    return member
