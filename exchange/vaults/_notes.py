"""One Markdown file, read into the parts of an entry."""

import re
from dataclasses import dataclass, field

from django.conf import settings
from django.core.exceptions import ValidationError

from accounts.text import reason_for
from campaigns.actions.entries import clean_tags
from campaigns.kinds import WRITTEN_KINDS
from campaigns.markdown import opening_words
from campaigns.models import Visibility
from campaigns.models.entries import TITLE_LENGTH
from exchange.importing import BadFile, Report, SourceFile
from exchange.vaults._code import find_in_prose, replace_in_prose
from exchange.vaults._escaping import as_row, table_heading
from exchange.vaults._front_matter import FrontMatter, split_front_matter
from exchange.vaults._html import without_html
from exchange.vaults._secrets import Hidden, has_secret_marks, split_secrets

ID_PROPERTY = "muster-id"
_PICTURE_PROPERTIES = ("picture", "image", "cover", "portrait", "art", "banner")

_SECRET_PROPERTY = re.compile(r"secrets?\b|[gd]m\b|[gd]m_", re.IGNORECASE)
_TAG = re.compile(r"(?<!\S)#((?=[\d/-]*[^\W\d])[\w/-]+)")
_FIRST_HEADING = re.compile(r"\s*# +(?P<words>[^\n]+)\n*")
# Obsidian lets a lone bar stand for a whole row of blank headings.
_LONE_BAR = re.compile(r"^(?P<bar>[> \t]*\|)[ \t]*\n(?P<rule>[> \t]*[-:|][-:| ]*)$", re.MULTILINE)


@dataclass(eq=False)
class Note:
    """Its links and pictures are still as the file has them. A blank `visibility` is unsaid."""

    path: str
    title: str
    kind: str = "note"
    body: str = ""
    secrets: list[Hidden] = field(default_factory=list)
    properties: str = ""
    """Those that Muster has no use for, as a table."""
    visibility: str = ""
    readers: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    parent: str = ""
    picture: str = ""
    uid: str = ""
    """Of the entry that it was exported from."""

    @property
    def folder(self) -> str:
        return self.path.rstrip("/").rpartition("/")[0]

    @property
    def texts(self) -> list[str]:
        return [self.body, self.properties, *(secret.text for secret in self.secrets)]


def read_note(file: SourceFile, report: Report, *, titled_by_heading: bool) -> Note:
    front, text = split_front_matter(_text_of(file))
    split = split_secrets(text)
    note = Note(file.path, title=title_from(file.stem), body=_tidy(split.open_text))
    note.secrets = split.secrets
    if split.unclosed_line:
        cause = "A comment is never closed, so all from here on was made a secret."
        report.warn(file.path, cause, f"line {front.lines + split.unclosed_line}")
    if front.damaged:
        names = ", ".join(front.damaged)
        report.warn(
            file.path, f"These properties are not valid YAML, and were kept as text: {names}."
        )

    _read_properties(note, front, report)
    _read_title(note, front, titled_by_heading)
    _read_tags(note, front, report)
    _keep_other_properties(note, front)
    tidied = (Hidden(_tidy(secret.text), secret.hint) for secret in note.secrets)
    note.secrets = [secret for secret in tidied if secret.text]
    return note


def title_from(words: str) -> str:
    return " ".join(words.split())[:TITLE_LENGTH].strip() or "Untitled"


def _text_of(file: SourceFile) -> str:
    limit = settings.MAX_BODY_BYTES
    # UTF-16 takes up to twice the room.
    text = file.text() if file.size <= 2 * limit + 2 else None
    if text is None or len(text.encode()) > limit:
        raise BadFile(file.path, f"A note can be {limit:,} bytes at most. Split it up.")
    if file.opening == "" and text:
        raise BadFile(file.path, "This is not text. Save it as UTF-8 and try again.")
    return text


def _tidy(text: str) -> str:
    text = replace_in_prose(_LONE_BAR, _with_blank_headings, without_html(text))
    return re.sub(r"\A(?:[ \t]*\n)+", "", text).rstrip()


def _with_blank_headings(match: re.Match[str]) -> str:
    columns = len(re.findall("-+", match["rule"]))
    return f"{match['bar']}{' |' * columns}\n{match['rule']}"


def _read_properties(note: Note, front: FrontMatter, report: Report) -> None:
    said = {value.lower() for value in front.take("visibility")}
    if said:
        is_clear = len(said) == 1 and said <= set(Visibility.values)
        note.visibility = min(said) if is_clear else Visibility.GM
        if not is_clear:
            cause = f"Its visibility is “{', '.join(sorted(said))}”, so it stays GM-only."
            report.warn(note.path, f"{cause} To show it, write “visibility: players”.")
    if note.visibility == Visibility.CHOSEN:
        note.readers = front.take("readers")
    note.uid = "".join(front.take(ID_PROPERTY))
    kind = "".join(front.peek("kind")).lower()
    if kind in WRITTEN_KINDS or note.uid:
        note.kind = kind if kind in WRITTEN_KINDS else "note"
        front.take("kind")
    if note.uid:
        note.parent = "".join(front.take("parent")[:1])
    note.picture = "".join(front.peek(*_PICTURE_PROPERTIES)[:1])
    if note.uid and note.picture:
        # An export shows the picture at the top, which the page will do by itself.
        note.body = note.body.removeprefix(f"!{note.picture}").lstrip("\n")
    note.aliases = front.peek("aliases", "alias")
    front.take("cssclasses", "cssclass")


def _read_title(note: Note, front: FrontMatter, titled_by_heading: bool) -> None:
    if titles := front.take("title"):
        note.title = title_from(split_secrets(titles[0]).open_text.strip() or note.title)
    heading = _FIRST_HEADING.match(note.body)
    if heading is None or note.uid:
        return
    if titled_by_heading and not titles and not re.search(r"`|\[|<%|\{\{", heading["words"]):
        note.title = title_from(opening_words(heading["words"]) or note.title)
    # The page shows its title anyway.
    if re.sub("[*_]", "", heading["words"]).strip() == note.title:
        note.body = note.body[heading.end() :]


def _read_tags(note: Note, front: FrontMatter, report: Report) -> None:
    listed = split_secrets(",".join(front.take("tags", "tag")))
    note.secrets += listed.secrets
    inline = [] if note.uid else [match[1] for match in find_in_prose(_TAG, note.body)]
    refused = []
    for tag in dict.fromkeys([*re.split(r",|\s(?=#)", listed.open_text), *inline]):
        try:
            note.tags = clean_tags([*note.tags, tag])
        except ValidationError as error:
            refused.append((tag, reason_for(error)))
    if refused:
        tags = ", ".join(tag for tag, _ in refused)
        report.warn(note.path, f"These tags were left out: {tags}. {refused[0][1]}")


def _keep_other_properties(note: Note, front: FrontMatter) -> None:
    rows = []
    for name, values in front.properties.items():
        split = split_secrets(", ".join(values))
        words = without_html(split.open_text).strip()
        if words and (_SECRET_PROPERTY.match(name) or has_secret_marks(name)):
            note.secrets.append(Hidden(words))
        elif words and not (note.uid and name in ("aliases", "picture")):
            rows.append(as_row(f"**{name}**", words))
        note.secrets += split.secrets
    note.properties = "\n".join([table_heading("", ""), *rows]) if rows else ""
