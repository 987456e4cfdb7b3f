"""The `muster` command. It gives each subcommand what that one needs, and no more.

Imports are put off until they are needed, so that rolling dice never waits for a database driver.
"""

import gc
import os
import runpy
import signal
import sys
from importlib.util import find_spec
from pathlib import Path

from django.conf import settings
from django.core.management import execute_from_command_line, find_commands, load_command_class

from muster.errors import SetupError
from muster.interrupts import on_stop_signal

# These prepare the environment themselves, and so must start before Django loads.
_SELF_STARTING = {"serve", "test"}
# These must find the database as it is.
_SCHEMA_TOOLS = {
    "backup",
    "check",
    "dbshell",
    "makemigrations",
    "migrate",
    "optimizemigration",
    "restore",
    "showmigrations",
    "sqlmigrate",
    "squashmigrations",
}


def main() -> None:
    gc.set_threshold(20_000)  # Starting makes many objects, and almost no garbage.
    try:
        with on_stop_signal(signal.default_int_handler):
            _run(sys.argv)
            sys.stdout.flush()
    except SetupError as error:
        sys.exit(str(error))
    except PermissionError as error:
        sys.exit(f"Muster is not allowed to use {error.filename}. Check who owns it.")
    except BrokenPipeError:
        # A reader such as `head` has seen enough. Python's own last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


def _run(argv: list[str]) -> None:
    name = argv[1] if len(argv) > 1 else "help"
    # Whatever another Django project has left in the shell does not apply here.
    os.environ.pop("DJANGO_SETTINGS_MODULE", None)
    if name in _SELF_STARTING:
        load_command_class("muster", name).run_from_argv(argv)
    elif name in _commands_of("rules"):
        settings.configure(INSTALLED_APPS=["rules"], USE_I18N=False)
        execute_from_command_line(argv)
    elif {"-h", "--help"}.isdisjoint(argv) and _exists(name):
        _run_with_database(argv, migrated=name not in _SCHEMA_TOOLS)
    else:
        os.environ["DJANGO_SETTINGS_MODULE"] = "muster.settings"
        execute_from_command_line(argv)


def _run_with_database(argv: list[str], *, migrated: bool) -> None:
    from muster import database, startup
    from muster.data_folder import DataFolder

    with startup.django_with_database(DataFolder.open()):
        if migrated:
            database.migrate()
        execute_from_command_line(argv)


def _exists(command: str) -> bool:
    # Importing the settings would fix them before their environment is ready.
    apps = runpy.run_module("muster.settings")["INSTALLED_APPS"]
    packages = ["django.core", *(app.partition(".apps.")[0] for app in apps)]
    return any(command in _commands_of(package) for package in packages)


def _commands_of(package: str) -> list[str]:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        return []
    return find_commands(str(Path(spec.origin).with_name("management")))
