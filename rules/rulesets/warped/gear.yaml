# `damage` is a damage value: 28 rolls 2d10 + 1d8. Tech level 4 is black powder, and 5 is steam.
gear:
  knife: {name: Knife, price: 8, weight: 0.3, tech_level: 2, weapon: {skill: knives, damage: 6}}
  machete: {name: Machete, price: 25, weight: 0.8, tech_level: 2, weapon: {skill: blades, damage: 10}}
  spring_sword: {name: Leaf-spring sword, price: 70, weight: 1.5, tech_level: 3, weapon: {skill: blades, damage: 14}}
  axe: {name: Fire axe, price: 45, weight: 2.5, tech_level: 2, weapon: {skill: clubs, damage: 16}}
  club: {name: Club, price: 3, weight: 1, weapon: {skill: clubs, damage: 10, lethal_percent: 50}}
  crowbar: {name: Crowbar, price: 20, weight: 2, tech_level: 2, shifts: {checks.hauling: 2}, weapon: {skill: clubs, damage: 12, lethal_percent: 50}}
  mace: {name: Gearwheel mace, price: 35, weight: 2, tech_level: 2, weapon: {skill: clubs, damage: 14, lethal_percent: 75}}
  staff: {name: Staff, price: 4, weight: 1.5, weapon: {skill: spears, damage: 10, lethal_percent: 50}}
  spear: {name: Rebar spear, price: 15, weight: 2.5, tech_level: 2, weapon: {skill: spears, damage: 13, blow: point}}
  sling: {name: Sling and bearings, price: 5, weight: 0.5, weapon: {skill: throwing, damage: 8, lethal_percent: 75, range: 40 m}}
  bow: {name: Bow, price: 40, weight: 1.5, tech_level: 1, weapon: {skill: bows, damage: 14, range: 80 m}}
  crossbow: {name: Crossbow, price: 75, weight: 3.5, tech_level: 3, description: A turn to span., weapon: {skill: bows, damage: 18, range: 70 m}}
  flintlock_pistol: {name: Flintlock pistol, price: 80, weight: 1.3, tech_level: 4, description: Two turns to load., weapon: {skill: pistols, damage: 16, range: 15 m}}
  musket: {name: Musket, price: 120, weight: 4.5, tech_level: 4, description: Two turns to load., weapon: {skill: long_guns, damage: 28, range: 70 m}}
  revolver: {name: Revolver, price: 160, weight: 1, tech_level: 5, description: Six shots., weapon: {skill: pistols, damage: 18, range: 25 m}}
  shotgun: {name: Shotgun, price: 190, weight: 3.2, tech_level: 5, description: Two shots., weapon: {skill: long_guns, damage: 30, range: 30 m, spread: burst, targets: 2}}
  automatic: {name: Automatic pistol, price: 210, weight: 0.9, tech_level: 6, description: Fifteen shots., weapon: {skill: pistols, damage: 20, range: 30 m}}
  hunting_rifle: {name: Hunting rifle, price: 280, weight: 3.8, tech_level: 6, description: Five shots., weapon: {skill: long_guns, damage: 45, range: 300 m}}
  army_rifle: {name: Army rifle, price: 380, weight: 3.5, tech_level: 7, description: Thirty shots., weapon: {skill: long_guns, damage: 40, range: 250 m, spread: burst, targets: 3}}
  beam_rifle: {name: Beam rifle, price: 900, weight: 4, tech_level: 9, description: "The last thing that the old world made, and perhaps the reason.", weapon: {skill: long_guns, damage: 60, range: 600 m, blow: fire}}

  leathers: {name: Road leathers, price: 30, weight: 3, tech_level: 1, armour: {protection: 2, softens: 1, covers: [chest, abdomen, arms, legs]}}
  tyre_coat: {name: Tyre-tread coat, price: 50, weight: 9, tech_level: 2, armour: {protection: 4, against: {blunt: 6}, softens: 2, covers: [chest, abdomen, arms]}}
  washer_mail: {name: Washer mail, price: 130, weight: 11, tech_level: 3, requires: &no_iron [{test: not advantage.iron_burn, reason: Iron burns you.}], armour: {protection: 6, against: {blunt: 2}, softens: 4, covers: [chest, abdomen, arms]}}
  sign_plate: {name: Road-sign cuirass, price: 90, weight: 6, tech_level: 3, description: It says STOP., requires: *no_iron, armour: {protection: 6, covers: [chest, abdomen]}}
  helmet: {name: Pot helmet, price: 25, weight: 1.5, tech_level: 2, requires: *no_iron, armour: {protection: 6, covers: [head]}}
  ballistic_vest: {name: Ballistic vest, price: 300, weight: 4, tech_level: 7, armour: {protection: 14, against: {edge: 6}, softens: 8, covers: [chest, abdomen]}}

  rope: {name: Rope and grapnel, price: 12, weight: 3, tech_level: 1, shifts: {checks.climbing: 4}, description: "+4 Climbing."}
  bedroll: {name: Bedroll and tarp, price: 10, weight: 3, tech_level: 1, shifts: {checks.survival: 2}, description: "+2 Survival."}
  rations: {name: A week's rations, price: 7, weight: 4}
  lantern: {name: Oil lantern, price: 10, weight: 1, tech_level: 3}
  lockpicks: {name: Lockpicks, price: 25, weight: 0.1, tech_level: 3, shifts: {checks.locks: 4}, description: "+4 Locks and traps."}
  toolkit: {name: Toolkit, price: 70, weight: 5, tech_level: 4, shifts: {checks.tech: 3}, description: "+3 to technical skills."}
  healers_bag: {name: Healer's bag, price: 45, weight: 2, tech_level: 3, shifts: {checks.healing: 3}, description: "+3 to First aid and Medicine."}
  road_atlas: {name: Road atlas, price: 40, weight: 0.5, tech_level: 4, shifts: {checks.navigation: 4}, description: "Right about the hills. +4 Navigation."}
  binoculars: {name: Binoculars, price: 90, weight: 0.8, tech_level: 5, shifts: {checks.lookout: 4}, description: "+4 Lookout."}
  torch: {name: Wind-up torch, price: 50, weight: 0.3, tech_level: 6}
  radio: {name: Pair of radios, price: 170, weight: 1, tech_level: 6, description: "Five kilometres, and the gods may be on the channel."}
  glow_counter: {name: Glow counter, price: 120, weight: 1, tech_level: 6, description: "Ticks where you should not camp."}
  night_goggles: {name: Night goggles, price: 320, weight: 0.7, tech_level: 8, description: "Darkness counts as poor light."}
  horse: {name: Horse, price: 180, description: "Forty kilometres a day, and never noticed."}
  motorcycle: {name: Motorcycle, price: 600, tech_level: 6, description: "Runs on spirits, of either kind."}

  amber_focus: {name: Amber focus, price: 150, weight: 0.1, tags: [enchanted], shifts: {checks.spell: 2}, description: "Enchanted. +2 to spells."}
  bone_charm: {name: Bone charm, price: 60, tags: [enchanted], shifts: {checks.ritual: 4}, description: "Enchanted. +4 Ritual."}
  silver_locket: {name: Veiling locket, price: 220, tags: [enchanted], description: "Enchanted silver. Open it to be Veiled for a turn, three times in all."}
