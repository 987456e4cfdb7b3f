"""Puts markup into every stored name and text, and tells whether an answer let any loose."""

import json
from contextlib import contextmanager
from functools import cache
from html.parser import HTMLParser
from unittest.mock import patch
from xml.etree import ElementTree

from django.apps import apps
from django.db import connection, models

from campaigns.models import campaigns
from rules.rulesets import Ruleset
from tests.bad_input.values import MARKUP
from tests.guards.storage import NOT_OUR_STATE, undone

# Every other column of text, unless it has choices, is taken for something that people type.
NOT_TYPED = {
    *("uid", "kind", "key", "token", "token_hash", "seed", "field", "document", "method", "code"),
    *("stock", "area", "station", "difficulty", "username_key", "name_key", "ruleset_id", "value"),
}
UNCHANGEABLE = {"Event", "LedgerRow", "Receipt", "ProcrastinateJob", "ProcrastinateEvent"}
WORDS_OF_RULES = {"name", "description", "label", "title", "question", "reason", "money_unit"}


@contextmanager
def everything_marked_up():
    with undone(), patch.object(campaigns, "_ruleset", _marked_up_rules):
        with connection.cursor() as cursor:
            for statement in _updates():
                cursor.execute(statement, {"markup": f" {MARKUP}"})
        yield


@cache
def _updates():
    updates = []
    for meta in (model._meta for model in apps.get_models()):
        if meta.app_label in {*NOT_OUR_STATE, "procrastinate"} or meta.object_name in UNCHANGEABLE:
            continue
        if changes := [_change(field) for field in meta.fields if _is_typed(field)]:
            updates.append(f"UPDATE {meta.db_table} SET {', '.join(changes)}")
    return [*updates, "UPDATE campaigns_entry SET tags = tags || trim(%(markup)s)"]


def _is_typed(field):
    is_text = isinstance(field, models.CharField | models.TextField)
    has_room = is_text and (field.max_length or 10**6) > 2 * len(MARKUP)
    return has_room and not field.choices and field.name not in NOT_TYPED


def _change(field):
    column, room = f'"{field.column}"', (field.max_length or 10**6) - len(MARKUP) - 1
    return f"{column} = coalesce(left(nullif({column}, ''), {room}) || %(markup)s, {column})"


@cache
def _marked_up_rules(document, read=campaigns._ruleset):
    def marked(value, key=""):
        if isinstance(value, dict):
            return {name: marked(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [marked(each) for each in value]
        is_words = isinstance(value, str) and value and key in WORDS_OF_RULES
        return f"{value[:60]} {MARKUP}" if is_words and "{" not in value else value

    return Ruleset.from_document(json.dumps(marked(json.loads(read(document).to_document()))))


def loose_markup(text, content_type="text/html"):
    """What is wrong, with the text round it. Nothing, if all the markup stayed text."""
    if "svg" in content_type:
        try:
            ElementTree.fromstring(text)
        except ElementTree.ParseError as error:
            return f"broken SVG: {error}"
    elif "html" not in content_type:
        return ""
    for sign, fault in (("<zq", "live markup"), ("&amp;lt;zq", "escaped twice")):
        if (place := text.find(sign)) >= 0:
            return f"{fault}: {text[max(place - 90, 0) : place + 20]!r}"
    return _Attributes.broken_in(text) if "'zq=" in text else ""


class _Attributes(HTMLParser):
    fault = ""

    @classmethod
    def broken_in(cls, text):
        reader = cls()
        reader.feed(text)
        return reader.fault

    def handle_starttag(self, tag, attrs):
        if any(name.endswith("zq") for name, _ in attrs):
            self.fault = f"broken attribute: {self.get_starttag_text()[:200]}"
