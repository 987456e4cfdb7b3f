id: starbalance
name: StarBalance
description: >-
  Add one die to your rank and bonus, take another off, and reach the difficulty. A larger die
  leaves more to luck.
given: Bonus + rank + (dX − dX).
house: The default die, the difficulty and the quality.

inputs:
  difficulty: {label: Difficulty, default: 2}
  die: {label: Sides of each die, default: 6, minimum: 1, maximum: 100}

rolls:
  roll: d(die) - d(die)

formulas:
  edge: rank + bonus + modifier + effort
  total: edge + roll

outcomes:
  - key: success
    when: total >= difficulty
    success: true
    quality: 10 + 3 * (total - difficulty)
  - key: failure
