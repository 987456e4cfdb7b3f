"""House rules. Every change goes to a draft, which a GM previews and then adopts."""

import hashlib
from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from campaigns.actions.base import Stale, action, record, require_gm
from campaigns.models import Member
from play.models import RulesDraft
from play.rule_forms.calendar_form import CalendarForm
from play.rule_forms.item_form import ItemForm, Typed
from play.rule_forms.layout_form import LayoutForm
from rules import rulesets
from rules.resolution import System, shipped_system
from rules.rulesets import Ruleset
from worlds.actions.worlds import notice_oddities_anew

WHOLE = "all"
"""In place of a section's name: the whole ruleset."""


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def working_rules(gm: Member) -> Ruleset:
    """The draft if there is one, and otherwise the rules in force."""
    require_gm(gm)
    draft = RulesDraft.objects.visible_to(gm).first()
    return Ruleset.from_document(draft.document) if draft else gm.campaign.ruleset


def yaml_of(ruleset: Ruleset, section: str) -> str:
    return (
        rulesets.to_yaml(ruleset) if section == WHOLE else rulesets.section_yaml(ruleset, section)
    )


def draft_yaml(*, actor: Member, section: str, text: str, previous: str | None = None) -> None:
    """`previous` is the fingerprint of the text that the editor was given."""

    def change(ruleset: Ruleset) -> Ruleset:
        _refuse_if_stale(previous, yaml_of(ruleset, section))
        if section == WHOLE:
            return rulesets.from_yaml(text, "The ruleset")
        return rulesets.with_section(ruleset, section, text)

    _draft(actor, change)


def draft_system(*, actor: Member, system: System, previous: str | None = None) -> None:
    """`previous` is the fingerprint of the YAML of all the systems, as the editor found them."""

    def change(ruleset: Ruleset) -> Ruleset:
        _refuse_if_stale(previous, yaml_of(ruleset, "systems"))
        return rulesets.with_system(ruleset, system)

    _draft(actor, change)


def draft_item(*, actor: Member, form: ItemForm, typed: Typed, previous: str | None = None) -> None:
    """`previous` is the fingerprint of the form's `state` when the editor was opened."""
    require_gm(actor)
    _refuse_if_stale(previous, form.state)
    _store_draft(
        actor=actor, document=form.saved(typed).to_document(), based_on=form.ruleset.to_document()
    )


def draft_removal(*, actor: Member, form: ItemForm, previous: str | None = None) -> None:
    require_gm(actor)
    _refuse_if_stale(previous, form.state)
    _store_draft(
        actor=actor, document=form.removed().to_document(), based_on=form.ruleset.to_document()
    )


def draft_layout(*, actor: Member, form: LayoutForm, previous: str | None = None) -> None:
    """`previous` is the fingerprint of the form's `state` when the editor was opened."""

    def change(ruleset: Ruleset) -> Ruleset:
        _refuse_if_stale(previous, LayoutForm.of(ruleset).state)
        return form.saved(ruleset)

    _draft(actor, change)


def draft_calendar(*, actor: Member, form: CalendarForm, previous: str | None = None) -> None:
    """`previous` is the fingerprint of the calendar's YAML when the editor was opened."""

    def change(ruleset: Ruleset) -> Ruleset:
        _refuse_if_stale(previous, yaml_of(ruleset, "calendar"))
        return form.saved(ruleset, actor.campaign.clock)

    _draft(actor, change)


def _refuse_if_stale(previous: str | None, current: str) -> None:
    if previous not in (None, fingerprint(current)):
        raise Stale(current)


def draft_swap(*, actor: Member, system_id: str, as_shipped: bool = False) -> None:
    def change(ruleset: Ruleset) -> Ruleset:
        systems = rulesets.usable_systems(ruleset)
        if system_id not in systems:
            raise ValidationError(f"{ruleset.name} cannot use a system called “{system_id}”.")
        system = shipped_system(system_id) if as_shipped else systems[system_id]
        return rulesets.with_system(ruleset, system)

    _draft(actor, change)


def draft_upload(*, actor: Member, content: bytes, file_name: str) -> None:
    _draft(actor, lambda _: rulesets.from_yaml(content, file_name))


def draft_shipped(*, actor: Member, ruleset_id: str) -> None:
    """Also the way to take up what a newer Muster has changed in a shipped ruleset."""
    _draft(actor, lambda _: rulesets.shipped_ruleset(ruleset_id))


def draft_revision(*, actor: Member, number: int) -> None:
    require_gm(actor)
    get_object_or_404(actor.campaign.revisions.defer("document"), number=number)
    _draft(actor, lambda _: actor.campaign.ruleset_at(number))


def _draft(actor: Member, change: Callable[[Ruleset], Ruleset]) -> None:
    """Reading a ruleset is slow, so it is done before the campaign is locked."""
    before = working_rules(actor)
    _store_draft(actor=actor, document=change(before).to_document(), based_on=before.to_document())


@action
def _store_draft(*, actor: Member, document: str, based_on: str) -> None:
    if working_rules(actor).to_document() != based_on:
        raise ValidationError("Another GM changed the rules at the same moment. Try again.")
    RulesDraft.objects.update_or_create(campaign=actor.campaign, defaults={"document": document})
    record(actor, "rules.drafted", only_for=[], in_feed=False)


@action
def discard_draft(*, actor: Member) -> None:
    require_gm(actor)
    RulesDraft.objects.visible_to(actor).delete()
    record(actor, "rules.discarded", only_for=[], in_feed=False)


@action
def adopt_draft(*, actor: Member, previewed: str | None = None) -> int:
    """`previewed` is the fingerprint of the draft's document. Returns the new revision's number."""
    require_gm(actor)
    campaign, draft = actor.campaign, RulesDraft.objects.visible_to(actor).first()
    if draft is None:
        raise ValidationError("There is no draft to adopt.")
    if previewed not in (None, fingerprint(draft.document)):
        raise ValidationError("The draft has changed since this preview. Look it over again.")
    ruleset = Ruleset.from_document(draft.document)
    summary = "\n".join(rulesets.differences(campaign.ruleset, ruleset))
    campaign.revision_number += 1
    campaign.revisions.create(
        number=campaign.revision_number, document=draft.document, summary=summary
    )
    campaign.save(update_fields=["revision_number"])
    draft.delete()
    notice_oddities_anew(actor)
    payload = {"revision": campaign.revision_number, "system": ruleset.system_in_use.name}
    record(actor, "campaign.revised", payload)
    return campaign.revision_number
