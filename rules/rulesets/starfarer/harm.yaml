harm:
  kind: constitution
  endurance: endurance + 3
  unarmed: {name: Bare hands, skill: brawl, lethal_percent: 25}
  dodge: {skill: acrobatics}
  first_aid: {skill: first_aid}
  treatment: {skill: medicine}
  repair: {skill: repair}
  hazards:
    fall: {name: Fall, unit: metres, damage: (size)d6}
    fire: {name: Fire, unit: rounds in the flames, damage: (size)d10, blow: fire}
    poison: {name: Poison, unit: doses, damage: (2 * size)d10, inward: true}
    vacuum: {name: Vacuum, unit: rounds unsuited, damage: (size)d10, inward: true}
  constitution:
    name: Constitution
    description: Damage is the hit's quality plus the weapon's bonus, and comes off Constitution.
    given: true
    damage: quality + weapon
    mooks: {killed_by: 60, dropped_by: 35, wounds: 3}
  wounds: {scale_percent: 45}
  levels: {scale_percent: 250}
