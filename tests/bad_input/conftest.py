from copy import deepcopy

import pytest
from django.db.models import Value
from django.db.models.functions import Concat

from accounts.models import User
from campaigns.models import Campaign
from campaigns.models.base import new_uid
from tests.cast import Table
from tests.guards.storage import undone


@pytest.fixture(scope="module")
def seated(django_db_setup, django_db_blocker):
    """Two tables with the same cast, made once. Each test rolls back what it does to them."""
    with django_db_blocker.unblock(), undone():
        other = Table()
        User.objects.update(
            username=Concat("username", Value(" II")),
            username_key=Concat("username_key", Value(" ii")),
        )
        other.gm.user.refresh_from_db()
        table = Table()
        assert table.pilot
        yield table, other


@pytest.fixture
def tables(seated, db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    table, other = deepcopy(seated)
    # Rules are cached by the campaign's uid, and a revision that was rolled back must not linger.
    Campaign.objects.filter(pk=table.gm.campaign_id).update(uid=new_uid())
    table.refresh()
    return table, other


@pytest.fixture
def table(tables):
    return tables[0]
