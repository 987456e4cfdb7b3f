"""The rules lab. It needs no account, and all that a page shows is in its URL."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

import rules
from accounts.text import clean_lines
from accounts.web import show
from campaigns.patience import Patience
from play.charts import LineChart
from play.dice_box import Slip
from play.lab import MEASURES, Yardstick, contests, curves, rank_charts
from rules.rulesets import Ruleset, shipped_ruleset

# Its sheets feed every shipped system, so they can all be measured by one character.
_YARDSTICK_RULESET = "starfarer"
_MOST_EXPRESSIONS = 4
_MOST_SYSTEMS = 6
_EXAMPLES = ["3d6", "1d20", "4d6kh3"]


def _system_choices() -> list[tuple[str, str]]:
    return [(id, system.name) for id, system in shipped_ruleset(_YARDSTICK_RULESET).systems.items()]


class _CharacterForm(forms.Form):
    attribute = forms.IntegerField(label="Every attribute", min_value=1, max_value=15)
    modifier = forms.IntegerField(min_value=-20, max_value=20)

    @property
    def yardstick(self) -> Yardstick:
        return Yardstick(self.cleaned_data["attribute"], self.cleaned_data["modifier"])


class _SystemsForm(_CharacterForm):
    system = forms.MultipleChoiceField(
        label="Systems", choices=_system_choices, widget=forms.CheckboxSelectMultiple
    )

    def clean_system(self) -> list[str]:
        chosen = list(dict.fromkeys(self.cleaned_data["system"]))
        if len(chosen) > _MOST_SYSTEMS:
            raise forms.ValidationError(f"Choose {_MOST_SYSTEMS} at most, to keep them readable.")
        return chosen


class _OpposedForm(_CharacterForm):
    system = forms.ChoiceField(choices=_system_choices)


@require_safe
def lab_dice(request: HttpRequest) -> HttpResponse:
    typed = [clean_lines(text).strip() for text in request.GET.getlist("dice", _EXAMPLES)]
    texts = [text for text in typed if text][:_MOST_EXPRESSIONS]
    measure = request.GET.get("show", "")
    measure = measure if measure in MEASURES else "exactly"
    patience = Patience()
    rows = [_read(text, patience) for text in texts]
    drawn = [row for row in rows if "odds" in row]
    lines = zip(
        [row["text"] for row in drawn], curves([row["odds"] for row in drawn], measure), strict=True
    )
    context = {
        "rows": rows + [{"text": ""}] * (_MOST_EXPRESSIONS - len(rows)),
        "measures": MEASURES,
        "measure": measure,
        "chart": LineChart.of(
            f"Chance of {MEASURES[measure].lower()} each total", "Total", list(lines)
        ),
    }
    return show(request, "lab/dice.html", context)


def _read(text: str, patience: Patience) -> dict[str, Any]:
    try:
        odds = patience.allows(partial(rules.odds, text))
    except rules.RulesError as error:
        return {"text": text, "slip": Slip.of(text, error)}
    if odds is None:
        return {"text": text, "slip": Slip("Those above took too long. Chart this one on its own.")}
    return {"text": text, "odds": odds}


@require_safe
def lab_systems(request: HttpRequest) -> HttpResponse:
    form = _SystemsForm(_with_defaults(request, [id for id, _ in _system_choices()[:4]]))
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        rulesets, patience = list(map(_using, form.cleaned_data["system"])), Patience()
        measured = [
            (ruleset.system_in_use.name, form.yardstick.chances_by_rank(ruleset, patience))
            for ruleset in rulesets
        ]
        context |= {
            "systems": [each.system_in_use for each in rulesets],
            "charts": rank_charts(measured),
        }
    return show(request, "lab/systems.html", context)


@require_safe
def lab_opposed(request: HttpRequest) -> HttpResponse:
    form = _OpposedForm(_with_defaults(request, [_system_choices()[0][0]]))
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        by_rank = form.yardstick.chances_by_rank(_using(form.cleaned_data["system"]), Patience())
        context["contests"] = contests(by_rank)
    return show(request, "lab/opposed.html", context)


def _with_defaults(request: HttpRequest, systems: list[str]) -> Any:
    data = request.GET.copy()
    data.setdefault("attribute", "7")
    data.setdefault("modifier", "0")
    data.setlistdefault("system", systems)
    return data


def _using(system_id: str) -> Ruleset:
    return shipped_ruleset(_YARDSTICK_RULESET).model_copy(update={"system": system_id})
