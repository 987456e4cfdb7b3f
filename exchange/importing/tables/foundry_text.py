"""Foundry's HTML, with its inline rolls and links to documents, as Markdown."""

import re
from collections.abc import Mapping

import nh3

from exchange.importing.tables.contents import as_title
from rules import RulesError

_MARKUP = re.compile(
    r"\[\[(?:/(?P<command>\w+) ?)?(?P<roll>(?:[^\[\]]|\[[^\[\]]{0,50}\]){1,300})\]\]"
    r"(?:\{(?P<said>[^{}]{1,300})\})?"
    r"|[@&](?P<kind>[A-Z]\w{1,30})\[(?P<target>[^\[\]]{1,300})\](?:\{(?P<label>[^{}]{1,300})\})?"
)
_FLAVOUR = re.compile(r"\[[^\[\]]*\]|#.*")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_LONGEST_HTML = 100_000

# Pictures lie in the GM's own install of Foundry, or on someone else's server.
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img"},
    attributes={"a": {"href"}},
    url_schemes={"http", "https"},
    url_relative="deny",
)


class FoundryText:
    """`titles` are those of the tables being imported, by id."""

    def __init__(self, titles: Mapping[str, str]) -> None:
        self._titles = titles
        self.tables_named: dict[str, str] = {}

    def markdown(self, html: str) -> str:
        if "<" in html or "&" in html:
            html = _from_html(html)
        return _MARKUP.sub(self._in_words, html).strip()

    def line(self, html: str) -> str:
        return " ".join(re.sub(r"(?m)^#+ ", "", self.markdown(html)).split())

    def document(self, address: str, label: str) -> str:
        """A table is rolled on. Any other document stays in Foundry, so only its name is kept."""
        *path, key = address.partition("#")[0].split(".")
        if key not in self._titles and "RollTable" not in path:
            return label
        name = self._titles.get(key) or as_title(label or key)
        if self.tables_named.setdefault(name, key) != key:
            name = as_title(f"{name} ({key})")
            self.tables_named[name] = key
        return f"[[{name}]]"

    def _in_words(self, markup: re.Match[str]) -> str:
        if markup["roll"]:
            return markup["said"] or _FLAVOUR.sub("", markup["roll"]).strip()
        last = markup["target"].rpartition(".")[2]
        label = markup["label"] or ("" if _ID.fullmatch(last) else last)
        return self.document(f"{markup['kind']}.{markup['target']}", label) or last


def _from_html(html: str) -> str:
    from markdownify import markdownify  # Slow to import, and seldom needed.

    if len(html) > _LONGEST_HTML:
        raise RulesError(f"One piece of its HTML can be {_LONGEST_HTML:,} characters at most.")
    try:
        return markdownify(
            _cleaner.clean(html),
            heading_style="atx",
            bullets="-",
            escape_asterisks=False,
            escape_underscores=False,
        )
    except RecursionError:
        raise RulesError("Its HTML nests too deeply.") from None
