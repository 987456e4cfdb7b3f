harm:
  kind: levels
  endurance: round((constitution + willpower) / 2)
  unarmed: {name: Bare hands, skill: brawling, damage: ceil(strength / 2), lethal_percent: 0}
  dodge: {skill: dodge}
  first_aid: {skill: first_aid}
  treatment: {skill: medicine}
  repair: {skill: mechanics}
  locations:
    head: {name: Head, part: head, weight: 2}
    chest: {name: Chest, part: body, weight: 5, hinders: [physical, shooting]}
    abdomen: {name: Abdomen, part: body, weight: 4, hinders: [physical]}
    arms: {name: Arm, part: limb, weight: 4, hinders: [melee, shooting, craft, healing, throwing, climbing, hauling, swimming, pilfering]}
    legs: {name: Leg, part: limb, weight: 5, hinders: [dodge, running, climbing, hauling, swimming, stealth, riding]}
  hazards:
    fall: {name: Fall, unit: metres, damage: 3 * size}
    fire: {name: Fire, unit: turns in the flames, damage: 8 * size, blow: fire}
    poison: {name: Poison, unit: doses, damage: 12 * size, inward: true}
    glow: {name: The glow, unit: hours, damage: 4 * size, inward: true}
  levels: {penalty: level}
  constitution: {damage: weapon + 1d6 - 3, scale_percent: 60}
  wounds: {scale_percent: 40, penalty: floor(injury / 5)}
