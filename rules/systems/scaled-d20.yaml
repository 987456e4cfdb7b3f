id: scaled-d20
name: Scaled d20
description: >-
  Roll a d20 at or under your skill. Each point of modifier is 5% of the skill, and an easy task
  needs no roll.
given: All but rounding, effort and quality.
house: Rounding, effort and quality.

inputs:
  skill: {label: Skill}
  auto: {label: Automatic at skill, default: 0, minimum: 0}

rolls:
  roll: d20

formulas:
  automatic: auto > 0 and skill >= auto
  target: round(skill * (20 + modifier + effort) / 20)

outcomes:
  - key: success
    when: automatic or roll <= target
    success: true
    quality: if(automatic, 10, 10 + 2 * (target - roll))
  - key: failure
