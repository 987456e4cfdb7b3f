id: starperc
name: StarPerc
description: Roll d100 at or under your chance. A second d100 says how well it went.
given: Percentile dice.
house: The chance and the quality.

rolls:
  roll: d100
  quality_roll: d100

formulas:
  edge: rank + bonus + modifier + effort
  chance: min(99, max(1, if(rank == 0, 10, 40) + 5 * edge))

outcomes:
  - key: success
    when: roll <= chance
    success: true
    quality: 5 + ceil(quality_roll / 5) + 2 * rank
  - key: failure
