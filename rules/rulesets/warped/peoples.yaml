# No people costs points, so each one's shifts add up to nothing.
characteristics:
  people:
    name: People
    description: The Warp changed some bloodlines, and they have bred true.
    options:
      human:
        name: Human
        description: Unchanged, and inclined to mention it.
        weight: 6
        values: {stature: 150}
        story: Was born human, and checked twice to be sure.
      delver:
        name: Delver
        description: Short, pale heirs of the deep shelters. You see in the dark, and squint by day.
        weight: 2
        values: {stature: 126}
        shifts: {constitution: 2, strength: 1, stamina: 1, appearance: -1, power: -3}
        advantages: {dark_sight: 1, sun_shy: 1}
        story: Was born a Delver, to a family that still oils the blast door.
      glimmer:
        name: Glimmer
        description: Your forebears stood outside and watched it happen. You see magic, and iron burns you.
        weight: 2
        values: {stature: 156}
        shifts: {power: 3, appearance: 1, strength: -2, constitution: -2}
        advantages: {warp_sight: 1, iron_burn: 1}
        story: Was born a Glimmer, and needed no night light.
      tor:
        name: Tor
        description: Grey, slow-spoken and built like a bridge pier. You carry for three, and eat for three.
        values: {stature: 184}
        shifts: {strength: 4, constitution: 1, dexterity: -3, perception: -1, appearance: -1}
        advantages: {stone_back: 1, great_hunger: 1}
        story: Was born a Tor, and outgrew the cradle in a week.
      marsher:
        name: Marsher
        description: When the coast drowned, your people stayed. You breathe water, and suffer without it.
        values: {stature: 142}
        shifts: {stamina: 2, dexterity: 1, bravado: -2, appearance: -1}
        advantages: {gills: 1, dries_out: 1}
        story: Was born a Marsher, and swam before crawling.
      brindle:
        name: Brindle
        description: Furred, sharp-eared and loyal to a fault. You track by scent, and horses hate you.
        values: {stature: 144}
        shifts: {perception: 3, dexterity: 1, willpower: -2, intelligence: -1, appearance: -1}
        advantages: {keen_nose: 1, spooks_herds: 1}
        story: Was born a Brindle, in a litter of four.

  parentage:
    name: Mixed parentage
    description: You take after one parent's people. The other's leaves its mark.
    given: true
    options:
      unmixed: {name: Both parents alike, blank: true, weight: 25, story: Took after both parents.}
      human: {name: Half human, when: not people.human, shifts: {willpower: 1, power: -1}}
      delver: {name: Half Delver, when: not people.delver, shifts: {constitution: 1, power: -1}, measures: {height: -10}, advantages: {dark_sight: 1, sun_shy: 1}}
      glimmer: {name: Half Glimmer, when: not people.glimmer, shifts: {power: 1, constitution: -1}, advantages: {warp_sight: 1, iron_burn: 1}}
      tor: {name: Half Tor, when: not people.tor, shifts: {strength: 1, dexterity: -1}, measures: {height: 15}, advantages: {stone_back: 1, great_hunger: 1}}
      marsher: {name: Half Marsher, when: not people.marsher, shifts: {stamina: 1, bravado: -1}, advantages: {gills: 1, dries_out: 1}}
      brindle: {name: Half Brindle, when: not people.brindle, shifts: {perception: 1, willpower: -1}, advantages: {keen_nose: 1, spooks_herds: 1}}
