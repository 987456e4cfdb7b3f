id: starnova
name: StarNova
description: >-
  Roll a d6, and one more for each rank. Every six adds a die. Beat 9, and the total is the
  quality.
given: All of it.

rolls:
  pool: (size)d6!

formulas:
  size: rank + 1
  total: pool + bonus + modifier + effort

outcomes:
  - key: botch
    when: pool == size  # only all ones add up to so little
  - key: success
    when: total > 9
    success: true
    quality: total
  - key: failure
