id: under-3d6
name: Under 3d6
description: >-
  Roll 3d6 at or under your skill. A 3 or 4 is a critical, 17 fails, and 18 is a botch.
house: All of it.

inputs:
  skill: {label: Skill}

rolls:
  roll: 3d6

formulas:
  target: skill + modifier + effort
  margin: max(0, target - roll)

outcomes:
  - key: critical
    label: Critical success
    when: roll <= 4
    success: true
    quality: 10 + 2 * margin
  - key: botch
    when: roll == 18
  - key: success
    when: roll <= min(target, 16)
    success: true
    quality: 10 + 2 * margin
  - key: failure
