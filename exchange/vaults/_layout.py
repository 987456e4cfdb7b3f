"""Where each entry's note lies in an exported vault."""

from collections.abc import Mapping

from accounts.models import name_key
from campaigns.models import Entry
from exchange.vaults._file_names import FileNames, safe_name

ATTACHMENTS = "Attachments"

# Windows allows a whole path 260 characters, and the vault has to be put somewhere.
_LONGEST_FOLDER = 90


class Layout:
    """Every note's name is unique in the whole vault, so that a link needs no path."""

    def __init__(self, entries: Mapping[int, Entry]) -> None:
        """`entries` is by id, and the first of any namesakes keeps the plain name."""
        self._entries = entries
        self._parent_ids = {entry.parent_id for entry in entries.values()}
        names = FileNames()
        self._names = {pk: names.claim(entry.title) for pk, entry in entries.items()}
        self._top_folders: dict[str, str] = {name_key(ATTACHMENTS): ATTACHMENTS}

    def name_of(self, entry: Entry) -> str:
        return self._names[entry.pk]

    def path_of(self, entry: Entry) -> str:
        """An entry that holds others has a folder, and lies in it."""
        line = [entry]
        while parent := self._entries.get(line[0].parent_id or 0):
            line.insert(0, parent)
        folders = [self.name_of(each) for each in line if each.pk in self._parent_ids]
        if line[0].kind != "folder" or not folders:
            folders.insert(0, safe_name(line[0].kind_info.plural))
        # A folder that the GM made may share its name with a kind's, in another case.
        folders[0] = self._top_folders.setdefault(name_key(folders[0]), folders[0])
        while len("/".join(folders)) > _LONGEST_FOLDER:
            folders.pop()
        return "/".join([*folders, f"{self.name_of(entry)}.md"])
