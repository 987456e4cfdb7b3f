id: star20.2
name: Star20.2
description: Roll 2d10 at or under your attribute plus your rank.
given: The dice.
house: The target and the quality.

rolls:
  roll: 2d10

formulas:
  target: attribute + rank + modifier + effort

outcomes:
  - key: success
    when: roll <= target
    success: true
    quality: 10 + 2 * (target - roll)
  - key: failure
