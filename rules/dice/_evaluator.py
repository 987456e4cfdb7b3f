"""Turns a tree into a function, once, so that rolling it again does no deciding."""

from collections.abc import Callable
from functools import reduce, singledispatch

from rules.dice._die import Die
from rules.dice._hand import Hand
from rules.dice._limits import MAX_DICE, MAX_DICE_WITH_EXTRAS
from rules.dice._names import Names, Question, number_named, roll_named
from rules.dice._operators import FOLDS, ONE_NUMBER_FUNCTIONS, OPERATORS, PREFIXES, Exact
from rules.dice._plan import Plan, make_plan, too_many_dice
from rules.dice._sources import Draw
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
    Pool,
    Prefix,
    children,
    is_constant,
)
from rules.errors import RulesError


def _no_dice(die: Die, count: int) -> list[int]:
    raise RulesError("Dice cannot be rolled here. Use numbers and names only.")


class Evaluation:
    """What one evaluation is given, and what it has rolled and looked up so far."""

    __slots__ = ("draw", "first_dice", "hands", "looked_up", "names", "room")

    def __init__(self, names: Names, draw: Draw = _no_dice) -> None:
        self.names = names
        self.draw = draw
        self.hands: list[Hand] = []
        self.looked_up: dict[str, Exact] = {}
        self.first_dice = 0
        self.room = MAX_DICE_WITH_EXTRAS


Evaluate = Callable[[Evaluation], Exact]


def constant_value(node: Node) -> Exact | None:
    """What a node works out to, if no name or roll has a say in it."""
    return evaluator(node)(Evaluation({})) if is_constant(node) else None


def fixed_plan(pool: Pool) -> Plan | None:
    """The pool's plan, if no name or other roll has a say in it."""
    parts = children(pool)
    if not all(map(is_constant, parts)):
        return None
    return make_plan(pool, [evaluator(part)(Evaluation({})) for part in parts])


@singledispatch
def evaluator(node: Node) -> Evaluate:
    raise TypeError(f"{node!r} is not part of an expression")


@evaluator.register
def _number(node: Number) -> Evaluate:
    value = node.value
    return lambda _: value


@evaluator.register
def _name(node: Name) -> Evaluate:
    def evaluate(evaluation: Evaluation) -> Exact:
        value = evaluation.looked_up[node.name] = number_named(node.name, evaluation.names)
        return value

    return evaluate


@evaluator.register
def _labelled(node: Labelled) -> Evaluate:
    return evaluator(node.operand)


@evaluator.register
def _prefix(node: Prefix) -> Evaluate:
    apply, operand = PREFIXES[node.symbol], evaluator(node.operand)
    return lambda evaluation: apply(operand(evaluation))


@evaluator.register
def _chain(node: Chain) -> Evaluate:
    first = evaluator(node.first)
    steps = [(OPERATORS[symbol], evaluator(operand)) for symbol, operand in node.steps]
    if len(steps) == 1:  # Most chains have one operator, and a loop would double its cost.
        [(combine, second)] = steps
        return lambda evaluation: combine(first(evaluation), second(evaluation))

    def evaluate(evaluation: Evaluation) -> Exact:
        value = first(evaluation)
        for apply, operand in steps:
            value = apply(value, operand(evaluation))
        return value

    return evaluate


@evaluator.register
def _call(node: Call) -> Evaluate:
    arguments = [evaluator(argument) for argument in node.arguments]
    if node.function in FOLDS:
        combine = FOLDS[node.function].combine
        return lambda evaluation: reduce(combine, [each(evaluation) for each in arguments])
    apply = ONE_NUMBER_FUNCTIONS[node.function]
    return lambda evaluation: apply(arguments[0](evaluation))


@evaluator.register
def _logic(node: Logic) -> Evaluate:
    operands = [evaluator(operand) for operand in node.operands]
    holds = all if node.word == "and" else any
    return lambda evaluation: int(holds(operand(evaluation) for operand in operands))


@evaluator.register
def _if(node: If) -> Evaluate:
    condition, then, otherwise = map(evaluator, children(node))
    return lambda evaluation: (then if condition(evaluation) else otherwise)(evaluation)


@evaluator.register
def _inspection(node: Inspection) -> Evaluate:
    face = evaluator(node.face)

    def evaluate(evaluation: Evaluation) -> Exact:
        roll = roll_named(node.roll, evaluation.names)
        return roll.answer(Question(node.function, face(evaluation)))

    return evaluate


@evaluator.register
def _pool(node: Pool) -> Evaluate:
    fixed = fixed_plan(node)
    parts = [evaluator(part) for part in children(node)]

    def evaluate(evaluation: Evaluation) -> Exact:
        plan = fixed or make_plan(node, [part(evaluation) for part in parts])
        evaluation.first_dice += plan.count
        if evaluation.first_dice > MAX_DICE:
            raise too_many_dice(node.position)
        hand = Hand(plan, evaluation.draw, evaluation.room)
        evaluation.room -= len(hand.faces)
        evaluation.hands.append(hand)
        return hand.total

    return evaluate


@evaluator.register
def _group(node: Group) -> Evaluate:
    members = [evaluator(member) for member in node.members]

    def evaluate(evaluation: Evaluation) -> Exact:
        totals, hands = [], []
        for member in members:
            start = len(evaluation.hands)
            totals.append(member(evaluation))
            hands.append(evaluation.hands[start:])
        kept = sorted(range(len(members)), key=totals.__getitem__)
        for selection in node.selections:
            kept = kept[selection.kept]
        for dropped in set(range(len(members))).difference(kept):
            for hand in hands[dropped]:
                hand.discard()
        return sum(totals[place] for place in kept)

    return evaluate
