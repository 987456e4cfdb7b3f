import time
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")


class Patience:
    """One page's allowance for slow work, such as odds.

    Each calculation is bounded, but a house system can make every one of them slow, and a
    page may want dozens. It then shows those that it had time for.
    """

    def __init__(self, seconds: float = 1.5) -> None:
        self._left = seconds

    def allows(self, work: Callable[[], _Result]) -> _Result | None:
        if self._left <= 0:
            return None
        started = time.thread_time()
        try:
            return work()
        finally:
            self._left -= time.thread_time() - started
