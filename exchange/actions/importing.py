"""Bringing a source in, all or nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import User
from campaigns.actions.base import action, require_player
from campaigns.actions.campaigns import NAME_LENGTH, create_campaign
from campaigns.models import Member
from campaigns.pictures import UploadsStored
from exchange.importing import BadFile, Contents, Format, Run, Source, WholeCampaign, blaming
from exchange.importing.formats import FORMATS
from exchange.importing.strangers import refusal_of, refuse_lookalikes
from rules.rulesets import shipped_ruleset


@dataclass(frozen=True)
class NewCampaign:
    """A blank name or ruleset is left to the format."""

    owner: User
    name: str = ""
    ruleset_id: str = ""


@dataclass(frozen=True)
class Imported:
    """After a dry run, a new campaign's `member` no longer exists."""

    format: Format
    contents: Contents | WholeCampaign
    member: Member


class NeedsOwnCampaign(BadFile):
    def __init__(self, file: str) -> None:
        cause = "This is a whole campaign, so it cannot go inside another."
        super().__init__(file, f"{cause} Import it as a new campaign.")


def import_source(
    source: Source,
    target: Member | NewCampaign,
    run: Run,
    *,
    format_key: str = "",
    dry_run: bool = False,
    before_commit: Callable[[Imported], None] = lambda imported: None,
) -> Imported:
    """What it did, or with `dry_run` what it would do, is then in `run.report`."""
    with blaming(source.name):
        chosen = _format_of(source, format_key)
        contents = chosen.read(source, run)
        with _all_or_nothing(dry_run):
            if isinstance(contents, WholeCampaign):
                if isinstance(target, Member):
                    raise NeedsOwnCampaign(source.name)
                member = contents.restore(target.owner, target.name or contents.title, run)
            else:
                member = target if isinstance(target, Member) else _start(target, contents)
                _write(actor=member, chosen=chosen, contents=contents, run=run)
            imported = Imported(chosen, contents, member)
            before_commit(imported)
    return imported


def formats_of(source: Source) -> list[Format]:
    """Those that it can be read as, the likeliest first."""
    return [each for each in FORMATS if each.recognises(source)]


def _format_of(source: Source, key: str) -> Format:
    refuse_lookalikes(source)
    for each in FORMATS:
        if each.key == key or (not key and each.recognises(source)):
            return each
    raise refusal_of(source, (each.name for each in FORMATS))


@contextmanager
def _all_or_nothing(dry_run: bool) -> Iterator[None]:
    with UploadsStored() as uploads:
        with transaction.atomic():
            yield
            if dry_run:
                transaction.set_rollback(True)
        if not dry_run:
            uploads.keep()


def _start(new: NewCampaign, contents: Contents) -> Member:
    ruleset = shipped_ruleset(new.ruleset_id or contents.ruleset_id)
    name = new.name or contents.title[:NAME_LENGTH].strip() or "Imported campaign"
    return create_campaign(user=new.owner, name=name, ruleset=ruleset)


@action
def _write(*, actor: Member, chosen: Format, contents: Contents, run: Run) -> None:
    require_player(actor)
    if not (actor.is_gm or contents.is_for_players):
        raise PermissionDenied(f"Only a GM can import {chosen.name}.")
    run.recall(actor, chosen.key)
    contents.write(actor, run)
