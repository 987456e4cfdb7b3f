"""Installs conda-forge's build of Postgres, for a machine that has none."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from shutil import rmtree

import filelock

from muster import bootstrap
from muster.errors import SetupError

# It is large and needed once, so it gets an environment of its own and is then thrown away.
_INSTALLER = "py-rattler==0.30.0"
_FINISHED = "installed-by-muster"
_PROGRAMS = "Library/bin" if sys.platform == "win32" else "bin"


def installed_in(downloads: Path) -> list[Path]:
    return [prefix / _PROGRAMS for prefix in downloads.glob("postgres-*") if _is_usable(prefix)]


def install(version: int, downloads: Path) -> Path:
    prefix = downloads / f"postgres-{version}"
    umask = os.umask(0o022)  # Under root, another user runs these programs.
    try:
        with filelock.FileLock(downloads / "lock"):
            if not _is_usable(prefix):
                _download(version, prefix)
                (prefix / _FINISHED).write_bytes(bytes(prefix))
    finally:
        os.umask(umask)
    return prefix / _PROGRAMS


def _is_usable(prefix: Path) -> bool:
    """The programs have their own path built in, so a moved folder must be installed again."""
    record = prefix / _FINISHED
    return record.exists() and record.read_bytes() == bytes(prefix)


def _download(version: int, prefix: Path) -> None:
    print(f"Installing Postgres {version} from conda-forge into {prefix}…", file=sys.stderr)
    rmtree(prefix, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=prefix.parent) as scratch:
        environment, cache = Path(scratch, "environment"), Path(scratch, "cache")
        print("  Fetching the installer", file=sys.stderr)
        bootstrap.create_environment(environment)
        bootstrap.pip_install(environment, _INSTALLER)
        script = Path(__file__).with_name("_conda_script.py")
        command = [bootstrap.python_in(environment), "-I", script, str(version), prefix, cache]
        if subprocess.run([str(part) for part in command], stdout=sys.stderr).returncode:
            raise SetupError(
                f"Muster could not install Postgres {version}. Check the connection to the "
                "internet and try again, or install it yourself, or set DATABASE_URL."
            )
