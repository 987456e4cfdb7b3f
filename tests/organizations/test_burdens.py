import pytest
from django.core.exceptions import ValidationError

from organizations.actions.burdens import drop_burden, take_burden, take_suggested_burden
from organizations.actions.charters import rate_area
from organizations.charters import Charter
from organizations.models import Organization


def budget(table):
    return Charter(table.gm, Organization.objects.get()).budget


def take(table, uid, name, points, kind="enemy"):
    return take_burden(actor=table.ben, uid=uid, kind=kind, name=name, points=points)


def test_burdens_add_one_to_three_points_each_and_nine_in_all(table, uid):
    take_suggested_burden(actor=table.ana, uid=uid, key="mortgage")
    take(table, uid, "Pirates", 3)
    take(table, uid, "Taxes", 3, "obligation")
    assert budget(table) == 16 + 8
    for name, points, refusal in [
        ("Ghosts", 2, "9 points at most.*room for 1"),
        ("Ghosts", 0, "from 1 to 3"),
        ("Ghosts", 4, "from 1 to 3"),
        ("pirates", 1, "already in the charter"),
        (" ", 1, "cannot be blank"),
    ]:
        with pytest.raises(ValidationError, match=refusal):
            take(table, uid, name, points)
    take(table, uid, "Ghosts", 1)
    assert budget(table) == 16 + 9


def test_dropping_one_never_overspends_the_budget(table, uid):
    pirates = take(table, uid, "Pirates", 3)
    rate_area(actor=table.ana, uid=uid, area="arms", value=5)
    rate_area(actor=table.ana, uid=uid, area="staff", value=2)
    with pytest.raises(ValidationError, match="overspent by 2"):
        drop_burden(actor=table.ana, uid=uid, burden_uid=pirates.uid)
    rate_area(actor=table.ana, uid=uid, area="staff", value=1)
    drop_burden(actor=table.ana, uid=uid, burden_uid=pirates.uid)
    assert budget(table) == 16


def test_players_see_the_burden_and_only_the_gm_its_hook(table, uid):
    take_suggested_burden(actor=table.ana, uid=uid, key="mortgage")
    charter = table.page(table.ben, "organization", uid)
    assert "Drop A mortgage on everything" in charter
    assert "auditor" not in charter
    assert "auditor" in table.page(table.gm, "brief")


def test_a_factions_burdens_and_ratings_are_for_those_who_run_it(table, uid):
    Organization.objects.update(is_party=False)
    entry = Organization.objects.get().entry
    entry.is_communal = False
    entry.save()
    take_burden(actor=table.gm, uid=uid, kind="enemy", name="Pirates", points=1)
    rate_area(actor=table.gm, uid=uid, area="arms", value=1)
    for word in ("Pirates", "Sidearm locker"):
        assert word in table.page(table.gm, "organization", uid)
        assert word not in table.page(table.ben, "organization", uid)
    assert not {"burden.taken", "organization.rated"} & set(table.kinds_seen_by(table.ben))
