from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.text import clean_number, reason_for
from accounts.web import show
from campaigns.actions.base import require_player
from campaigns.actions.entries import require_editor
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from characters.actions import creation as actions
from characters.circles import Circle
from characters.fields import FAR
from characters.lives import Biography
from characters.models import Character, CharacterOptions
from characters.projections import SheetView
from rules import RulesError
from rules.creation import ROLL_FOR_ME, Answer, Concept, Throw

_AMOUNT = "amount."
_WISHES = 4


@campaign_view
def begin_character(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    if request.method == "POST":
        owner, method = sent(request, "owner"), sent(request, "method")
        character = actions.begin_character(actor=viewer, owner_uid=owner, method=method)
        return go_to(viewer, "character", character.entry.uid)
    campaign = viewer.campaign
    context = {
        "methods": campaign.ruleset.methods
        if viewer.is_gm
        else CharacterOptions.of(campaign).allowed_methods,
        "players": Member.objects.visible_to(viewer).players(),
    }
    return show(request, "characters/begin.html", context)


@campaign_view
def creation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = Character.objects.find(viewer, uid)
    require_editor(viewer, character.entry)
    sheet = SheetView(viewer, character)
    if sheet.can_change:
        return go_to(viewer, "character", uid)
    biography, error = Biography(viewer, character), ""
    if request.method == "POST":
        try:
            _act(request, viewer, uid, biography)
            return go_to(viewer, "creation", uid)
        except (ValidationError, RulesError) as refused:
            error = reason_for(refused)
    if error and sent(request, "position") != biography.position:
        messages.warning(request, error)
        return go_to(viewer, "creation", uid)
    last_throws = biography.steps[-1].dice if biography.steps and viewer.is_gm else ()
    context = {
        "sheet": sheet,
        "circle": Circle(viewer, character),
        "prompt": biography.prompt,
        "position": biography.position,
        "chapters": biography.chapters,
        "dice_decide": biography.dice_decide,
        "points_left": biography.points_left,
        "throws": [
            (each, biography.ruleset.table(each.table) if each.table else {})
            for each in last_throws
        ],
        "wantable": sorted(
            (
                (key, about.name)
                for key, about in (sheet.ruleset.skills | sheet.ruleset.powers).items()
            ),
            key=lambda each: each[1],
        ),
        "wishes": _wishes(request)
        or [("", str(max(1, sheet.ruleset.lifepath.skill_cap * 3 // 8)))] * _WISHES,
        "error": error,
        "typed": request.POST,
    }
    return render(request, "characters/creation.html", context, status=422 if error else 200)


@campaign_view
@require_POST
def send_for_approval(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.send_for_approval(actor=viewer, uid=uid)
    return done(request, viewer)


def _act(request: HttpRequest, viewer: Member, uid: str, biography: Biography) -> None:
    position = sent(request, "position")
    if "undo" in request.POST:
        back_to = clean_number(sent(request, "undo") or -1, "The step", -1, FAR)
        actions.undo_step(actor=viewer, uid=uid, position=position, back_to=back_to)
    elif "roll_the_rest" in request.POST:
        actions.roll_the_rest(actor=viewer, uid=uid, position=position)
    elif "aim" in request.POST:
        shortfalls = actions.aim_for_concept(
            actor=viewer, uid=uid, concept=_concept(request), position=position
        )
        if shortfalls:
            messages.warning(request, " ".join(["This is the nearest life found.", *shortfalls]))
        else:
            messages.success(request, "This life fits your concept.")
    elif "override_rolls" in request.POST:
        results = _results(request, biography.steps[-1].dice if biography.steps else ())
        actions.override_rolls(actor=viewer, uid=uid, results=results, position=position)
    else:
        answer, override = answer_in(request), "override" in request.POST
        actions.take_step(
            actor=viewer, uid=uid, answer=answer, position=position, override=override
        )


def answer_in(request: HttpRequest) -> Answer:
    if "roll" in request.POST:
        return ROLL_FOR_ME
    if "answer" in request.POST:
        return sent(request, "answer")
    return {
        name.removeprefix(_AMOUNT): clean_number(sent(request, name) or 0, "Each amount", -FAR, FAR)
        for name in request.POST
        if name.startswith(_AMOUNT)
    }


def _wishes(request: HttpRequest) -> list[tuple[str, str]]:
    return list(zip(request.POST.getlist("wanted"), request.POST.getlist("rank"), strict=False))


def _concept(request: HttpRequest) -> Concept:
    skills = {key: clean_number(rank, "A rank", 1, FAR) for key, rank in _wishes(request) if key}
    age = sent(request, "age")
    return Concept(skills, clean_number(age, "The age", 1, FAR) if age else None)


def _results(request: HttpRequest, throws: tuple[Throw, ...]) -> dict[int, int | str]:
    """Only those that the GM changed."""
    results: dict[int, int | str] = {}
    for place, throw in enumerate(throws):
        typed = sent(request, f"result.{place}")
        if typed and typed != str(throw.option or throw.total):
            results[place] = typed if throw.table else clean_number(typed, throw.label, -FAR, 10**9)
    return results
