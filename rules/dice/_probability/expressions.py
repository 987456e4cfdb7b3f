"""The odds of a whole expression: the evaluator's operators, applied to distributions."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from operator import itemgetter, neg
from typing import cast

from rules.dice._limits import MAX_DICE
from rules.dice._modifiers import EXPLOSIONS
from rules.dice._names import Names, Question, number_named, roll_named
from rules.dice._operators import FOLDS, ONE_NUMBER_FUNCTIONS, OPERATORS, PREFIXES, Exact
from rules.dice._plan import Plan, make_plan, too_many_dice
from rules.dice._probability.budget import Budget, TooMuchWork
from rules.dice._probability.distributions import added, combined, mapped, mixed
from rules.dice._probability.pools import pool_chances
from rules.dice._probability.tallies import Answers, Total, Values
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
    walk,
)

Distribution = dict[Exact, float]

_STEPS_PER_NODE = 50
_STEPS_PER_PLAN = 1_500
_STEPS_PER_QUOTIENT = 100


class Analysis:
    """Every die in an expression is rolled apart from the others, so parts simply combine."""

    def __init__(self, names: Names, budget: Budget) -> None:
        self.looked_up: dict[str, Exact] = {}
        self._names = names
        self._budget = budget
        self._most_dice: dict[int, int] = {}
        self._pool_total: int | None = None

    def totals(self, root: Node) -> dict[int, float]:
        exact = self._of(root)
        if set(map(type, exact)) == {int}:
            return cast(dict[int, float], exact)
        return mapped(exact, math.floor, self._budget)

    def totals_and_answers(
        self, root: Node, questions: Sequence[Question]
    ) -> dict[tuple[int, ...], float]:
        """The chance of each total together with the answers that its dice would give."""
        if not questions:
            return mapped(self.totals(root), lambda total: (total,), self._budget)
        pools = [node for node in walk(root) if isinstance(node, Pool)]
        if len(pools) != 1 or any(isinstance(node, If | Logic | Group) for node in walk(root)):
            raise TooMuchWork
        summaries = mixed(
            (
                (pool_chances(plan, Answers(self._budget, plan.score, questions)), chance)
                for plan, chance in self._plans(pools[0])
            ),
            self._budget,
        )

        def with_whole_total(summary: tuple[int, ...]) -> tuple[int, ...]:
            """Work out the rest of the expression, with the pool's total now known."""
            self._pool_total, *answers = summary or (0,) * (1 + len(questions))
            return (*self.totals(root), *answers)

        return mapped(summaries, with_whole_total, self._budget)

    def _of(self, node: Node) -> Distribution:
        self._budget.spend(_STEPS_PER_NODE)
        match node:
            case Number(value):
                return {value: 1.0}
            case Name(name):
                self.looked_up[name] = number_named(name, self._names)
                return {self.looked_up[name]: 1.0}
            case Pool():
                return self._pool(node)
            case Chain():
                return self._chain(node)
            case Group():
                return self._group(node)
            case If() | Logic():
                return self._branches(node)
            case _:
                return self._function(node)

    def _chain(self, node: Chain) -> Distribution:
        budget = self._budget
        left = self._of(node.first)
        for symbol, operand in node.steps:
            right = self._of(operand)
            if symbol in ("+", "-"):
                left = added(left, right if symbol == "+" else mapped(right, neg, budget), budget)
            else:
                steps = _STEPS_PER_QUOTIENT if symbol == "/" else 10
                left = combined(left, right, OPERATORS[symbol], budget, steps)
        return left

    def _function(self, node: Prefix | Call | Inspection | Labelled) -> Distribution:
        budget = self._budget
        parts = [self._of(part) for part in children(node)]
        match node:
            case Prefix(symbol):
                return mapped(parts[0], PREFIXES[symbol], budget)
            case Call(function) if function in FOLDS:
                combine = FOLDS[function].combine
                return reduce(lambda left, right: combined(left, right, combine, budget), parts)
            case Call(function):
                return mapped(parts[0], ONE_NUMBER_FUNCTIONS[function], budget)
            case Inspection(function, name):
                roll = roll_named(name, self._names)
                return mapped(parts[0], lambda face: roll.answer(Question(function, face)), budget)
            case _:
                return parts[0]

    def _branches(self, node: If | Logic) -> Distribution:
        """A branch that cannot be reached is not worked out, just as it would not be rolled."""
        if isinstance(node, If):
            truths = mapped(self._of(node.condition), bool, self._budget)
            branches = {True: node.then, False: node.otherwise}
            parts = [(self._of(branches[truth]), chance) for truth, chance in truths.items()]
            return mixed(parts, self._budget)
        decisive = node.word == "or"
        decided, undecided = 0.0, 1.0
        for operand in node.operands:
            if undecided:
                truths = mapped(self._of(operand), bool, self._budget)
                decided += undecided * truths.get(decisive, 0)
                undecided *= truths.get(not decisive, 0)
        results = [(int(decisive), decided), (int(not decisive), undecided)]
        return {result: chance for result, chance in results if chance}

    def _group(self, node: Group) -> Distribution:
        budget = self._budget
        members = [self._of(member) for member in node.members]
        if not node.selections:
            return reduce(lambda left, right: added(left, right, budget), members)
        tally = Values(budget, node.selections[0])
        totals = reduce(tally.merge, (mapped(member, tally.of, budget) for member in members))
        for selection in node.selections:
            totals = mapped(totals, itemgetter(selection.kept), budget)
        return mapped(totals, sum, budget)

    def _pool(self, node: Pool) -> Distribution:
        if self._pool_total is not None:
            return {self._pool_total: 1.0}
        parts = []
        for plan, chance in self._plans(node):
            endless = any(rule.action in EXPLOSIONS for rule in plan.steps)
            tally = Total(self._budget, plan.score, endless=endless)
            parts.append((pool_chances(plan, tally), chance))
        return cast(Distribution, parts[0][0] if len(parts) == 1 else mixed(parts, self._budget))

    def _plans(self, pool: Pool) -> Iterator[tuple[Plan, float]]:
        """Each way that the pool's count, sides and targets could come out."""
        parts = [self._of(part).items() for part in children(pool)]
        self._budget.spend(math.prod(map(len, parts)) * _STEPS_PER_PLAN * (1 + len(pool.modifiers)))
        for choice in product(*parts):
            numbers, chances = zip(*choice, strict=True)
            plan = make_plan(pool, numbers)
            self._most_dice[pool.position] = max(plan.count, self._most_dice.get(pool.position, 0))
            if sum(self._most_dice.values()) > MAX_DICE:
                raise too_many_dice(pool.position)
            yield plan, math.prod(chances)
