import gc

import pytest
from django.conf import settings as django_settings

from tests.cast import Table
from tests.databases import migrated_template

gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix, request):
    """Each worker copies one migrated database, rather than migrate its own."""
    if not request.config.getvalue("reuse_db"):
        django_settings.DATABASES["default"]["TEST"]["TEMPLATE"] = migrated_template()


@pytest.fixture
def table(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return Table()
