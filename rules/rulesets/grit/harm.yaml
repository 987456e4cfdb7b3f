harm:
  kind: wounds
  endurance: endurance
  unarmed: {name: Bare hands, skill: brawl, lethal_percent: 25}
  dodge: {skill: dodge}
  first_aid: {skill: physic}
  treatment: {skill: physic}
  repair: {skill: woodcraft}
  shields: [shield]
  locations:
    head: {name: Head, part: head, weight: 12}
    neck: {name: Neck, part: neck, weight: 4}
    chest: {name: Chest, part: body, weight: 22}
    belly: {name: Belly, part: body, weight: 16}
    arms: {name: Arm, part: limb, weight: 18}
    hands: {name: Hand, part: limb, weight: 5}
    legs: {name: Leg, part: limb, weight: 20}
    feet: {name: Foot, part: limb, weight: 3}
  hazards:
    fall: {name: Fall, unit: feet, damage: (ceil(size / 10))d6}
    fire: {name: Fire, unit: rounds in the flames, damage: (size)d6, blow: fire}
    frost: {name: Frost, unit: hours without shelter, damage: (size)d3, blow: frost}
    poison: {name: Poison, unit: doses, damage: (3 * size)d6, inward: true}
  wounds: {penalty: "0"}  # Injury is already part of the physical penalty.
  constitution: {damage: quality + weapon, scale_percent: 150, mooks: {killed_by: 30, dropped_by: 20, wounds: 3}}
  levels: {scale_percent: 500, penalty: level}
