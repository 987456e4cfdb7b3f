"""Short ways to write and read entries in tests."""

from campaigns.actions.entries import edit_entry
from campaigns.actions.writing import add_illustration
from campaigns.models import Entry
from campaigns.pictures import prepare_picture
from campaigns.projections import EntryView
from tests.cast import picture_file


def about(entry, viewer):
    return EntryView(Entry.objects.get(pk=entry.pk), viewer)


def edit(member, entry, field, value, previous=None):
    return edit_entry(actor=member, uid=entry.uid, field=field, value=value, previous=previous)


def uploaded(member):
    return add_illustration(actor=member, picture=prepare_picture(picture_file()))


def embedded(picture):
    return f"![A sketch](picture:{picture.uid})"
