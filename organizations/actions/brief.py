"""The wishes that go into the GM's brief, and the notes that come out of it."""

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, is_change, record, require_gm, require_player
from campaigns.actions.notes import write_note
from campaigns.models import Entry, Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from organizations.hooks import adventure_hooks
from organizations.models import Appetite, HookNote, WishList
from rules.rulesets.founding import INTERESTS

_REMARK_LENGTH = 1000


@action
def state_wish(*, actor: Member, interest: str, appetite: str | int) -> None:
    require_player(actor)
    if interest not in INTERESTS:
        raise ValidationError(f"You can wish for {', '.join(INTERESTS)}.")
    appetite = clean_number(appetite, "A wish", min(Appetite.values), max(Appetite.values))
    wishes = WishList.objects.of(actor)
    if wishes.appetites.get(interest) != appetite:
        wishes.appetites[interest] = appetite
        _save(actor, wishes)


@action
def edit_remark(*, actor: Member, value: str, previous: str | None = None) -> str:
    require_player(actor)
    remark = clean_line(value, "remark", _REMARK_LENGTH, required=False)
    wishes = WishList.objects.of(actor)
    if is_change(wishes.remark, previous, remark):
        wishes.remark = remark
        _save(actor, wishes)
    return remark


@action
def keep_hook(*, actor: Member, key: str) -> Entry:
    """Make a hidden note of it, unless there is one already."""
    require_gm(actor)
    if kept := HookNote.objects.visible_to(actor).filter(key=key).first():
        return kept.entry
    hook = next((hook for hook in adventure_hooks(actor) if hook.key == key), None)
    if hook is None:
        raise ValidationError("That hook has gone, along with what it was drawn from.")
    title = Truncator(f"Hook: {hook.name}").chars(TITLE_LENGTH)
    note = write_note(actor=actor, title=title, body=hook.note_body, visibility=Visibility.GM)
    HookNote.objects.create(entry=note, key=key)
    return note


def _save(actor: Member, wishes: WishList) -> None:
    wishes.save()
    record(actor, "brief.wished", only_for=[actor.pk], in_feed=False)
