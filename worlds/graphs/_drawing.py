"""Turns relations into boxes, curves and labels, in pixels."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigns.models import Entry
from worlds.graphs._layout import components, lay_out
from worlds.relations import Reading

_MOST_NODES = 60
_MOST_EDGES = 150
_STEP = complex(225, 165)
_MARGIN = complex(90, 50)
_SMALLEST = complex(640, 380)
_LETTER, _LINE, _LINE_LETTERS = 8.8, 18, 13
_BOW = 46


@dataclass(frozen=True)
class Box:
    centre: complex
    width: float
    height: float

    def holds(self, point: complex, margin: float) -> bool:
        gap = point - self.centre
        return abs(gap.real) < self.width / 2 + margin and abs(gap.imag) < self.height / 2 + margin

    def overlap(self, other: "Box") -> float:
        gap = other.centre - self.centre
        across = (self.width + other.width) / 2 - abs(gap.real)
        return max(0, across) * max(0, (self.height + other.height) / 2 - abs(gap.imag))

    @property
    def translation(self) -> str:
        return _spelt(self.centre)

    @property
    def sides(self) -> tuple[int, int, int, int]:
        """Left, top, width and height, about its own centre."""
        return (
            round(-self.width / 2),
            round(-self.height / 2),
            round(self.width),
            round(self.height),
        )


@dataclass(frozen=True)
class Node:
    entry: Entry
    lines: list[tuple[int, str]]
    box: Box


@dataclass(frozen=True)
class Arc:
    reading: Reading
    path: str
    words: str
    label: Box


@dataclass(frozen=True)
class Graph:
    view_box: str
    nodes: list[Node]
    arcs: list[Arc]
    left_out: int

    @property
    def tones(self) -> list[str]:
        return sorted({arc.reading.relation.kind_info.tone for arc in self.arcs})


def draw_graph(readings: Sequence[Reading]) -> Graph | None:
    """Of a web too large to read, only the best-connected part is drawn."""
    ties = Counter(end for reading in readings for end in (reading.subject, reading.other))
    kept = set(sorted(ties, key=lambda entry: (-ties[entry], *_name(entry)))[:_MOST_NODES])
    drawn = [reading for reading in readings if {reading.subject, reading.other} <= kept]
    drawn = drawn[:_MOST_EDGES] or list(readings[:_MOST_NODES])
    if not drawn:
        return None
    entries = sorted({end for r in drawn for end in (r.subject, r.other)}, key=_name)
    numbers = {entry: number for number, entry in enumerate(entries)}
    bundles = defaultdict(list)
    for reading in drawn:
        first, second = sorted([numbers[reading.subject], numbers[reading.other]])
        bundles[first, second].append(reading)
    points = _packed(len(entries), sorted(bundles))
    nodes = {entry: _node(entry, points[number]) for entry, number in numbers.items()}
    arcs = list(_arcs([bundles[pair] for pair in sorted(bundles)], nodes))
    return Graph(
        _view_box(list(points.values())), [*nodes.values()], arcs, len(readings) - len(drawn)
    )


def _name(entry: Entry) -> tuple[str, str]:
    return entry.title.lower(), entry.uid


def _packed(count: int, edges: list[tuple[int, int]]) -> dict[int, complex]:
    """Each connected part is laid out alone, and the parts fill rows."""
    placed: dict[int, complex] = {}
    corner, bottom, widest = 0j, 0.0, _STEP.real * max(3, 1.1 * count**0.5)
    for group in components(count, edges):
        inside = tuple((group.index(a), group.index(b)) for a, b in edges if a in group)
        points = [
            complex(p.real * _STEP.real, p.imag * _STEP.imag) for p in lay_out(len(group), inside)
        ]
        low, size = _bounds(points)
        widest = max(widest, size.real)
        if corner.real and corner.real + size.real > widest:
            corner = complex(0, bottom + 0.7 * _STEP.imag)
        placed |= {node: corner + point - low for node, point in zip(group, points, strict=True)}
        bottom = max(bottom, corner.imag + size.imag)
        corner += size.real + 0.9 * _STEP.real
    return placed


def _bounds(points: list[complex]) -> tuple[complex, complex]:
    across, down = [p.real for p in points], [p.imag for p in points]
    low = complex(min(across), min(down))
    return low, complex(max(across), max(down)) - low


def _view_box(points: list[complex]) -> str:
    low, size = _bounds(points)
    padded = size + 2 * _MARGIN
    frame = complex(max(padded.real, _SMALLEST.real), max(padded.imag, _SMALLEST.imag))
    return f"{_spelt(low + (size - frame) / 2)} {_spelt(frame)}"


def _node(entry: Entry, centre: complex) -> Node:
    lines = textwrap.wrap(entry.title, _LINE_LETTERS, max_lines=3, placeholder="…")
    top = 5 - _LINE * (len(lines) - 1) // 2
    box = Box(centre, _LETTER * max(map(len, lines)) + 22, _LINE * len(lines) + 15)
    return Node(entry, [(top + _LINE * number, line) for number, line in enumerate(lines)], box)


def _arcs(bundles: list[list[Reading]], nodes: dict[Entry, Node]) -> Iterator[Arc]:
    """Several relations between one pair bow apart, and each label looks for a clear spot."""
    taken = [node.box for node in nodes.values()]
    for bundle in bundles:
        span = nodes[bundle[0].other].box.centre - nodes[bundle[0].subject].box.centre
        for number, reading in enumerate(bundle):
            ends = nodes[reading.relation.source].box, nodes[reading.relation.target].box
            bow = 1j * span / abs(span) * _BOW * 1.5 * (number - (len(bundle) - 1) / 2)
            curve = _clear_curve(*ends, bow)
            words = _words(reading)
            spots = (curve[round(at * (len(curve) - 1))] for at in (0.5, 0.4, 0.6, 0.3, 0.7))
            boxes = [Box(spot, 7.2 * len(words) + 8, 18) for spot in spots]
            taken.append(min(boxes, key=lambda box: sum(map(box.overlap, taken))))
            start, middle, end = curve[0], curve[len(curve) // 2], curve[-1]
            handle = 2 * middle - (start + end) / 2
            yield Arc(reading, f"M{_spelt(start)}Q{_spelt(handle)} {_spelt(end)}", words, taken[-1])


def _words(reading: Reading) -> str:
    relation = reading.relation
    remarks = ", ".join(filter(None, ["secret" * relation.is_secret, reading.tense]))
    return relation.kind_info.forward + (f" ({remarks})" if remarks else "")


def _clear_curve(source: Box, target: Box, bow: complex) -> list[complex]:
    """Points along a curve from one box to the other, without those inside either."""
    start, end = source.centre, target.centre
    steps = (number / 80 for number in range(81))
    curve = [start + (end - start) * at + 2 * at * (1 - at) * bow for at in steps]
    return [p for p in curve if not (source.holds(p, 2) or target.holds(p, 3))] or curve


def _spelt(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"
