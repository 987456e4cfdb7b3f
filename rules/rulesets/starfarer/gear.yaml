# A weapon's damage is its bonus, which is added to the quality of the hit.
gear:
  # Hand weapons
  knife: {name: Knife, price: 20, weight: 0.2, tech_level: 1, weapon: {skill: blades, damage: 5}}
  cutlass: {name: Cutlass, price: 150, weight: 1.2, tech_level: 4, description: Still carried because it cannot hole a hull., weapon: {skill: blades, damage: 12}}
  boarding_axe: {name: Boarding axe, price: 120, weight: 2.5, tech_level: 5, description: Opens hatches and arguments., weapon: {skill: blades, damage: 14}}
  wire_sword: {name: Wire sword, price: 1800, weight: 0.6, tech_level: 10, description: The bead at the tip shows where the blade is., weapon: {skill: blades, damage: 20}}
  knuckles: {name: Weighted gloves, price: 30, weight: 0.5, tech_level: 3, description: They pass for work gloves., weapon: {skill: brawl, damage: 5}}
  shock_baton: {name: Shock baton, price: 140, weight: 0.8, tech_level: 7, description: What dock police mean by a word of advice., weapon: {skill: brawl, damage: 10}}

  # Guns
  holdout: {name: Holdout pistol, price: 220, weight: 0.3, tech_level: 7, description: Four shots from a sleeve or a boot., weapon: {skill: firearms, damage: 10, range: Across a room}}
  needler: {name: Needler, price: 550, weight: 0.7, tech_level: 8, description: No louder than a cough., weapon: {skill: firearms, damage: 12, range: Across a street}}
  pistol: {name: Pistol, price: 300, weight: 1, tech_level: 6, weapon: {skill: firearms, damage: 15, range: Across a street}}
  laser_pistol: {name: Laser pistol, price: 1100, weight: 0.9, tech_level: 9, description: No recoil to set you spinning., weapon: {skill: firearms, damage: 17, range: Across a field, blow: fire}}
  rifle: {name: Rifle, price: 700, weight: 3.5, tech_level: 6, weapon: {skill: firearms, damage: 20, range: Across a valley}}
  shotgun: {name: Shotgun, price: 400, weight: 3.2, tech_level: 5, description: Fills a corridor., weapon: {skill: firearms, damage: 22, range: Across a room, spread: burst, targets: 2}}
  laser_rifle: {name: Laser rifle, price: 2400, weight: 4, tech_level: 9, description: It sulks in fog., weapon: {skill: firearms, damage: 24, range: To the horizon, blow: fire}}
  gauss_rifle: {name: Gauss rifle, price: 3800, weight: 5, tech_level: 10, description: Ask what is behind the wall first., weapon: {skill: firearms, damage: 28, range: Across a valley}}

  # Heavy weapons
  grenade: {name: Grenade, price: 80, weight: 0.4, tech_level: 6, description: One roll against everyone near where it lands., weapon: {skill: athletics, damage: 25, range: A good throw, blow: tear, spread: blast, targets: 6}}
  breaching_charge: {name: Breaching charge, price: 200, weight: 1, tech_level: 6, description: Makes one door., weapon: {skill: demolitions, damage: 40, range: Placed by hand, blow: tear, spread: blast, targets: 3}}
  squad_gun:
    name: Squad gun
    description: A burst is one roll against several targets.
    price: 3000
    weight: 10
    tech_level: 6
    requires: &licensed [{test: skill.heavy_weapons >= 1, reason: The licence needs Heavy Weapons 1.}]
    weapon: {skill: heavy_weapons, damage: 30, range: Across a valley, spread: burst, targets: 4}
  plasma_lance:
    name: Plasma lance
    description: A shipbreaker's torch with the safeties taken off.
    price: 7000
    weight: 12
    tech_level: 10
    requires: *licensed
    weapon: {skill: heavy_weapons, damage: 38, range: Across a street, blow: fire}
  rocket_launcher:
    name: Rocket launcher
    description: Look behind you before you fire.
    price: 4500
    weight: 8
    tech_level: 7
    requires: *licensed
    weapon: {skill: heavy_weapons, damage: 45, range: Across a valley, blow: tear, spread: blast, targets: 6}

  # Armour
  ship_jacket: {name: Padded jacket, price: 80, weight: 1.2, tech_level: 6, description: Made for sharp corners and sudden stops., armour: {protection: 2}}
  mesh_suit: {name: Mesh undersuit, price: 900, weight: 1.5, tech_level: 9, description: Does not show under evening dress., armour: {protection: 5}}
  vacuum_suit: {name: Vacuum suit, price: 1200, weight: 9, tech_level: 8, description: Eight hours of air and a roll of patches., armour: {protection: 4}}
  flak_vest: {name: Flak vest, price: 400, weight: 4, tech_level: 7, armour: {protection: 8}}
  hardsuit: {name: Miner's hardsuit, price: 2600, weight: 18, tech_level: 8, description: Airtight and proof against falling rock., armour: {protection: 11}, shifts: {checks.stealth: -2, checks.acrobatics: -2}}
  combat_armour: {name: Combat armour, price: 4000, weight: 11, tech_level: 9, description: Seals for an hour. Shops close when you walk by., armour: {protection: 14}, shifts: {checks.stealth: -1}}
  powered_armour:
    name: Powered armour
    description: It carries its own weight, until the battery runs out.
    price: 24000
    tech_level: 10
    requires: [{test: skill.operate >= 1, reason: It takes Operate 1 to walk in it.}]
    armour: {protection: 20}
    shifts: {checks.stealth: -3, checks.athletics: 2, checks.brawl: 2}

  # Tools of a trade
  medical_kit: {name: Medical kit, price: 150, weight: 1.5, tech_level: 8, shifts: {checks.first_aid: 1}}
  field_surgery: {name: Field surgery, price: 1400, weight: 5, tech_level: 9, description: Turns any table into a theatre., shifts: {checks.medicine: 1}}
  tool_roll: {name: Tool roll, price: 180, weight: 3, tech_level: 7, description: Every size but the one that you need., shifts: {checks.repair: 1}}
  intrusion_slate: {name: Intrusion slate, price: 900, weight: 0.6, tech_level: 9, description: Sold as a diagnostic aid., shifts: {checks.computers: 1}}
  lock_kit: {name: Lock kit, price: 250, weight: 0.4, tech_level: 8, description: "Picks, probes and a strip of false thumb.", shifts: {checks.security: 1}}
  field_lab: {name: Field laboratory, price: 800, weight: 4, tech_level: 8, description: Says what it is and whether to wash your hands., shifts: {checks.biology: 1, checks.chemistry: 1, checks.geology: 1}}
  survival_pack: {name: Survival pack, price: 200, weight: 5, tech_level: 7, description: "Tent, still, flares and a week of grey biscuit.", shifts: {checks.survival: 1}}
  disguise_case: {name: Disguise case, price: 300, weight: 1.5, tech_level: 8, description: Six faces and the papers for two., shifts: {checks.disguise: 1}}
  formal_clothes: {name: Formal clothes, price: 500, weight: 1.5, tech_level: 4, description: Only a year behind the capital., shifts: {checks.etiquette: 1}}
  instrument: {name: Instrument, price: 350, weight: 2, tech_level: 3, description: It needs retuning in every new atmosphere., shifts: {checks.perform: 1}}
  camera_drone: {name: Camera drone, price: 450, weight: 0.5, tech_level: 8, description: Follows at your shoulder and forgets nothing., shifts: {checks.investigate: 1}}
  pocket_library: {name: Pocket library, price: 300, weight: 0.3, tech_level: 8, description: Everything known when you last made port., shifts: {checks.research: 1, checks.law: 1}}
  star_almanac: {name: Star almanac, price: 260, weight: 0.8, tech_level: 8, description: Jump tables with three owners' corrections., shifts: {checks.astrogation: 1}}
  assay_scale: {name: Assay scale, price: 220, weight: 0.7, tech_level: 8, description: Honest in any gravity., shifts: {checks.trade: 1}}
  focus_stone: {name: Focus stone, price: 600, weight: 0.1, tech_level: 9, description: Warm when somebody is thinking about you., shifts: {checks.psionic: 1}}
  translator: {name: Translator bead, price: 700, tech_level: 9, description: Good with prices and bad with jokes., shifts: {checks.languages: 1}}
  chameleon_cloak: {name: Chameleon cloak, price: 2200, weight: 1, tech_level: 10, description: Hard to find in the morning., shifts: {checks.stealth: 2}}

  # Odds and ends
  hand_comm: {name: Hand comm, price: 60, weight: 0.1, tech_level: 8, description: Reaches a ship in low orbit.}
  breather: {name: Breather mask, price: 90, weight: 0.5, tech_level: 7, description: Makes bad air good for a day. No use in none.}
  night_visor: {name: Night visor, price: 400, weight: 0.3, tech_level: 8, description: Ignore the modifier for poor light or darkness.}
  grapnel: {name: Grapnel and line, price: 70, weight: 1.5, tech_level: 6, description: Fifty metres with a magnet at the end.}
  hull_patches: {name: Hull patches, price: 40, weight: 0.5, tech_level: 7, description: Each covers a hole the size of a plate.}
  restraints: {name: Restraints, price: 30, weight: 0.3, tech_level: 5, description: Adjustable for most numbers of wrists.}
  false_papers: {name: False papers, price: 800, tech_level: 8, description: Good until somebody telephones the issuing office.}
  beacon: {name: Distress beacon, price: 250, weight: 1, tech_level: 8, description: Heard across a system by friend and foe.}
  playing_cards: {name: Magnetic cards, price: 10, weight: 0.1, tech_level: 6, description: They stay on the table when the gravity does not.}
  spice_tin: {name: Spice tin, price: 60, weight: 0.4, tech_level: 2, description: Makes ration bars a meal., shifts: {checks.cook: 1}}
  relic: {name: Builder relic, price: 9000, weight: 0.3, tech_level: 10, description: Older than any colony. The GM knows what it does.}
