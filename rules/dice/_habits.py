"""Notation from other dice rollers that Muster does not read, and what to write instead."""

from rules.dice._scanner import token

ADVICE = {
    token(r"\[\[|\]\]"): "Leave out the double square brackets, or use round ones.",
    token(r"\[(?!.*\])"): "Close the label with ]",
    token(r"\?\{"): "Write the number itself, or a value from a sheet such as @Strength.",
    token(r"(?<==)[<>]"): "Write the = last, as in >= or <=.",
    token(r"\^|(?<=\*)\*"): "There are no powers. Multiply with *.",
    token(r"%"): "For a remainder, write mod(a, b). For percentile dice, write d%.",
    # Ignoring /gmroll, as /roll is ignored, would show everyone a roll that was meant to be secret.
    token(r"^\s*[/!][a-z]+"): "Leave out this command, and write only the dice.",
}
