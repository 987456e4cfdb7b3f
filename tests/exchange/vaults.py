import io
import tempfile
from pathlib import Path

from campaigns.links import link_targets
from campaigns.markdown import Text
from campaigns.models import Entry, Secret
from exchange.actions.importing import import_source
from exchange.importing import Again, Run, open_source
from exchange.vaults import write_vault
from tests.zips import files_in, zipped

PLAYERS = "---\nvisibility: players\n---\n"


def bring(gm, files, again=Again.KEEP, dry_run=False, **chosen):
    """Import these files, by path, as one zip."""
    run = Run(again, {key.replace("_", "-"): value for key, value in chosen.items()})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "Saltmarch.zip")
        path.write_bytes(zipped(files))
        with open_source(path) as source:
            import_source(source, gm, run, dry_run=dry_run)
    return run.report


def exported(viewer):
    """The files of their vault, by their path inside its one folder."""
    file = io.BytesIO()
    write_vault(viewer, file)
    files = {name.partition("/")[2]: data for name, data in files_in(file).items()}
    return {path: data if path.endswith(".webp") else data.decode() for path, data in files.items()}


def entry(viewer, title, **more):
    return Entry.objects.visible_to(viewer).get(title=title, **more)


def secrets_of(viewer, title):
    secrets = Secret.objects.visible_to(viewer).filter(entry__title=title).order_by("pk")
    return [secret.text for secret in secrets]


def led_to(viewer, source):
    """The entry that each link of its body leads to, or None."""
    names = Text(source.body).names
    targets = link_targets(viewer, names, source)
    return [targets.get(name.lower()) for name in names]
