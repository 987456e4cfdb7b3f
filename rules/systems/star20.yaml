id: star20
name: Star20
description: Roll 4d6 − 4 at or under your attribute plus your rank.
given: The dice.
house: The target and the quality.

rolls:
  roll: 4d6 - 4

formulas:
  target: attribute + rank + modifier + effort

outcomes:
  - key: success
    when: roll <= target
    success: true
    quality: 10 + 2 * (target - roll)
  - key: failure
