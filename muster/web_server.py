"""Listens on a port, and keeps uvicorn workers answering there."""

import errno
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable

import uvicorn
from uvicorn.importer import import_from_string
from uvicorn.supervisors import Multiprocess

from muster.errors import SetupError
from muster.interrupts import on_stop_signal

_START_SECONDS = 60
_HUNG_SECONDS = 20
_STOP_SECONDS = 5
# Workers of a server that was just killed need a moment to let go of its port.
_PORT_WAIT_SECONDS = 1.5


def listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _PORT_WAIT_SECONDS
    while True:
        try:
            return _open_listener(host, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
                raise SetupError(_explain(error, host, port)) from None
            time.sleep(0.1)


def run(listener: socket.socket, *, workers: int, when_ready: Callable[[], None]) -> None:
    """Serve until asked to stop."""
    # Each request has a thread, and glibc would keep a heap for each, up to eight a core.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    config = uvicorn.Config(
        f"{__name__}:{_load_in_worker.__name__}",
        factory=True,
        workers=workers,
        lifespan="off",
        ws_per_message_deflate=False,
        access_log=False,  # Sign-in and invitation links are secrets.
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=_STOP_SECONDS,
        timeout_worker_healthcheck=_HUNG_SECONDS,
    )
    supervisor = _Supervisor(config, sockets=[listener])
    with on_stop_signal(lambda *_: supervisor.ask_to_stop()):
        supervisor.serve(when_ready)


class _Supervisor(Multiprocess):
    """uvicorn's supervisor, with a moment between starting the workers and watching them."""

    _stopping = False

    def ask_to_stop(self) -> None:
        self._stopping = True  # Not `should_exit`: a signal handler must not take its lock.

    def serve(self, when_ready: Callable[[], None]) -> None:
        try:
            self._start_workers()
            if all(worker.wait_until_ready(_START_SECONDS) for worker in self.processes):
                when_ready()
                self._replace_dead_workers()
            if not self._stopping:
                raise SetupError("Muster's web server failed. The reason is above.")
        finally:
            self.terminate_all()
            self.join_all()

    def _start_workers(self) -> None:
        # Workers inherit this, so that Ctrl-C cannot break one that is still importing.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        self.init_processes()
        signal.signal(signal.SIGINT, handler)

    def _replace_dead_workers(self) -> None:
        while not (self._stopping or self.should_exit.is_set()):
            self.keep_subprocess_alive()
            time.sleep(0.2)


def _load_in_worker() -> object:
    threading.Thread(target=_stop_when_orphaned, daemon=True).start()
    return import_from_string("muster.asgi:application")


def _stop_when_orphaned() -> None:
    """Without this, the workers of a killed server would hold its port for ever."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(2 * _STOP_SECONDS)
        os._exit(1)


def _open_listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    # asyncio does not set this on sockets that it is handed, and each reply would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _explain(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use. Stop what is using it, or choose another with --port."
        )
    if error.errno == errno.EACCES:
        return f"You are not allowed to use port {port}. Choose one above 1023 with --port."
    return (
        f"Muster cannot listen on {host}. Give --host an address of this machine, "
        "or 0.0.0.0 for all of them."
    )
