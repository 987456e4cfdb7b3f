from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.text import clean_number
from campaigns.actions.entries import require_editor
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to, sent
from characters.actions import creation as actions
from characters.lives import Biography
from characters.models import Character
from characters.projections import SheetView
from rules.creation import ROLL_FOR_ME, Answer

_AMOUNT = "amount."


@campaign_view
@require_POST
def begin_character(request: HttpRequest, viewer: Member) -> HttpResponse:
    character = actions.begin_character(actor=viewer, owner_uid=sent(request, "owner"))
    return go_to(viewer, "creation", character.entry.uid)


@campaign_view
def creation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = Character.objects.find(viewer, uid)
    require_editor(viewer, character.entry)
    if character.is_finished:
        return go_to(viewer, "character", uid)
    error = ""
    if request.method == "POST":
        try:
            _act(request, viewer, uid)
            return go_to(viewer, "creation", uid)
        except ValidationError as refused:
            error = " ".join(refused.messages)
    biography = Biography(viewer, character)
    if error and sent(request, "position") != biography.position:
        messages.warning(request, error)
        return go_to(viewer, "creation", uid)
    context = {
        "sheet": SheetView(viewer, character),
        "prompt": biography.prompt,
        "position": biography.position,
        "chapters": biography.chapters,
        "error": error,
        "typed": request.POST,
    }
    return render(request, "characters/creation.html", context, status=422 if error else 200)


def _act(request: HttpRequest, viewer: Member, uid: str) -> None:
    position = sent(request, "position")
    if "undo" in request.POST:
        actions.undo_step(actor=viewer, uid=uid, position=position)
    elif "roll_the_rest" in request.POST:
        actions.roll_the_rest(actor=viewer, uid=uid, position=position)
    else:
        actions.take_step(actor=viewer, uid=uid, answer=_answer(request), position=position)


def _answer(request: HttpRequest) -> Answer:
    if "roll" in request.POST:
        return ROLL_FOR_ME
    if "answer" in request.POST:
        return sent(request, "answer")
    return {
        name.removeprefix(_AMOUNT): clean_number(sent(request, name) or 0, "Each amount", -999, 999)
        for name in request.POST
        if name.startswith(_AMOUNT)
    }
