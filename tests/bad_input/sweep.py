"""What the sweeps of pages and of the API share: judging answers, and noting faults."""

import random
import re
import traceback
from contextlib import contextmanager

from tests.bad_input.markup import loose_markup
from tests.guards.props import Props
from tests.server import CHECKOUT

UID = re.compile(r"[a-z2-7]{12}")
LONGEST_MESSAGE = 2000
ENDLESS_QUOTE = re.compile(f"“[^”<]{{{LONGEST_MESSAGE}}}")


class Sweep:
    def __init__(self, table, name, seed):
        self.table, self.name = table, name
        self.faults, self.count = {}, 0
        self._random = random.Random(f"{seed} {name}")
        self._props = Props(table)

    def try_everything(self, other_table):
        self.try_bad_values()
        self.try_ids_from(other_table)

    @property
    def report(self):
        lines = (f"{self.name}: {fault} <- {tries[:3]}" for fault, tries in self.faults.items())
        return "\n".join(lines)

    def _some_of(self, tries, most):
        return self._random.sample(tries, min(most or len(tries), len(tries)))

    def _judge(self, label, answer):
        self.count += 1
        content = b"".join(answer) if answer.streaming else answer.content
        text, content_type = content.decode(errors="replace"), answer.get("Content-Type", "")
        if answer.status_code >= 500 or (answer.status_code >= 400 and not text.strip()):
            self._note(f"{answer.status_code} without a message", label)
        if answer.status_code >= 400 and "html" not in content_type:
            message = answer.json()["error"]["message"] if "json" in content_type else text
            if len(message) > LONGEST_MESSAGE:
                self._note(f"an endless message: {message[:40]}", label)
        if answer.status_code >= 400 and (quoted := ENDLESS_QUOTE.search(text)):
            self._note(f"an endless quotation: {text[: quoted.start() + 10][-50:]!r}", label)
        if text:
            self._note(loose_markup(text, content_type), label)

    @contextmanager
    def _noting_crashes(self, label):
        try:
            yield
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = [frame for frame in frames if frame.filename.startswith(str(CHECKOUT))][-1]
            place = f"{last.filename.removeprefix(str(CHECKOUT))}:{last.lineno}"
            self._note(f"{type(error).__name__} at {place}: {str(error)[:60]!a}", label)

    def _note(self, fault, label):
        if fault:
            self.faults.setdefault(fault, []).append(label)
