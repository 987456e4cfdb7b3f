import pytest

from organizations.actions.charters import found_organization


@pytest.fixture
def uid(table):
    """Of the party's organization, just founded."""
    return found_organization(actor=table.ana).entry.uid
