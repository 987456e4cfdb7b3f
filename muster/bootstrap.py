"""Gives a checkout its dependencies. It runs before there are any: standard library only."""

import importlib.metadata
import os
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from muster.errors import SetupError


def ensure_requirements(script: str, requirements_name: str) -> None:
    """Return once this Python has the requirements, or else run `script` again in `.venv`."""
    checkout = Path(script).resolve().parent
    requirements = checkout / requirements_name
    environment = checkout / ".venv"
    if _satisfied(requirements):
        return
    try:
        if Path(sys.prefix).resolve() != environment.resolve():
            _restart_in(environment, script)
        with _one_at_a_time(script):
            if not _satisfied(requirements):
                print(f"Installing {requirements_name} into {environment}…", file=sys.stderr)
                pip_install(environment, "--requirement", str(requirements))
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Muster could not set up {environment}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    importlib.invalidate_caches()


def create_environment(environment: Path) -> None:
    venv.create(environment, clear=True, symlinks=sys.platform != "win32")


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def pip_install(environment: Path, *arguments: str) -> None:
    python = python_in(environment)
    if _fails_quietly(python, "-c", "import pip") and _fails_quietly(python, "-m", "ensurepip"):
        raise SetupError(
            "This Python cannot install packages, because it lacks the ensurepip module. "
            "On Debian and Ubuntu, run: sudo apt install python3-venv"
        )
    pip = [str(python), "-m", "pip", "--disable-pip-version-check"]
    if subprocess.run([*pip, "install", "--quiet", *arguments], stdout=sys.stderr).returncode:
        raise SetupError(
            "Muster could not install the Python packages that it needs; pip's reason is above. "
            "Check the connection to the internet, and run the same command again."
        )


def _fails_quietly(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True).returncode != 0


def _satisfied(requirements: Path) -> bool:
    try:
        return all(importlib.metadata.version(name) == pin for name, pin in _pins(requirements))
    except importlib.metadata.PackageNotFoundError:
        return False


def _pins(requirements: Path) -> Iterator[tuple[str, str]]:
    for line in requirements.read_text(encoding="utf-8").splitlines():
        match line.partition("#")[0].replace("==", " == ").split():
            case ["-r", included]:
                yield from _pins(requirements.parent / included)
            case [name, "==", version]:
                yield name, version


def _restart_in(environment: Path, script: str) -> NoReturn:
    python = python_in(environment)
    with _one_at_a_time(script):
        if not (python.exists() and (environment / "pyvenv.cfg").exists()):
            create_environment(environment)
    command = [str(python), script, *sys.argv[1:]]
    if sys.platform == "win32":  # Its exec returns to the shell without waiting.
        sys.exit(subprocess.run(command).returncode)
    os.execv(python, command)


@contextmanager
def _one_at_a_time(script: str) -> Iterator[None]:
    with Path(script).open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
