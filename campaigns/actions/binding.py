"""Ties a text's links and pictures to what they name, for the action that saves the text."""

from accounts.models import name_key
from campaigns.links import entries_named
from campaigns.markdown import PICTURE_SCHEME, Text
from campaigns.models import Embedding, Entry, Illustration, Link, Member, Secret, Visibility


def points_at_anything(text: str) -> bool:
    return "[[" in text or PICTURE_SCHEME in text


def bind_body(author: Member, entry: Entry) -> None:
    text = Text(entry.body if points_at_anything(entry.body) else "")
    names = {name_key(name): name for name in text.names}
    links = Link.objects.filter(source=entry)
    (links.exclude(name_key__in=names) | links.filter(target=None)).delete()
    unbound = names.keys() - set(links.values_list("name_key", flat=True))
    targets = entries_named(author, (names[key] for key in unbound))
    Link.objects.bulk_create(
        Link(source=entry, name_key=key, target=targets.get(key)) for key in unbound
    )
    _bind_pictures(author, text, entry, None)


def bind_secret(author: Member, secret: Secret) -> None:
    _bind_pictures(author, Text(secret.text), secret.entry, secret)


def bind_to_old_title(actor: Member, entry: Entry, title: str) -> None:
    """Before a rename is saved, so that links which were written before the entry follow it."""
    if entries_named(actor, [title]).get(name_key(title)) != entry:
        return
    waiting = Link.objects.filter(
        source__campaign=actor.campaign, name_key=name_key(title), target=None
    )
    # Binding other people's links could tell of hidden things, or tie two names of one.
    if not (actor.is_gm and entry.visibility == Visibility.PLAYERS):
        waiting = waiting.filter(source__owner=None if actor.is_gm else actor)
    waiting.update(target=entry)


def _bind_pictures(author: Member, text: Text, entry: Entry, secret: Secret | None) -> None:
    uids, embeddings = text.picture_uids, Embedding.objects.filter(entry=entry, secret=secret)
    embeddings.exclude(illustration__uid__in=uids).update(is_current=False)
    embeddings.filter(illustration__uid__in=uids).update(is_current=True)
    seen = Illustration.objects.visible_to(author).filter(uid__in=uids)
    Embedding.objects.bulk_create(
        [Embedding(illustration=picture, entry=entry, secret=secret) for picture in seen],
        ignore_conflicts=True,
    )
