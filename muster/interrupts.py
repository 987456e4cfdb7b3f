"""Every request to stop acts like Ctrl-C, so that `with` blocks always clean up."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_STOP_SIGNALS = [each for each in signal.Signals if each.name in {"SIGINT", "SIGTERM", "SIGHUP"}]


@contextmanager
def on_stop_signal(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    previous = {number: signal.getsignal(number) for number in _STOP_SIGNALS}
    for number in _STOP_SIGNALS:
        under_nohup = number.name == "SIGHUP" and previous[number] is signal.SIG_IGN
        signal.signal(number, signal.SIG_IGN if under_nohup else handler)
    try:
        yield
    finally:
        for number in _STOP_SIGNALS:
            signal.signal(number, previous[number])


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off a request to stop until the block is done."""
    received: list[int] = []
    with on_stop_signal(lambda number, _: received.append(number)):
        yield
    if received:
        raise KeyboardInterrupt
