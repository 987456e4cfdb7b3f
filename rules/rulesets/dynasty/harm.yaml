harm:
  kind: constitution
  endurance: health
  unarmed: {name: Bare hands, skill: brawling, damage: "max(1, 1d3 + bonus.strength)", lethal_percent: 25}
  dodge: {skill: athletics}
  first_aid: {skill: herbs}
  treatment: {skill: physic}
  repair: {skill: carpentry}
  hazards:
    fall: {name: Fall, unit: feet, damage: (ceil(size / 10))d6}
    fire: {name: Fire, unit: rounds in the flames, damage: (size)d4, blow: fire}
    poison: {name: Poison, unit: doses, damage: (2 * size)d6, inward: true}
  levels: {scale_percent: 150}
