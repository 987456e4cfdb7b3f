"""The tree that an expression is parsed into."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.dice._die import Die
from rules.dice._modifiers import Action, Rule
from rules.dice._operators import COMPARISONS, Exact


@dataclass(frozen=True)
class Number:
    value: Exact


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Prefix:
    symbol: str
    operand: Node


@dataclass(frozen=True)
class Chain:
    """Operators of equal rank, applied from the left. Flat, so a long sum is not a deep tree."""

    first: Node
    steps: tuple[tuple[str, Node], ...]


@dataclass(frozen=True)
class Call:
    function: str
    arguments: tuple[Node, ...]


@dataclass(frozen=True)
class Logic:
    word: str
    operands: tuple[Node, ...]


@dataclass(frozen=True)
class If:
    condition: Node
    then: Node
    otherwise: Node


@dataclass(frozen=True)
class Inspection:
    """A question about the dice of a named roll: `highest`, `lowest`, or `count` of a face."""

    function: str
    roll: str
    face: Node


@dataclass(frozen=True)
class Modifier:
    action: Action
    comparison: str
    operand: Node | None
    spelling: str = field(compare=False)
    position: int = field(compare=False)


@dataclass(frozen=True)
class Pool:
    """Dice of one kind with their modifiers. `die` is a node when its sides are worked out."""

    count: Node
    die: Die | Node
    modifiers: tuple[Modifier, ...]
    label: str
    position: int = field(compare=False)


@dataclass(frozen=True)
class Group:
    members: tuple[Node, ...]
    selections: tuple[Rule, ...]


@dataclass(frozen=True)
class Labelled:
    operand: Node
    label: str


Node = Number | Name | Prefix | Chain | Call | Logic | If | Inspection | Pool | Group | Labelled


def children(node: Node) -> tuple[Node, ...]:
    """The nodes directly inside this one, in the order that they are worked out."""
    match node:
        case Number() | Name():
            return ()
        case Prefix(operand=only) | Labelled(operand=only) | Inspection(face=only):
            return (only,)
        case Chain(first, steps):
            return (first, *(operand for _, operand in steps))
        case Call(arguments=parts) | Logic(operands=parts) | Group(members=parts):
            return parts
        case If(condition, then, otherwise):
            return (condition, then, otherwise)
        case Pool(count, die, modifiers):
            sides = () if isinstance(die, Die) else (die,)
            return (count, *sides, *(each.operand for each in modifiers if each.operand))


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(children(node))


def depth(node: Node) -> int:
    return 1 + max(map(depth, children(node)), default=0)


def is_constant(node: Node) -> bool:
    return not any(isinstance(part, Pool | Name | Inspection) for part in walk(node))


def is_comparison(node: Node) -> bool:
    return isinstance(node, Chain) and node.steps[0][0] in COMPARISONS
