from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from campaigns.actions.base import Stale, action, is_change, record, require_gm
from campaigns.actions.entries import clean_body, require_editor
from campaigns.actions.sharing import require_manager
from campaigns.models import Event, Member
from characters.actions.changes import change_sheet
from characters.fields import SheetField, sheet_field
from characters.models import Character, CharacterOptions, PrivateNotes, Proposal
from rules import sheets
from rules.rulesets import Ruleset
from rules.sheets import Sheet


def find_playable(actor: Member, uid: str) -> Character:
    """A finished character whom this member may change and roll for."""
    character = Character.objects.find(actor, uid)
    require_editor(actor, character.entry)
    if not character.is_finished:
        raise ValidationError(f"{character} is not finished yet.")
    return character


@action
def edit_sheet(
    *, actor: Member, uid: str, field: str, value: str | int, previous: str | None = None
) -> int | str:
    """Returns the field's value afterwards: the old one, if the change waits for approval."""
    character = Character.objects.find(actor, uid)
    if not character.is_being_copied(actor.campaign):
        find_playable(actor, uid)
    require_editor(actor, character.entry)
    return _edit(actor, character, field, value, previous)


@action
def undo_sheet_change(*, actor: Member, uid: str) -> None:
    """`uid` is the event's."""
    changes = Event.objects.visible_to(actor).filter(kind="character.edited")
    event = get_object_or_404(changes.select_related("subject"), uid=uid)
    assert event.subject
    character, change = find_playable(actor, event.subject.uid), event.details
    try:
        _edit(actor, character, change["field"], change["before"], str(change["after"]), event)
    except Stale:
        raise ValidationError(
            f"{change['label']} has changed again since. Undo that first."
        ) from None


@action
def answer_proposal(*, actor: Member, uid: str, approve: bool) -> None:
    """A GM approves or refuses it. Its player can withdraw it."""
    proposal = get_object_or_404(Proposal.objects.visible_to(actor), uid=uid)
    character = find_playable(actor, proposal.character.entry.uid)
    if approve:
        require_gm(actor)
        _edit(actor, character, proposal.field, proposal.value, None)
    payload = {"summary": proposal.summary, "approved": approve}
    _record_privately(actor, character, "character.answered", payload, in_feed=actor.is_gm)
    proposal.delete()


@action
def edit_private_notes(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    character = Character.objects.find(actor, uid)
    require_manager(actor, character.entry)
    entry, text = character.entry, clean_body(value)
    notes, _ = PrivateNotes.objects.get_or_create(character=character, owner=entry.owner)
    if is_change(notes.text, previous, text):
        change = {"before": notes.text, "after": text}
        owner = [entry.owner_id] if entry.owner_id else []
        record(actor, "character.noted", change, subject=entry, only_for=owner, in_feed=False)
        notes.text = text
        notes.save(update_fields=["text"])
    return text


def spend_points(actor: Member, character: Character, points: Mapping[str, int]) -> dict[str, int]:
    """For the action that rolls. Returns what was spent, by display name."""
    ruleset = actor.campaign.ruleset
    after = sheets.spend_points(ruleset, character.sheet, points)
    pools = sheets.pools(ruleset, character.sheet)
    spent = {pool.name: points[pool.key] for pool in pools if points.get(pool.key)}
    if spent:
        change_sheet(actor, character, after, "character.spent", {"spent": list(spent.items())})
    return spent


def pay_for_power(actor: Member, character: Character, power: str) -> None:
    """For the action that rolls it."""
    rule = actor.campaign.ruleset.powers[power]
    if rule.triggered and not actor.is_gm:
        raise ValidationError(f"{character} does not control {rule.name}. The GM sets it off.")
    after = sheets.use_power(actor.campaign.ruleset, character.sheet, power)
    if rule.use:
        change_sheet(actor, character, after, "character.exerted", {"name": rule.name})


@action
def renew_points(*, actor: Member) -> None:
    """Give everyone their spent Edges, Traits and effort markers back."""
    require_gm(actor)
    for character in Character.objects.visible_to(actor).exclude(stored_sheet__spent={}):
        change_sheet(actor, character, sheets.renew_points(character.sheet), "character.renewed")


def _edit(
    actor: Member,
    character: Character,
    name: str,
    typed: str | int,
    previous: str | None,
    undoing: Event | None = None,
) -> int | str:
    ruleset, sheet = character.ruleset_in(actor.campaign), character.sheet
    field = sheet_field(ruleset, sheet, name)
    is_free = actor.is_gm or not character.is_finished
    value = (field.unbound() if is_free else field).clean(typed)
    if not is_change(field.value, previous, value):
        return value
    broken = _rules_broken(ruleset, sheet, field, value) if character.is_finished else []
    if broken and not is_free:
        raise ValidationError([*broken, "The GM can make an exception."])

    words = {"before_words": field.in_words(field.value), "after_words": field.in_words(value)}
    if field.is_rule_bound and not is_free and CharacterOptions.of(actor.campaign).needs_approval:
        _propose(actor, character, field, value)
        return field.value
    character.save_sheet(field.with_value(value))
    change = {"field": name, "label": field.label, "before": field.value, "after": value, **words}
    record(
        actor,
        "character.edited",
        change | {"overrides": broken},
        subject=character.entry,
        refers_to=undoing,
        in_feed=False,
    )
    return value


def _rules_broken(ruleset: Ruleset, sheet: Sheet, field: SheetField, value: int | str) -> list[str]:
    if not field.is_rule_bound:
        return []
    if isinstance(value, int):
        if field.maximum is not None and not field.minimum <= value <= field.maximum:
            return [f"{field.label} runs from {field.minimum} to {field.maximum}."]
        # Only taking something new has requirements. A new character's caps do not hold in play.
        if field.value or field.name.startswith(("attributes.", "measures.")):
            return []
        value = 1
    known = sheets.rule_breaks(ruleset, sheet)
    return [
        each for each in sheets.rule_breaks(ruleset, field.with_value(value)) if each not in known
    ]


def _propose(actor: Member, character: Character, field: SheetField, value: int | str) -> None:
    summary = f"{field.label} from {field.in_words(field.value)} to {field.in_words(value)}"
    # A new row, so that a GM who saw the old proposal cannot approve this one unseen.
    Proposal.objects.filter(character=character, field=field.name).delete()
    Proposal.objects.create(
        campaign=actor.campaign,
        character=character,
        field=field.name,
        value=str(value),
        summary=summary,
    )
    _record_privately(actor, character, "character.proposed", {"summary": summary}, in_feed=True)


def _record_privately(
    actor: Member, character: Character, kind: str, payload: Mapping[str, object], *, in_feed: bool
) -> None:
    players = filter(None, {character.entry.owner_id, character.entry.borrower_id})
    record(actor, kind, payload, subject=character.entry, only_for=players, in_feed=in_feed)
