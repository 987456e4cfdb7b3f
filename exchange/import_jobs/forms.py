"""The choices in a preview: the frame's own, and the options of the format."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.actions.campaigns import NAME_LENGTH
from exchange.importing import Again
from exchange.models import ImportJob
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids


class PreviewForm(forms.Form):
    def __init__(self, job: ImportJob, data: QueryDict | None = None) -> None:
        outcome = job.outcome
        suggested = {"name": outcome["title"][:NAME_LENGTH], "ruleset": outcome["ruleset"]}
        super().__init__(data, initial=suggested | {"again": Again.KEEP} | job.answers)
        self._job, self._sent = job, data
        if job.member is None:
            self.fields["name"] = forms.CharField(label="Campaign name", max_length=NAME_LENGTH)
            if outcome["ruleset"]:
                rulesets = [(key, shipped_ruleset(key).name) for key in shipped_ruleset_ids()]
                self.fields["ruleset"] = forms.ChoiceField(label="Rules", choices=rulesets)
        if outcome["is_repeat"]:
            self.fields["again"] = forms.ChoiceField(
                label="Some of these were imported before",
                choices=Again.choices,
                widget=forms.RadioSelect,
            )

    @property
    def answers(self) -> dict[str, Any]:
        return {**self.cleaned_data, "format": self._job.outcome["format"], "chosen": self._chosen}

    @property
    def options(self) -> list[dict[str, Any]]:
        chosen = self._chosen
        return [
            option
            | {
                "name": _field_name(option),
                "is_on": option["key"] in chosen,
                "tree": _tree(option.get("choices", ()), set(chosen.get(option["key"], ()))),
            }
            for option in self._job.outcome["options"]
            if option.get("choices") != []
        ]

    @property
    def _chosen(self) -> dict[str, list[str]]:
        if self._sent is None:
            return dict(self._job.answers.get("chosen", {}))
        chosen = {}
        for option in self._job.outcome["options"]:
            if sent := set(self._sent.getlist(_field_name(option))):
                chosen[option["key"]] = [each for each in option.get("choices", ()) if each in sent]
        return chosen


def _field_name(option: dict[str, Any]) -> str:
    return f"option.{option['key']}"


@dataclass
class Branch:
    """With no `value`, it only holds others."""

    value: str = ""
    is_picked: bool = False
    holds_a_pick: bool = False
    inside: dict[str, "Branch"] = field(default_factory=dict)


def _tree(choices: Iterable[str], picked: Collection[str]) -> Branch:
    root = Branch()
    for choice in choices:
        branch, is_picked = root, choice in picked
        for step in choice.strip("/").split("/"):
            branch.holds_a_pick |= is_picked
            branch = branch.inside.setdefault(step, Branch())
        branch.value, branch.is_picked = choice, is_picked
    return root
