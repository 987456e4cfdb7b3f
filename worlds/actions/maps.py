from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from campaigns.actions.base import action, record, record_access_change, require_gm
from campaigns.actions.entries import add_entry, find_entry
from campaigns.actions.sharing import who_sees
from campaigns.models import Member, Visibility
from campaigns.pictures import size_of, store_picture
from worlds.maps import MapPicture
from worlds.models.maps import Map, Pin


@action
def add_map(
    *,
    actor: Member,
    title: str,
    picture: MapPicture,
    visibility: str = Visibility.GM,
    body: str = "",
) -> Map:
    """`picture` comes from `prepare_map`, which is too slow to run under the lock."""
    require_gm(actor)
    chart = Map(entry=add_entry(actor, "map", title, body=body, visibility=visibility))
    _save_with_picture(actor, chart, picture)
    record(actor, "map.added", subject=chart.entry)
    return chart


@action
def replace_map(*, actor: Member, uid: str, picture: MapPicture) -> Map:
    """Pins keep their shares of the width and height."""
    chart = Map.objects.find(actor, uid)
    require_gm(actor)
    _save_with_picture(actor, chart, picture)
    record(actor, "map.replaced", subject=chart.entry, in_feed=False)
    return chart


def _save_with_picture(actor: Member, chart: Map, picture: MapPicture) -> None:
    chart.width, chart.height = size_of(picture.full)
    store_picture(chart.picture, actor.campaign, picture.full)
    store_picture(chart.thumbnail, actor.campaign, picture.thumbnail)
    chart.save()


@action
def pin_entry(
    *,
    actor: Member,
    uid: str,
    entry_uid: str,
    x: float | str,
    y: float | str,
    is_secret: bool = False,
) -> Pin:
    """Pin an entry on the map with this `uid`. If it is there already, this only moves it."""
    chart = Map.objects.find(actor, uid)
    require_gm(actor)
    if not entry_uid:
        raise ValidationError("Search for what to pin, and choose it.")
    entry = find_entry(actor, entry_uid)
    if entry == chart.entry:
        raise ValidationError("A map cannot be pinned on itself.")
    spot = {"x": _clean_share(x), "y": _clean_share(y)}
    pin, is_new = Pin.objects.update_or_create(
        campaign=actor.campaign,
        map=chart,
        entry=entry,
        defaults=spot,
        create_defaults=spot | {"is_secret": is_secret},
    )
    _record(actor, "map.pinned" if is_new else "map.moved", pin)
    return pin


@action
def hide_pin(*, actor: Member, uid: str, is_secret: bool) -> Pin:
    pin = _find_pin(actor, uid)
    pin.is_secret = is_secret
    pin.save(update_fields=["is_secret"])
    _record(actor, "map.hidden" if is_secret else "map.pinned", pin)
    if is_secret:
        record_access_change(actor, who_sees(actor, pin.entry) & who_sees(actor, pin.map.entry))
    return pin


@action
def remove_pin(*, actor: Member, uid: str) -> None:
    pin = _find_pin(actor, uid)
    _record(actor, "map.unpinned", pin)
    pin.delete()


def _find_pin(actor: Member, uid: str) -> Pin:
    pin = get_object_or_404(Pin.objects.visible_to(actor), uid=uid)
    require_gm(actor)
    return pin


def _clean_share(value: float | str) -> float:
    try:
        if 0 <= float(value) <= 1:
            return float(value)
    except ValueError:
        pass
    raise ValidationError("That spot is not on the map.")


def _record(actor: Member, kind: str, pin: Pin) -> None:
    record(
        actor,
        kind,
        subject=pin.map.entry,
        counterpart=pin.entry,
        only_for=[] if pin.is_secret else None,
        in_feed=False,
    )
