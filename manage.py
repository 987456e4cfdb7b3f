#!/usr/bin/env python3
"""Muster's one entry point in a checkout. It sets up its own environment."""

import sys


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Muster needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

    from muster.bootstrap import ensure_requirements

    testing = sys.argv[1:2] == ["test"]
    ensure_requirements(__file__, "requirements-dev.txt" if testing else "requirements.txt")

    from muster import cli

    cli.main()


if __name__ == "__main__":
    main()
