"""Says in words what an expression does, so that nobody has to trust the notation."""

from collections.abc import Mapping

from rules.dice._die import FATE, TENS_AND_UNITS, Die, numbered_die
from rules.dice._evaluator import Evaluation, evaluator
from rules.dice._modifiers import CLAMPS, ON_LOWEST_FACE, SCORING, SELECTIONS, Action
from rules.dice._operators import Exact
from rules.dice._printing import needs_brackets, number_notation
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
from rules.errors import RulesError

_OPERATORS = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    "//": "divided (rounding down) by",
    "<": "is below",
    "<=": "is at most",
    "==": "is exactly",
    "!=": "is not",
    ">=": "is at least",
    ">": "is above",
}
_FUNCTIONS = {
    "floor": "{} rounded down",
    "ceil": "{} rounded up",
    "round": "{} rounded to the nearest",
    "abs": "{} without its sign",
    "min": "the lowest of {}",
    "max": "the highest of {}",
    "mod": "the remainder from dividing {}",
    "highest": "the highest die of {}",
    "lowest": "the lowest die of {}",
}
_ACTIONS = {
    Action.KEEP_HIGHEST: "keep the highest {}",
    Action.KEEP_LOWEST: "keep the lowest {}",
    Action.DROP_HIGHEST: "drop the highest {}",
    Action.DROP_LOWEST: "drop the lowest {}",
    Action.EXPLODE: "add a die for each {}",
    Action.EXPLODE_ONCE: "add a die for each {} (once only)",
    Action.COMPOUND: "add another roll into each {}",
    Action.PENETRATE: "add a die worth 1 less for each {}",
    Action.REROLL: "reroll each {} until none is left",
    Action.REROLL_ONCE: "reroll each {} once",
    Action.RAISE_TO: "raise each die to at least {}",
    Action.LOWER_TO: "lower each die to at most {}",
    Action.COUNT: "count each {}",
    Action.COUNT_FAILURES: "count each {} as a failure",
    Action.DEDUCT: "take 1 off for each {}",
}
_TESTS = {
    "<": "die below {}",
    "<=": "{} or less",
    "==": "{}",
    ">=": "{} or more",
    ">": "die above {}",
}
_DIE_NOTES = {FATE: " (each −1, 0 or +1)", TENS_AND_UNITS: " (two d6 as tens and units)"}


def reading(root: Node, values: Mapping[str, Exact]) -> str:
    """`values` holds the names that are known, so that the words can give their numbers."""
    reader = _Reader(values)
    if isinstance(root, Chain) and is_comparison(root):
        [(symbol, target)] = root.steps
        return (
            f"{reader.read(root.first)}; succeed if that {_OPERATORS[symbol]} {reader.read(target)}"
        )
    return reader.read(root)


class _Reader:
    def __init__(self, values: Mapping[str, Exact]) -> None:
        self._values = values

    def read(self, node: Node) -> str:
        match node:
            case Number(value):
                return number_notation(value)
            case Name(name):
                return f"{name} ({self._values[name]})" if name in self._values else name
            case Labelled(operand, label):
                return f"{self._enclosed(operand)} [{label}]"
            case Pool():
                return self._pool(node)
            case Group(members, selections):
                steps = [_ACTIONS[rule.action].format(rule.number) for rule in selections]
                totals = _listed([self._enclosed(member) for member in members])
                return ", then ".join([f"total each of {totals}", *(steps or ["add them up"])])
            case Chain():
                return self._chain(node)
            case _:
                return self._function(node)

    def _chain(self, node: Chain) -> str:
        words = self._within(node.first, node) + ("," if _has_modifiers(node.first) else "")
        for symbol, operand in node.steps:
            # Without brackets, a later term's modifiers would seem to act on all that came before.
            term = (
                self._enclosed(operand) if _has_modifiers(operand) else self._within(operand, node)
            )
            words += f" {_OPERATORS[symbol]} {term.removeprefix('roll ')}"
        return words

    def _function(self, node: Prefix | Logic | If | Call | Inspection) -> str:
        parts = [self._enclosed(part) for part in children(node)]
        match node:
            case Prefix(symbol):
                return f"{'not' if symbol == 'not' else 'minus'} {parts[0]}"
            case Logic(word):
                return f" {word} ".join(parts)
            case If():
                return "if {} then {}, otherwise {}".format(*parts)
            case Inspection("count", roll):
                return f"how many dice of {roll} show {parts[0]}"
            case Inspection(function, roll):
                return _FUNCTIONS[function].format(roll)
            case _:
                arguments = " by ".join(parts) if node.function == "mod" else _listed(parts)
                return _FUNCTIONS[node.function].format(arguments)

    def _pool(self, pool: Pool) -> str:
        die = pool.die
        if not isinstance(die, Die) and isinstance(sides := self._value(die), int):
            die = numbered_die(sides)
        if isinstance(die, Die):
            kind = die.notation + _DIE_NOTES.get(die, "")
        else:
            kind = f"d{self._operand(die)}"
        label = f" [{pool.label}]" if pool.label else ""
        modifiers = sorted(pool.modifiers, key=lambda modifier: modifier.action in SCORING)
        steps = [self._modifier(modifier, die) for modifier in modifiers]
        return _listed([f"roll {self._operand(pool.count)}{kind}{label}", *steps])

    def _modifier(self, modifier: Modifier, die: Die | Node) -> str:
        action = modifier.action
        if modifier.operand:
            number = self._operand(modifier.operand)
        elif action in SELECTIONS:
            number = "1"
        elif isinstance(die, Die):
            number = str(die.faces[0 if action in ON_LOWEST_FACE else -1])
        else:
            number = "1" if action in ON_LOWEST_FACE else "highest face"
        if action not in SELECTIONS | CLAMPS:
            number = _TESTS[modifier.comparison].format(number)
        return _ACTIONS[action].format(number)

    def _operand(self, node: Node) -> str:
        value = self._value(node)
        return str(value) if isinstance(value, int) else f"({self.read(node)})"

    def _value(self, node: Node) -> Exact | None:
        try:
            return evaluator(node)(Evaluation(self._values))
        except RulesError:
            return None  # It needs dice, or a name whose value is not known yet.

    def _enclosed(self, node: Node) -> str:
        is_short = isinstance(node, Number | Name | Pool) and not _has_modifiers(node)
        return self.read(node) if is_short else f"({self.read(node)})"

    def _within(self, part: Node, whole: Chain) -> str:
        is_product_in_sum = isinstance(part, Chain) and not is_comparison(whole)
        if needs_brackets(part, whole) or is_product_in_sum or isinstance(part, Call | If | Group):
            return f"({self.read(part)})"
        return self.read(part)


def _has_modifiers(node: Node) -> bool:
    return isinstance(node, Pool) and bool(node.modifiers)


def _listed(phrases: list[str]) -> str:
    *rest, last = phrases
    return f"{', '.join(rest)} and {last}" if rest else last
