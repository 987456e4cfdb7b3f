"""Finds a Chromium for the browser tests, or has Playwright install one."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

_NAMES = [
    "chromium-headless-shell",  # The lightest.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
_INSTALL_SECONDS = 300


def find_or_install() -> str | None:
    for name in [os.environ.get("MUSTER_CHROMIUM", ""), *_NAMES]:
        if found := shutil.which(name):
            return found
    return _playwrights_own()


def _playwrights_own() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not shutil.which(path):
        print("Installing Chromium for the browser tests…", file=sys.stderr)
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(install, stdout=sys.stderr, timeout=_INSTALL_SECONDS)
    return shutil.which(path)
