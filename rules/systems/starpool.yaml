id: starpool
name: StarPool
description: >-
  Roll a d20, and one more for each rank. Each die at or under your attribute is a hit, and one
  hit succeeds.
given: The pool of dice, rolled under.
house: How modifiers and effort apply, and the quality.

rolls:
  hits: (rank + 1)d20cs<=(target)

formulas:
  target: attribute + modifier + effort

outcomes:
  - key: success
    when: hits >= 1
    success: true
    quality: 10 * hits
  - key: failure
