from rules.errors import RulesError


class NotationError(RulesError):
    """A mistake at one place in an expression. `position` counts characters from 0."""

    position: int
    suggestion: str

    def __init__(self, problem: str, position: int, suggestion: str) -> None:
        super().__init__(problem, position, suggestion)
        self.problem = problem
        self.position = position
        self.suggestion = suggestion

    def __str__(self) -> str:
        return f"{self.problem} (at character {self.position + 1}). {self.suggestion}"


class DiceNeeded(RulesError):
    """The typed-in dice ran out. Roll these, add their faces to the list, and try again."""

    count: int
    faces: tuple[int, ...]

    def __init__(self, count: int, die: str, faces: tuple[int, ...]) -> None:
        super().__init__(count, die, faces)
        self.count = count
        self.die = die
        self.faces = faces

    @property
    def sides(self) -> int:
        return len(self.faces)

    @property
    def notation(self) -> str:
        return f"{self.count}{self.die}"

    def __str__(self) -> str:
        return f"More dice are needed: roll {self.notation} and add what you get."
