"""Reads an expression into a tree, by recursive descent from the loosest operator down."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from rules.dice._errors import NotationError
from rules.dice._evaluator import constant_value
from rules.dice._habits import ADVICE
from rules.dice._limits import MAX_LENGTH, MAX_NUMBER
from rules.dice._operators import FOLDS, ONE_NUMBER_FUNCTIONS, bounded
from rules.dice._pool_parser import MODIFIER_WORD, PoolParser
from rules.dice._scanner import Scanner, standard_comparison, token
from rules.dice._syntax import (
    Call,
    Chain,
    Group,
    If,
    Inspection,
    Labelled,
    Logic,
    Name,
    Node,
    Number,
    Prefix,
)


class Dialect(Enum):
    """A player's stray words are a comment. A ruleset's are names and logic."""

    DICE_BOX = "dice box"
    RULESET = "ruleset"


class Parsed(NamedTuple):
    root: Node
    expression: str
    comment: str


_HABIT = token(r"[/!]r(?:oll)?(?![a-z])")
_OR, _AND, _NOT = token(r"or\b"), token(r"and\b"), token(r"not\b")
_COMPARISON = token(r"[<>=!]=|[<>=≤≥≠]")
_SIGN = token(r"[-+]")
_PRODUCT = token(r"//|[*/]|(?<=\s)x(?=\s)")
_NUMBER = token(r"[0-9]*\.[0-9]+|[0-9]+")
_WORD = token(r"[^\W\d]\w*(?:\.\w+)*")
_COMMENT = token(rf"{_WORD.pattern}|[\"'“”‘’„«]")
_SHEET_NAME = token(rf"@(?:\{{\s*[^{{}}\s][^{{}}]*\}}|{_WORD.pattern})")
# After a count, any d starts dice. Without one, `die` and `defence` must stay words.
_D = token(r"d")
_D_WITH_SIDES = token(r"d(?=[0-9%({@]|f(?![a-z_.])|f(?:k[hl]|[rx]o?|c[sf])(?![a-z_.]))")
_LONE_DIE = token(r"d[0-9]+\b")
_OPEN, _OPEN_GROUP, _COMMA, _HASH = token(r"\("), token(r"\{"), token(r","), token(r"#")
_CLOSERS = {")": token(r"\)"), "}": token(r"\}")}
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")

_STANDARD_SYMBOLS = {"x": "*", "X": "*"}
_ARGUMENT_COUNTS = dict.fromkeys(ONE_NUMBER_FUNCTIONS, 1) | dict.fromkeys(FOLDS, 2)
_RULESET_ARGUMENT_COUNTS = _ARGUMENT_COUNTS | {"if": 3, "highest": 1, "lowest": 1, "count": 2}


def parse(text: str, dialect: Dialect) -> Parsed:
    if len(text) > MAX_LENGTH:
        problem = f"This goes past the limit of {MAX_LENGTH:,} characters"
        raise NotationError(problem, MAX_LENGTH, "Shorten it.")
    if unprintable := _UNPRINTABLE.search(text):
        raise NotationError("This character cannot be shown", unprintable.start(), "Remove it.")
    return _Parser(text, dialect).parse()


class _Parser:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self._scanner = Scanner(text)
        self._pools = PoolParser(self._scanner, self._operand)
        self._in_ruleset = dialect is Dialect.RULESET

    def parse(self) -> Parsed:
        scanner = self._scanner
        if not self._in_ruleset:
            scanner.take(_HABIT)
        start = scanner.position
        root = self._expression()
        return Parsed(root, scanner.typed[start : scanner.position].strip(), self._comment())

    def _comment(self) -> str:
        scanner = self._scanner
        scanner.skip_spaces()
        if not scanner.rest or scanner.attached(_HASH):
            return scanner.rest.strip()
        if self._in_ruleset or not scanner.sees(_COMMENT) or scanner.sees(MODIFIER_WORD):
            raise self._unexpected("Put + or another operator before it, or # to start a comment.")
        return scanner.rest.strip()

    def _expression(self) -> Node:
        if not self._in_ruleset:
            return self._comparison()
        return self._logic("or", _OR, lambda: self._logic("and", _AND, self._negation))

    def _logic(self, word: str, pattern: re.Pattern[str], read: Callable[[], Node]) -> Node:
        operands = [read()]
        while self._scanner.take(pattern):
            operands.append(read())
        return Logic(word, tuple(operands)) if operands[1:] else operands[0]

    def _negation(self) -> Node:
        if not self._scanner.take(_NOT):
            return self._comparison()
        with self._scanner.nested():
            return Prefix("not", self._negation())

    def _comparison(self) -> Node:
        left = self._sum()
        symbol = self._scanner.take(_COMPARISON)
        if not symbol:
            return left
        comparison = Chain(left, ((standard_comparison(symbol), self._sum()),))
        if extra := self._scanner.take(_COMPARISON):
            raise self._scanner.error(
                "Comparisons cannot be chained",
                "Compare two things at a time.",
                at=self._scanner.position - len(extra),
            )
        return comparison

    def _sum(self) -> Node:
        return self._chain(_SIGN, lambda: self._chain(_PRODUCT, self._signed))

    def _chain(self, operators: re.Pattern[str], read: Callable[[], Node]) -> Node:
        first, steps = read(), []
        while symbol := self._scanner.take(operators):
            start = self._scanner.position
            operand = read()
            if symbol in ("/", "//"):
                self._refuse_zero(operand, start)
            steps.append((_STANDARD_SYMBOLS.get(symbol, symbol), operand))
        return Chain(first, tuple(steps)) if steps else first

    def _refuse_zero(self, divisor: Node, start: int) -> None:
        if constant_value(divisor) == 0:
            raise self._scanner.error("This divides by zero", "Use another number.", at=start)

    def _signed(self) -> Node:
        negative = False
        while sign := self._scanner.take(_SIGN):
            negative ^= sign == "-"
        term = self._term()
        if label := self._pools.label():
            term = Labelled(term, label)
        return Prefix("-", term) if negative else term

    def _term(self) -> Node:
        scanner = self._scanner
        scanner.skip_spaces()
        start = scanner.position
        if scanner.attached(_D_WITH_SIDES):
            return self._pools.pool(Number(1), start)
        if scanner.attached(_OPEN_GROUP):
            return Group(self._list_until("}"), self._pools.selections())
        operand = self._operand()
        if scanner.attached(_D):
            return self._pools.pool(operand, start)
        return operand

    def _operand(self) -> Node:
        scanner = self._scanner
        scanner.skip_spaces()
        start = scanner.position
        if digits := scanner.attached(_NUMBER):
            if Fraction(digits) > MAX_NUMBER:
                problem = f"This number is past the limit of {MAX_NUMBER:,}"
                raise scanner.error(problem, "Use a smaller one.", at=start)
            return Number(bounded(Fraction(digits)))
        if scanner.attached(_OPEN):
            with scanner.nested():
                inside = self._expression()
            self._close(")")
            return inside
        if name := scanner.attached(_SHEET_NAME):
            return Name(scanner.just_taken(name)[1:].strip("{}").strip())
        if word := scanner.attached(_WORD):
            return self._call(word, start) if scanner.take(_OPEN) else self._name(word, start)
        if not scanner.typed.strip():
            raise scanner.error("There is nothing to roll", "Try 2d6+1.")
        if not scanner.rest:
            raise scanner.error("This ends too soon", "Finish it with a number or dice.")
        raise self._unexpected("A number or dice should come here.")

    def _name(self, word: str, start: int) -> Name:
        if word.lower() in ("and", "or", "not"):
            raise self._scanner.error(
                f"“{word}” is out of place", "A number or dice should come here.", at=start
            )
        if not self._in_ruleset and word.lower() == "d":
            raise self._scanner.error("This die has no sides", "Write them after it, as in d20.")
        if not self._in_ruleset:
            raise self._scanner.error(
                f"“{word}” is not dice or a number",
                f"For a value from a sheet, write @{word}. For a comment, put # before it.",
                at=start,
            )
        return Name(word)

    def _call(self, word: str, start: int) -> Node:
        function = word.lower()
        arguments = self._arguments(function, start)
        match function, arguments:
            case "if", (condition, then, otherwise):
                return If(condition, then, otherwise)
            case "highest" | "lowest" | "count", (Name(roll), *face):
                return Inspection(function, roll, face[0] if face else Number(0))
            case "highest" | "lowest" | "count", _:
                raise self._scanner.error(
                    f"{function} needs the name of a roll",
                    "Write it like highest(pool) or count(pool, 6).",
                    at=start,
                )
            case "mod", (_, divisor):
                self._refuse_zero(divisor, start)
        return Call(function, arguments)

    def _arguments(self, function: str, start: int) -> tuple[Node, ...]:
        counts = _RULESET_ARGUMENT_COUNTS if self._in_ruleset else _ARGUMENT_COUNTS
        if function not in counts:
            choices = ", ".join(get_close_matches(function, counts) or counts)
            problem = f"There is no function “{function}”"
            raise self._scanner.error(problem, f"Try {choices}.", at=start)
        arguments = self._list_until(")")
        takes_any_number = function in FOLDS and FOLDS[function].takes_any_number
        if len(arguments) != counts[function] and not takes_any_number:
            example = ", ".join("abc"[: counts[function]])
            problem = f"{function} has the wrong number of values"
            raise self._scanner.error(problem, f"Write {function}({example}).", at=start)
        return arguments

    def _list_until(self, closer: str) -> tuple[Node, ...]:
        with self._scanner.nested():
            items = [self._expression()]
            while self._scanner.take(_COMMA):
                items.append(self._expression())
        self._close(closer)
        return tuple(items)

    def _close(self, closer: str) -> None:
        scanner = self._scanner
        scanner.skip_spaces()
        if not scanner.rest:
            raise scanner.error("A bracket is left open", f"Close it with {closer}")
        if not scanner.attached(_CLOSERS[closer]):
            raise self._unexpected(f"An operator or {closer} should come here.")

    def _unexpected(self, suggestion: str) -> NotationError:
        scanner = self._scanner
        start = scanner.position
        if number := scanner.attached(_NUMBER):
            suggestion = "Put + or another operator before it, or remove the space."
            return scanner.error(f"{number} is not joined to anything", suggestion, at=start)
        if dice := scanner.attached(_LONE_DIE):
            suggestion = "Put + before it, or remove the space after its count."
            return scanner.error(f"{dice} is not joined to anything", suggestion, at=start)
        if modifier := scanner.attached(MODIFIER_WORD):
            is_times = modifier[0] in "xX"
            suggestion = "Did you mean * ?" if is_times else "Move it, or put + or # before it."
            return scanner.error(f"“{modifier}” must come right after dice", suggestion, at=start)
        if not scanner.rest[0].isprintable():
            return scanner.error("There is an invisible character here", "Delete it.")
        suggestion = next((say for habit, say in ADVICE.items() if scanner.sees(habit)), suggestion)
        found = scanner.attached(_WORD) or scanner.rest[0]
        return scanner.error(f"“{found}” is out of place", suggestion, at=start)
