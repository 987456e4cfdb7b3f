import pytest

from tests.cast import Table


@pytest.fixture
def table(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return Table()
