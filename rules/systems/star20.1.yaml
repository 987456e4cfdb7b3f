id: star20.1
name: Star20.1
description: Roll a d20 at or under your attribute plus your rank.
given: The dice.
house: The target and the quality.

rolls:
  roll: 1d20

formulas:
  target: attribute + rank + modifier + effort

outcomes:
  - key: success
    when: roll <= target
    success: true
    quality: 10 + 2 * (target - roll)
  - key: failure
