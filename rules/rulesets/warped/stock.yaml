stock:
  raider:
    name: Tollman raider
    description: Charges for the road, the bridge and the air.
    mook: true
    characteristics: {people: [human]}
    attributes: &ordinary {strength: 11, dexterity: 10, constitution: 10, intelligence: 9, willpower: 9, bravado: 11, perception: 10, appearance: 8, stamina: 10, power: 6}
    measures: {height: 172}
    skills: {blades: 4, bows: 3, riding: 3, intimidation: 3}
    gear: {machete: 1, crossbow: 1, leathers: 1}
  militia:
    name: Gate militia
    description: A farmer, on the one day in ten that it is their turn.
    mook: true
    characteristics: {people: [human]}
    attributes: *ordinary
    measures: {height: 170}
    skills: {spears: 3, long_guns: 2, lookout: 3, farming: 5}
    gear: {spear: 1, musket: 1, helmet: 1}
  breaker:
    name: Breaker zealot
    description: Smashes your machine before the gods can take offence.
    mook: true
    characteristics: {people: [human]}
    attributes: *ordinary
    measures: {height: 174}
    skills: {clubs: 4, ritual: 3, god_lore: 2}
    gear: {mace: 1, bone_charm: 1}
  warlord:
    name: Warlord
    description: Owns one army rifle, and a mage to keep it veiled.
    characteristics: {people: [human]}
    attributes: {strength: 14, dexterity: 12, constitution: 13, intelligence: 11, willpower: 13, bravado: 16, perception: 11, appearance: 11, stamina: 12, power: 7}
    measures: {height: 184}
    skills: {long_guns: 7, blades: 7, leadership: 6, intimidation: 7, tactics: 5, dodge: 4}
    gear: {army_rifle: 1, spring_sword: 1, washer_mail: 1, helmet: 1}
  hired_mage:
    name: Hired mage
    description: Stands behind whoever pays, looking strained.
    characteristics: {people: [glimmer]}
    attributes: {strength: 9, dexterity: 10, constitution: 10, intelligence: 12, willpower: 14, bravado: 9, perception: 11, appearance: 10, stamina: 12, power: 13}
    measures: {height: 178}
    advantages: {warp_sight: 1, iron_burn: 1}
    skills: {warp_lore: 5, spears: 4, dodge: 4}
    powers: {veil: 6, ward: 5, arc: 4, dread: 4}
    gear: {staff: 1, amber_focus: 1}
  enforcer:
    name: Tor enforcer
    description: Would prefer that you just paid.
    characteristics: {people: [tor]}
    attributes: *ordinary
    measures: {height: 212}
    advantages: {stone_back: 1, great_hunger: 1}
    skills: {clubs: 5, brawling: 5, intimidation: 6}
    gear: {axe: 1, tyre_coat: 1}
  bounty_hunter:
    name: Brindle bounty hunter
    description: Has one of your socks.
    characteristics: {people: [brindle]}
    attributes: *ordinary
    measures: {height: 166}
    advantages: {keen_nose: 1, spooks_herds: 1}
    skills: {tracking: 7, pistols: 6, knives: 5, stealth: 6, running: 5}
    gear: {revolver: 1, knife: 1, leathers: 1}
  wire_hound:
    name: Wire hound
    description: A dog's shape in rusted fencing. The pack hums before it runs.
    kind: creature
    mook: true
    attributes: &small_beast {strength: 9, dexterity: 14, constitution: 11, intelligence: 3, willpower: 8, bravado: 11, perception: 14, appearance: 4, stamina: 13, power: 6}
    skills: {brawling: 5, tracking: 6, running: 7}
    derived: {mass: 36}
    armour: {protection: 2}
    attacks: {bite: {name: Barbed bite, skill: brawling, damage: 9}}
  rat_king:
    name: Rat king
    description: Forty rats with one mind, which is open to offers.
    kind: creature
    attributes: {strength: 6, dexterity: 13, constitution: 14, intelligence: 11, willpower: 10, bravado: 7, perception: 15, appearance: 2, stamina: 12, power: 9}
    skills: {brawling: 8, stealth: 6, barter: 6, scavenging: 8}
    derived: {mass: 16, body_points: 24}
    attacks: {swarm: {name: Swarm, skill: brawling, damage: 7}}
  glass_cat:
    name: Glass cat
    description: You can see its last meal, but not much else.
    kind: creature
    attributes: *small_beast
    skills: {brawling: 8, stealth: 10, climbing: 8}
    derived: {mass: 60}
    attacks: {claws: {name: Claws, skill: brawling, damage: 14}}
  slag_boar:
    name: Slag boar
    description: Wallows in hot tar, and sets.
    kind: creature
    attributes: &great_beast {strength: 20, dexterity: 8, constitution: 17, intelligence: 3, willpower: 13, bravado: 16, perception: 9, appearance: 3, stamina: 14, power: 5}
    skills: {brawling: 1, running: 4}
    derived: {mass: 200}
    armour: {protection: 6}
    attacks: {tusks: {name: Tusks, skill: brawling, damage: 18}}
  tunnel_wyrm:
    name: Tunnel wyrm
    description: Lives in the Blue Line, and still stops at the stations.
    kind: creature
    attributes: *great_beast
    skills: {brawling: 3, tracking: 5}
    derived: {mass: 900, body_points: 140}
    armour: {protection: 10}
    attacks: {jaws: {name: Jaws, skill: brawling, damage: 35}}
  commuter:
    name: Commuter
    description: A ghost of the last morning. Harmless, unless you make it late.
    kind: spirit
    attributes: {strength: 4, dexterity: 10, constitution: 10, intelligence: 8, willpower: 15, bravado: 10, perception: 6, appearance: 7, stamina: 15, power: 13}
    skills: {brawling: 7}
    powers: {dread: 5, echo: 8, shove: 4}
    derived: {mass: 0, body_points: 20}
    attacks: {chill: {name: Cold shoulder, skill: brawling, damage: 10, lethal_percent: 50}}
  auditor:
    name: Auditor
    description: What the gods send when stopping the machine has not made the point.
    kind: spirit
    attributes: {strength: 16, dexterity: 16, constitution: 18, intelligence: 14, willpower: 20, bravado: 20, perception: 18, appearance: 18, stamina: 20, power: 20}
    skills: {spears: 7, lookout: 8, god_lore: 10}
    powers: {arc: 6, unbind: 7, dread: 5}
    derived: {mass: 0, body_points: 60}
    armour: {protection: 8}
    attacks: {rod: {name: Measuring rod, skill: spears, damage: 24}}
  sentry:
    name: Old sentry
    description: Too deep for the gods to notice, and still asking for your pass.
    kind: construct
    attributes: {strength: 15, dexterity: 10, constitution: 20, intelligence: 5, willpower: 20, bravado: 20, perception: 14, appearance: 5, stamina: 20, power: 1}
    skills: {long_guns: 6, lookout: 6}
    derived: {mass: 140}
    armour: {protection: 12}
    attacks: {gun: {name: Turret gun, skill: long_guns, damage: 30, range: 100 m}}
