"""Exports as data, to compare and to spoil."""

import io
import json
import zipfile
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from exchange.actions.importing import NewCampaign, import_source
from exchange.archives.manifest import MANIFEST
from exchange.archives.writing import write_export
from exchange.importing import Run, open_source
from tests.zips import files_in, zipped
from worlds.actions.tables import make_table

KEPT = Path(__file__).with_name("kept")


def exported(viewer):
    file = io.BytesIO()
    write_export(viewer, file)
    return files_in(file)


def rows_in(files):
    rows = defaultdict(list)
    for name in sorted(files):
        if name.endswith(".json") and name != MANIFEST:
            rows[name.partition("/")[0]] += json.loads(files[name])
    return rows


def imported(files, target, run=None, **options):
    """`target` is a user, to own a new campaign, or a member of the one that they go into."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "saved.zip")
        path.write_bytes(zipped(files, zipfile.ZIP_STORED))
        target = target if hasattr(target, "campaign") else NewCampaign(target)
        with open_source(path) as source:
            return import_source(source, target, run or Run(), **options).member


def assert_survives_the_round_trip(gm):
    first = exported(gm)
    second = exported(imported(first, gm.user))
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def nested_tables(gm):
    """A shared table that rolls on a hidden one, and marks one of its rows for GMs alone."""
    make_table(actor=gm, title="Gems", source="d2\n1 An opal\n2 2d4 pearls")
    source = "d6\n1-4 =1+1, they say (false: It is three)\n5 [[Gems]]\n6 -2 to hit; @dawn"
    return make_table(actor=gm, title="Finds", source=source, credit="Gwen", visibility="players")
