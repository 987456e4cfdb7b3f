"""`muster.cli` starts this before Django loads, so the apps are imported only inside it."""

import os
import socket
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand

from muster import database, startup, web_server
from muster.addresses import Addresses
from muster.data_folder import DataFolder


class Command(BaseCommand):
    help = "Starts the database if it is the private one, migrates, and serves Muster."
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--force-color", "--no-color", "--pythonpath", "--settings"),
        *("--traceback", "--verbosity", "--version"),
    }

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--demo",
            action="store_true",
            help="add the sample campaigns, and print links that sign in to them",
        )
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="the address to listen on; 0.0.0.0 serves your network (default: %(default)s)",
        )
        parser.add_argument(
            "--port",
            type=_number_between(0, 65535),
            default=8000,
            help="0 takes any free port (default: %(default)s)",
        )
        parser.add_argument(
            "--workers",
            type=_number_between(1, 64),
            default=1,
            help="how many processes answer requests (default: %(default)s)",
        )

    def handle(self, *, demo: bool, host: str, port: int, workers: int, **_: Any) -> None:
        data = DataFolder.open()
        with (
            suppress(KeyboardInterrupt),
            data.reserved_for_serving(),
            web_server.listen(host, port) as listener,
        ):
            addresses = Addresses.of(*listener.getsockname()[:2])
            os.environ["MUSTER_HOSTS"] = ",".join(addresses.allowed_hosts)
            os.environ["MUSTER_LAN_URL"] = addresses.lan or ""
            data.record_address(addresses.base)
            with startup.django_with_database(data):
                self.check()
                call_command("collectstatic", interactive=False, verbosity=0)
                database.migrate()
                welcome = _welcome(addresses, data, demo=demo)
                database.disconnect()
                _serve(listener, workers, welcome)


def _serve(listener: socket.socket, workers: int, welcome: str) -> None:
    from muster.task_worker import TaskWorker

    tasks = TaskWorker()

    def when_ready() -> None:
        print(welcome, flush=True)
        tasks.start()

    try:
        web_server.run(listener, workers=workers, when_ready=when_ready)
    finally:
        tasks.stop()


def _welcome(addresses: Addresses, data: DataFolder, *, demo: bool) -> str:
    from accounts.actions import issue_first_account_link

    lines = ["", f"Muster is running at {addresses.local}"]
    if addresses.lan:
        lines.append(f"On your network, it is at {addresses.lan}")
    if addresses.public:
        lines.append(f"Its public address is {addresses.public}")
    lines.append(f"Its data is in {data.path}")
    if demo:
        lines += _sample_links(addresses.base)
    if path := issue_first_account_link():
        lines += ["", "Make the first account with this one-use link:", f"  {addresses.base}{path}"]
    return "\n".join([*lines, "", "Press Ctrl-C to stop."])


def _sample_links(base: str) -> list[str]:
    from exchange.samples import add_samples

    by_campaign: dict[str, list[str]] = {}
    for link in add_samples():
        line = f"  {link.name} ({link.role}): {base}{link.path}"
        by_campaign.setdefault(link.campaign, []).append(line)
    lines = []
    for campaign, links in by_campaign.items():
        lines += ["", f"Try the sample campaign {campaign}. Each link signs in once:", *links]
    return lines


def _number_between(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return parse
