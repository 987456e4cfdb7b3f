"""A line of the log in words alone, from the same template as on the pages."""

import re
from html.parser import HTMLParser

from django.template.loader import render_to_string

from campaigns.models import Event, Member

_VOID = {"br", "hr", "img", "input"}
_BLOCKS = {"blockquote", "br", "dd", "div", "dt", "li", "p", "summary", "td", "th", "tr"}
_CONTROLS = {"details", "form", "select", "svg"}


def in_words(event: Event, viewer: Member) -> str:
    context = {
        "event": event,
        "who": event.author,
        "data": event.details,
        "entry": event.subject,
        "viewer": viewer,
        "campaign": viewer.campaign,
    }
    reader = _Reader()
    reader.feed(render_to_string(event.template_name, context))
    reader.close()
    return re.sub(r" ([.,:;)])", r"\1", " ".join("".join(reader.words).split()))


class _Reader(HTMLParser):
    """Leaves out controls and folds, and reads a drawn die as its face."""

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self._skipping: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        classes = (attributes.get("class") or "").split()
        if "die" in classes and not self._skipping:
            self.words.append(f" [{attributes['aria-label']}] ")
        if tag in _BLOCKS:
            self.words.append(" ")
        is_control = tag in _CONTROLS or "button" in classes or "form" in attributes
        if tag not in _VOID and (is_control or self._skipping[-1:] == [tag]):
            self._skipping.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._skipping[-1:] == [tag]:
            self._skipping.pop()
        if tag in _BLOCKS:
            self.words.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self.words.append(data)
