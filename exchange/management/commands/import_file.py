import json
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import User
from campaigns.models import Member, Role
from exchange.actions.importing import Imported, NewCampaign, import_source
from exchange.importing import Again, Picks, Run, open_source
from exchange.importing.formats import FORMATS
from exchange.importing.reports import counts_in_words
from rules.rulesets import shipped_ruleset_ids


class Command(BaseCommand):
    help = "Import an export, a Markdown vault, tables or a sector."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a file, a folder or a zip")
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument("--owner", metavar="USERNAME", help="as a new campaign with this GM")
        where.add_argument("--into", metavar="ID", help="into this campaign")
        parser.add_argument("--name", default="", help="of the new campaign")
        parser.add_argument("--ruleset", choices=shipped_ruleset_ids(), help="of the new campaign")
        again = parser.add_mutually_exclusive_group()
        for flag, choice, text in [
            ("--update", Again.UPDATE, "update what an earlier import brought in"),
            ("--copy", Again.COPY, "import second copies of it instead"),
        ]:
            again.add_argument(flag, action="store_const", dest="again", const=choice, help=text)
        parser.add_argument(
            "--format", choices=[each.key for each in FORMATS], help="if not the one that is found"
        )
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="KEY[=VALUE]",
            help="one of the format's options, which --dry-run lists",
        )
        parser.add_argument("--dry-run", action="store_true", help="report, but change nothing")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, path: Path, dry_run: bool, **options: Any) -> None:
        target = _target(**options)
        run = Run(options["again"] or Again.KEEP, _chosen(options["option"]), self._show_progress)
        try:
            with open_source(path) as source:
                imported = import_source(
                    source, target, run, format_key=options["format"] or "", dry_run=dry_run
                )
        except ValidationError as error:
            raise CommandError(f"{' '.join(error.messages)} Nothing was imported.") from None
        except PermissionDenied as error:
            raise CommandError(f"{error} Nothing was imported.") from None

        if kept := counts_in_words(run.report.kept):
            advice = "To update from the file, add --update. For second copies, add --copy."
            run.report.warn("", f"Imported before, and left alone: {kept}. {advice}")
        exists = isinstance(target, Member) or not dry_run
        campaign = imported.member.campaign
        summary = {
            "campaign": campaign.uid if exists else None,
            "url": campaign.get_absolute_url() if exists else None,
            "format": imported.format.key,
            **run.report.to_json(),
        }
        # A script that reads only the warnings must still hear of what was left out.
        summary["warnings"] = [*run.report.warnings, *run.report.skipped]
        if options["as_json"]:
            self.stdout.write(json.dumps(summary))
        else:
            self._describe(imported, run, dry_run)

    def _show_progress(self, stage: str, done: int, total: int) -> None:
        if self.stderr.isatty():
            ending = "\n" if done == total else ""
            self.stderr.write(f"\r{stage}: {done:,} of {total:,}", str, ending)
        elif not done:
            self.stderr.write(f"{stage}…", str)

    def _describe(self, imported: Imported, run: Run, dry_run: bool) -> None:
        report, campaign = run.report, imported.member.campaign
        lines = [f"Read as {imported.format.name}."]
        lines += [f"Warning: {warning}" for warning in report.warnings]
        lines += [f"Skipped: {skipped}" for skipped in report.skipped]
        changes: dict[str, Counter[str]] = {
            "Would add" if dry_run else "Added": report.created,
            "Would update" if dry_run else "Updated": report.updated,
        }
        lines += [f"{verb} {counts_in_words(each)}." for verb, each in changes.items() if +each]
        if dry_run:
            for option in imported.contents.options:
                value = "=VALUE" if isinstance(option, Picks) else ""
                lines.append(f"--option {option.key}{value}: {option.label}")
            lines.append("This was a dry run, and nothing was changed.")
        else:
            lines.append(f"{campaign} is at {campaign.get_absolute_url()}")
        self.stdout.write("\n".join(lines))


def _target(
    *, owner: str | None, into: str | None, name: str, ruleset: str | None, **options: Any
) -> Member | NewCampaign:
    if owner is not None:
        user = User.objects.named(owner).first()
        if user is None:
            raise CommandError(f"There is no account named “{owner}”.")
        return NewCampaign(user, name, ruleset or "")
    if name or ruleset:
        raise CommandError("--name and --ruleset are for a new campaign, so they need --owner.")
    gms = Member.objects.filter(campaign__uid=into, role=Role.GM, is_active=True)
    gm = gms.exclude(user=None).order_by("pk").first()
    if gm is None:
        raise CommandError(f"There is no campaign “{into}”. Its id follows /c/ in its address.")
    return gm


def _chosen(typed: list[str]) -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for key, _, value in (each.partition("=") for each in typed):
        chosen.setdefault(key, []).extend([value] if value else [])
    return chosen
