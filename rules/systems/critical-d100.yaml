id: critical-d100
name: Critical d100
description: >-
  Roll d100 at or under your skill. A roll that ends in 0 or 5 is a critical if it passes, and a
  botch if not.
given: All but effort and quality.
house: Effort and quality.

inputs:
  skill: {label: Skill}
  penalty: {label: Penalty, default: 0}
  trained: {label: Trained, default: 1, minimum: 0, maximum: 1}

rolls:
  roll: d100

formulas:
  target: skill + modifier + 5 * effort - penalty
  passes: roll <= min(target, 95) or (roll <= 5 and trained)
  extreme: mod(roll, 5) == 0

outcomes:
  - key: critical
    label: Critical success
    when: passes and extreme
    success: true
    quality: 20
  - key: botch
    when: extreme
  - key: success
    when: passes
    success: true
    quality: 10
  - key: failure
