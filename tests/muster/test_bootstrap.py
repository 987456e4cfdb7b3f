"""The real manage.py and pip, in a checkout whose one dependency is a wheel made here."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.server import CHECKOUT

REPORTING_CLI = """
import sys, pebble
def main():
    print(pebble.VERSION, *sys.argv[1:])
"""


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "muster").mkdir()
    for name in ("manage.py", "muster/__init__.py", "muster/bootstrap.py", "muster/errors.py"):
        shutil.copy(CHECKOUT / name, tmp_path / name)
    (tmp_path / "muster/cli.py").write_text(REPORTING_CLI)
    for version in ("1", "2"):
        write_wheel(tmp_path, version)
    return tmp_path


def write_wheel(folder, version):
    with zipfile.ZipFile(folder / f"pebble-{version}-py3-none-any.whl", "w") as wheel:
        info = f"pebble-{version}.dist-info"
        wheel.writestr("pebble.py", f"VERSION = 'pebble {version}'")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: pebble\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def run_pinned_to(version, checkout):
    (checkout / "requirements.txt").write_text(f"pebble=={version}\n")
    return subprocess.run(
        [sys.executable, checkout / "manage.py", "roll"],
        env=os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(checkout)},
        capture_output=True,
        text=True,
    )


def test_the_environment_follows_the_requirements(checkout):
    built = run_pinned_to(1, checkout)
    assert built.stdout == "pebble 1 roll\n"
    assert "Installing requirements.txt" in built.stderr

    reused = run_pinned_to(1, checkout)
    assert (reused.stdout, reused.stderr) == ("pebble 1 roll\n", "")

    impossible = run_pinned_to(3, checkout)
    assert (impossible.returncode, impossible.stdout) == (1, "")
    assert "Muster could not install" in impossible.stderr

    assert run_pinned_to(2, checkout).stdout == "pebble 2 roll\n"
