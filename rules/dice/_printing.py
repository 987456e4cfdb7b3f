"""Writes a tree back out in the standard notation."""

from decimal import Context
from functools import singledispatch
from itertools import pairwise

from rules.dice._die import Die, numbered_die
from rules.dice._modifiers import EXPLOSIONS, Rule
from rules.dice._operators import Exact
from rules.dice._plan import Plan
from rules.dice._syntax import (
    Call,
    Chain,
    Group,
    If,
    Inspection,
    Labelled,
    Logic,
    Modifier,
    Name,
    Node,
    Number,
    Pool,
    Prefix,
    children,
    is_comparison,
)

_TERM = 7


def plan_notation(plan: Plan) -> str:
    rules = _joined([_rule_notation(rule, plan.die) for rule in plan.rules])
    return f"{plan.count}{plan.die.notation}{rules}"


def number_notation(number: Exact) -> str:
    return f"{Context(prec=100).divide(number.numerator, number.denominator):f}"


def needs_brackets(part: Node, whole: Node) -> bool:
    return _tightness(part) <= _tightness(whole) < _TERM


def _tightness(node: Node) -> int:
    match node:
        case Logic(word):
            return 1 if word == "or" else 2
        case Prefix(symbol):
            return 3 if symbol == "not" else 6
        case Chain() if is_comparison(node):
            return 3
        case Chain(_, steps):
            return 4 if steps[0][0] in ("+", "-") else 5
    return _TERM


@singledispatch
def notation(node: Node) -> str:
    raise TypeError(f"{node!r} is not part of an expression")


@notation.register
def _number(node: Number) -> str:
    return number_notation(node.value)


@notation.register
def _name(node: Name) -> str:
    return f"@{{{node.name}}}"


@notation.register
def _labelled(node: Labelled) -> str:
    return f"{_operand(node.operand)}[{node.label}]"


@notation.register
def _prefix(node: Prefix) -> str:
    return ("not " if node.symbol == "not" else "-") + _within(node.operand, node)


@notation.register
def _chain(node: Chain) -> str:
    steps = (f" {symbol} {_within(operand, node)}" for symbol, operand in node.steps)
    return _within(node.first, node) + "".join(steps)


@notation.register
def _logic(node: Logic) -> str:
    return f" {node.word} ".join(_within(operand, node) for operand in node.operands)


@notation.register
def _call(node: Call | If) -> str:
    function = node.function if isinstance(node, Call) else "if"
    return f"{function}({', '.join(map(notation, children(node)))})"


@notation.register
def _inspection(node: Inspection) -> str:
    face = f", {notation(node.face)}" if node.function == "count" else ""
    return f"{node.function}({notation(Name(node.roll))}{face})"


@notation.register
def _group(node: Group) -> str:
    selections = "".join(f"{rule.action}{rule.number}" for rule in node.selections)
    return f"{{{', '.join(map(notation, node.members))}}}{selections}"


@notation.register
def _pool(node: Pool) -> str:
    match node.die:
        case Die():
            text = node.die.notation
        case Number(int(sides)):
            text = numbered_die(sides).notation
        case sides_formula:
            text = f"d({notation(sides_formula)})"
    text += _joined([_modifier_notation(modifier) for modifier in node.modifiers])
    return _operand(node.count) + text + (f"[{node.label}]" if node.label else "")


def _joined(modifiers: list[str]) -> str:
    """Respell a `!` or an `r` that would run into the next one, and read as `!!` or `rr`."""
    respellings = {"!": "x", "r": "rr"}
    return "".join(
        respellings.get(modifier, modifier) if following.startswith(modifier) else modifier
        for modifier, following in pairwise([*modifiers, ""])
    )


def _modifier_notation(modifier: Modifier) -> str:
    if modifier.operand is None:
        return modifier.action
    return modifier.action + _test(modifier.comparison) + _operand(modifier.operand)


def _rule_notation(rule: Rule, die: Die) -> str:
    if rule.action in EXPLOSIONS and (rule.comparison, rule.number) == ("==", die.faces[-1]):
        return rule.action
    is_plain = isinstance(rule.number, int) and rule.number >= 0
    number = f"{rule.number}" if is_plain else f"({rule.number})"
    return f"{rule.action}{_test(rule.comparison)}{number}"


def _test(comparison: str) -> str:
    return "" if comparison == "==" else comparison


def _operand(node: Node) -> str:
    is_plain = isinstance(node, Number) and isinstance(node.value, int) and node.value >= 0
    return notation(node) if is_plain else f"({notation(node)})"


def _within(part: Node, whole: Node) -> str:
    return f"({notation(part)})" if needs_brackets(part, whole) else notation(part)
