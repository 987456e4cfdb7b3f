"""Stops a lifepath whose steps are each within the limits, but together take far too long."""

from time import monotonic, thread_time

from rules.errors import RulesError

MAX_SECONDS = 3


class Deadline:
    """Counts this thread's processor time, so a busy machine does not bring it closer."""

    def __init__(self) -> None:
        self._end = thread_time() + MAX_SECONDS
        self._earliest_end = monotonic() + MAX_SECONDS

    def check(self) -> None:
        # Processor time is slow to read, and cannot run ahead of the clock.
        if monotonic() > self._earliest_end and thread_time() > self._end:
            raise RulesError(f"This lifepath takes more than {MAX_SECONDS} seconds to work out.")
