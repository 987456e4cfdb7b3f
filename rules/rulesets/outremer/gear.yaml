gear:
  dagger: {name: Dagger, price: 8, weight: 0.3, weapon: {skill: knives, damage: 5}}
  cudgel: {name: Cudgel, price: 4, weight: 1, weapon: {skill: brawl, damage: 5}}
  mace: {name: Flanged mace, price: 45, weight: 1.5, weapon: {skill: brawl, damage: 10}}
  staff: {name: Pilgrim's staff, price: 3, weight: 1.5, weapon: {skill: spears, damage: 6}}
  spear: {name: Spear, price: 20, weight: 2, weapon: {skill: spears, damage: 11}}
  lance: {name: Lance, price: 40, weight: 4, description: Of use only from the saddle., weapon: {skill: spears, damage: 18}}
  sabre: {name: Sabre, price: 70, weight: 1, weapon: {skill: swords, damage: 12}}
  rapier: {name: Rapier, price: 110, weight: 1.1, description: The fashion in Acre., weapon: {skill: swords, damage: 10}, shifts: {checks.dodge: 1}}
  longsword: {name: Longsword, price: 120, weight: 1.6, description: It takes both hands., weapon: {skill: swords, damage: 15}}
  damascus_sabre: {name: Damascus sabre, price: 600, weight: 1, description: Steel with a pattern like running water., weapon: {skill: swords, damage: 16}, shifts: {checks.swords: 1}}
  sling: {name: Sling, price: 2, weight: 0.1, weapon: {skill: archery, damage: 6, range: Across a field}}
  composite_bow: {name: Composite bow, price: 80, weight: 1, weapon: {skill: archery, damage: 12, range: Across a valley}}
  crossbow: {name: Crossbow, price: 90, weight: 4, description: A round to reload., weapon: {skill: archery, damage: 16, range: Across a field}}
  pistol: {name: Wheellock pistol, price: 260, weight: 1.5, description: Two rounds to reload., weapon: {skill: firearms, damage: 16, range: Across a courtyard}}
  arquebus: {name: Arquebus, price: 150, weight: 5, description: Two rounds to reload., weapon: {skill: firearms, damage: 20, range: Across a field}}
  swivel_gun: {name: Swivel gun, price: 900, weight: 60, description: Needs a wall or a ship's rail., weapon: {skill: gunnery, damage: 35, range: Across a harbour, spread: blast, targets: 4}}

  quilted_coat: {name: Quilted coat, price: 30, weight: 3, armour: {protection: 3}}
  brigandine: {name: Brigandine, price: 160, weight: 8, armour: {protection: 6}}
  mail: {name: Mail shirt, price: 260, weight: 11, armour: {protection: 8}, shifts: {checks.stealth: -1}}
  plated_mail: {name: Plated mail, price: 480, weight: 15, armour: {protection: 10}, shifts: {checks.stealth: -2, checks.athletics: -1}}
  plate: {name: Three-quarter plate, price: 900, weight: 22, description: An oven by noon., armour: {protection: 13}, shifts: {checks.stealth: -3, checks.athletics: -2}}
  shield: {name: Round shield, price: 30, weight: 2.5, shifts: {checks.dodge: 1}}

  waterskin: {name: Waterskin, price: 2, weight: 3, description: "A day's water, when full."}
  rations: {name: Week's rations, price: 5, weight: 4, description: "Dates, hard bread and cheese."}
  rope: {name: Rope and hook, price: 6, weight: 3}
  lantern: {name: Lantern, price: 7, weight: 1}
  coffee_pot: {name: Coffee pot and cups, price: 9, weight: 1, description: The quickest way to turn strangers into guests.}
  tent: {name: Goat-hair tent, price: 35, weight: 14, shifts: {checks.survival: 1}}
  court_robes: {name: Court robes, price: 120, weight: 2, shifts: {checks.etiquette: 1}}
  surgeons_roll: {name: Surgeon's roll, price: 60, weight: 1.5, shifts: {checks.first_aid: 1}}
  writing_case: {name: Writing case, price: 25, weight: 0.5, shifts: {checks.calligraphy: 1}}
  astrolabe: {name: Astrolabe, price: 140, weight: 1, shifts: {checks.navigate: 1, checks.astronomy: 1}}
  tools: {name: Tools of a trade, price: 40, weight: 5, shifts: {checks.craft: 1, checks.smithing: 1}}
  lockpicks: {name: Lockpicks, price: 25, weight: 0.1, shifts: {checks.locks: 1}}
  oud: {name: Oud, price: 50, weight: 1, shifts: {checks.music: 1}}
  brass_vessel: {name: Brass vessel, price: 150, weight: 2, description: Stoppered with lead. Roomier than it looks., shifts: {checks.bind_djinn: 1}}
  alembic: {name: Travelling alembic, price: 110, weight: 4, shifts: {checks.potions: 1, checks.poisons: 1}}
  amulet: {name: Written amulet, price: 45, description: Holy words in a silver case., shifts: {checks.willpower: 1}}

  # Mounts carry themselves, so they weigh nothing.
  mule: {name: Mule, price: 70}
  camel: {name: Camel, price: 160}
  riding_horse: {name: Riding horse, price: 220}
  warhorse: {name: Warhorse, price: 800, shifts: {checks.ride: 1}}
