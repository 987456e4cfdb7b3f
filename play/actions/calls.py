"""The GM asks characters for a check, or rolls it for them unseen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_lines, clean_number
from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import require_editor
from campaigns.models import Event, Member, Visibility
from characters.actions.sheets import find_playable
from characters.models import Character
from play.actions.checks import make_check, warm_odds
from play.actions.dice import roll_button
from play.calls import called_attempt, rollables
from play.checks import Attempt
from play.models import Challenge
from play.models.calls import CalledRoll, CallKind, RollCall
from play.rolling import OPENLY, Manner, RollKind
from play.scenes.whereabouts import scene_of

REASON_LENGTH = 200
LARGEST_MODIFIER = 100


@dataclass(frozen=True)
class Request:
    """`check` is `skills.<key>`, `attributes.<key>` or `buttons.<key>`.

    With no `difficulty`, it takes the one that is set on the GM's screen now, if any.
    """

    check: str
    character_uids: Sequence[str]
    kind: str = CallKind.OPEN
    difficulty: str = ""
    is_difficulty_hidden: bool = False
    modifier: int | str = 0
    reason: str = ""


def call_for_rolls(*, actor: Member, request: Request) -> RollCall:
    """A secret call is rolled at once, and no player can tell that it was made."""
    require_gm(actor)
    attempt = called_attempt(_drafted(actor, request))
    for character in _called(actor, request):
        warm_odds(actor, character, attempt)
    return _call_for_rolls(actor=actor, request=request)


@action
def _call_for_rolls(*, actor: Member, request: Request) -> RollCall:
    require_gm(actor)
    call, characters = _drafted(actor, request), _called(actor, request)
    scenes = {scene_of(actor, each.entry) for each in characters}
    call.is_public = (
        call.kind == CallKind.OPEN
        and any(each.entry.visibility == Visibility.PLAYERS for each in characters)
        and all(scene.visibility == Visibility.PLAYERS for scene in scenes if scene)
    )
    _put_away_answered(actor, in_sight=call.is_public)
    call.save()
    rows = CalledRoll.objects.bulk_create(
        CalledRoll(campaign=actor.campaign, call=call, character=each) for each in characters
    )
    record(
        actor,
        "call.made",
        {"name": call.name, "reason": call.reason, "kind": call.kind},
        gm_payload={"names": [str(each) for each in characters]},
        scene=scenes.pop() if len(scenes) == 1 else None,
        only_for=_audience(call, characters),
    )
    if call.kind == CallKind.SECRET:
        for row in rows:
            _answer(actor, row, Attempt(), OPENLY)
    return call


def find_called_roll(viewer: Member, uid: str) -> CalledRoll:
    row = get_object_or_404(CalledRoll.objects.visible_to(viewer), uid=uid)
    require_editor(viewer, row.character.entry)
    if row.roll_id:
        raise ValidationError(f"{row.character} has rolled for that already.")
    if row.call.is_closed:
        raise ValidationError("The GM no longer wants that roll.")
    return row


def answer_call(*, actor: Member, uid: str, attempt: Attempt, manner: Manner = OPENLY) -> Event:
    """The call decides who sees the roll, so only the manner's dice count."""
    row = find_called_roll(actor, uid)
    warm_odds(actor, row.character, called_attempt(row.call, attempt))
    return _answer_call(actor=actor, uid=uid, attempt=attempt, manner=manner)


@action
def _answer_call(*, actor: Member, uid: str, attempt: Attempt, manner: Manner) -> Event:
    return _answer(actor, find_called_roll(actor, uid), attempt, manner)


@action
def roll_the_rest(*, actor: Member, uid: str) -> None:
    """For everyone who has not answered, with no points spent."""
    call = _find_call(actor, uid)
    awaited = CalledRoll.objects.visible_to(actor).awaited().filter(call=call)
    if not awaited:
        raise ValidationError("Nobody is left to roll.")
    for row in awaited:
        _answer(actor, row, Attempt(), OPENLY)


@action
def close_call(*, actor: Member, uid: str) -> None:
    _close(actor, _find_call(actor, uid))


def close_all_calls(actor: Member) -> None:
    """For the action in which a GM ends a session."""
    for call in RollCall.objects.filter(campaign=actor.campaign, is_closed=False):
        _close(actor, call)


def roll_kind(call: RollCall, roller: Member) -> RollKind:
    is_gms_alone = roller.is_gm and call.kind != CallKind.OPEN
    return RollKind.PRIVATE if is_gms_alone else RollKind(call.kind)


def _find_call(actor: Member, uid: str) -> RollCall:
    require_gm(actor)
    return get_object_or_404(RollCall, campaign=actor.campaign, uid=uid)


def _drafted(actor: Member, request: Request) -> RollCall:
    if request.kind not in CallKind.values:
        raise ValidationError("A call is open, private, blind or secret.")
    ruleset, limit = actor.campaign.ruleset, LARGEST_MODIFIER
    group, _, key = request.check.partition(".")
    about = rollables(ruleset).get(group, {}).get(key)
    if about is None:
        raise ValidationError("Choose what they should roll.")
    call = RollCall(
        campaign=actor.campaign,
        name=about.name,
        skill=key if group == "skills" else "",
        attribute=key if group == "attributes" else "",
        button=key if group == "buttons" else "",
        difficulty=request.difficulty,
        is_difficulty_hidden=request.is_difficulty_hidden,
        modifier=clean_number(request.modifier, "The modifier", -limit, limit),
        reason=clean_line(request.reason, "reason", REASON_LENGTH, required=False),
        kind=request.kind,
    )
    if call.button and (call.difficulty or call.modifier):
        raise ValidationError(f"{call} has its own dice, and takes no difficulty or modifier.")
    if call.difficulty and call.difficulty not in ruleset.difficulties:
        raise ValidationError(f"There is no difficulty called “{call.difficulty}”.")
    if not (call.difficulty or call.button) and (challenge := Challenge.in_force(actor.campaign)):
        call.difficulty = challenge.difficulty
        call.is_difficulty_hidden |= challenge.is_hidden
    return call


def _called(actor: Member, request: Request) -> list[Character]:
    if not request.character_uids:
        raise ValidationError("Choose who should roll.")
    return [find_playable(actor, clean_lines(uid)) for uid in dict.fromkeys(request.character_uids)]


def _answer(actor: Member, row: CalledRoll, attempt: Attempt, manner: Manner) -> Event:
    call, character = row.call, find_playable(actor, row.character.entry.uid)
    manner = replace(manner, kind=roll_kind(call, actor))
    if call.button:
        seen = roll_button(actor=actor, uid=character.entry.uid, key=call.button, manner=manner)
    else:
        seen = make_check(actor, character, called_attempt(call, attempt), manner).event
    # Of a blind roll, that is only the notice. The roll itself comes next in the log.
    rolls = Event.objects.filter(campaign=actor.campaign, kind__in=["roll.check", "roll.dice"])
    row.roll = rolls.filter(number__gte=seen.number).earliest("number")
    row.save(update_fields=["roll"])
    only_for = _audience(call, [character])
    record(actor, "call.answered", subject=character.entry, only_for=only_for, in_feed=False)
    return seen


def _put_away_answered(actor: Member, *, in_sight: bool) -> None:
    """A call that not everyone sees leaves the public ones be, or their going would betray it."""
    calls = RollCall.objects.filter(campaign=actor.campaign, is_closed=False)
    answered = calls.exclude(pk__in=CalledRoll.objects.visible_to(actor).awaited().values("call"))
    (answered if in_sight else answered.filter(is_public=False)).update(is_closed=True)


def _close(actor: Member, call: RollCall) -> None:
    call.is_closed = True
    call.save(update_fields=["is_closed"])
    characters = (row.character for row in call.rolls.select_related("character__entry"))
    only_for = _audience(call, characters)
    record(actor, "call.closed", {"name": call.name}, only_for=only_for, in_feed=False)


def _audience(call: RollCall, characters: Iterable[Character]) -> set[int] | None:
    if call.is_public:
        return None
    entries = [] if call.kind == CallKind.SECRET else [each.entry for each in characters]
    return {pk for entry in entries for pk in (entry.owner_id, entry.borrower_id) if pk}
