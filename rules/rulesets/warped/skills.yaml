skill_rules: {base: ceil(attribute / 2) + 1, untrained: round(attribute / 3), maximum: 14}

skills:
  blades: {name: Blades, attribute: dexterity, tags: [physical, melee], specialties: [Machete, Sword], description: "Swords, and things ground down into swords."}
  knives: {name: Knives, attribute: dexterity, tags: [physical, melee], description: "Close work."}
  clubs: {name: Clubs and axes, attribute: strength, tags: [physical, melee], description: "Anything with the weight at the far end."}
  spears: {name: Spears, attribute: strength, tags: [physical, melee], description: "Keeping the teeth two metres away."}
  brawling: {name: Brawling, attribute: strength, tags: [physical, melee], description: "Fists, holds and foreheads."}
  dodge: {name: Dodge, attribute: dexterity, tags: [physical], description: "Being elsewhere when it lands."}
  bows: {name: Bows, attribute: dexterity, tags: [shooting], specialties: [Longbow, Crossbow], description: "No god has ever objected to one."}
  throwing: {name: Throwing, attribute: dexterity, tags: [physical], description: "Stones, grapnels and lit bottles."}
  pistols: {name: Pistols, attribute: dexterity, tags: [shooting], description: "From flintlocks to heirlooms."}
  long_guns: {name: Long guns, attribute: dexterity, tags: [shooting], specialties: [Musket, Rifle, Shotgun], description: "Making each cartridge count."}
  tactics: {name: Tactics, attribute: intelligence, description: "Where the ambush would be, if it were yours."}

  climbing: {name: Climbing, attribute: strength, tags: [physical], description: "Cliffs, pylons and lift shafts."}
  hauling: {name: Hauling, attribute: strength, tags: [physical], description: "Shifting rubble, and carrying the find home."}
  running: {name: Running, attribute: stamina, tags: [physical], description: "You need only beat one of the others."}
  swimming: {name: Swimming, attribute: stamina, tags: [physical], description: "Fords, and flooded stations."}
  stealth: {name: Stealth, attribute: dexterity, tags: [physical], description: "Crossing broken glass in silence."}
  riding: {name: Riding, attribute: dexterity, tags: [physical], description: "Horses, mules and what mules have become."}
  boating: {name: Boating, attribute: dexterity, description: "Rafts, barges and reading a river."}
  driving: {name: Driving, attribute: dexterity, specialties: [Wagon, Motor], description: "Wagons, and engines while they last."}

  survival: {name: Survival, attribute: constitution, tags: [wilds], specialties: [Forest, Marsh, Glasslands], description: "Fire, shelter and water that stays down."}
  tracking: {name: Tracking, attribute: perception, tags: [wilds], description: "How many, how long ago and on how many legs."}
  foraging: {name: Foraging, attribute: perception, tags: [wilds], description: "Supper, from plants that are in no old book."}
  navigation: {name: Navigation, attribute: intelligence, tags: [wilds], description: "Old maps, and the stars that stayed put."}
  beasts: {name: Beast handling, attribute: willpower, tags: [wilds], description: "Calming, training and doctoring animals."}
  lookout: {name: Lookout, attribute: perception, description: "Seeing them first."}
  scavenging: {name: Scavenging, attribute: perception, description: "What ninety years of looters missed."}
  farming: {name: Farming, attribute: stamina, description: "Getting a crop out of changed ground."}

  smithing: {name: Smithing, attribute: strength, tags: [craft], description: "Leaf springs into ploughshares, or the reverse."}
  building: {name: Building, attribute: intelligence, tags: [craft], description: "Walls, bridges and whether that floor will hold."}
  leatherwork: {name: Leatherwork, attribute: dexterity, tags: [craft], description: "Boots, harness and armour."}
  cooking: {name: Cooking, attribute: perception, tags: [craft], description: "Stews, stills and judging a swollen tin."}
  locks: {name: Locks and traps, attribute: dexterity, tags: [craft], description: "Opening, setting and not setting off."}
  gunsmithing: {name: Gunsmithing, attribute: dexterity, tags: [craft, tech], description: "One good gun out of three bad ones."}
  mechanics: {name: Mechanics, attribute: intelligence, tags: [craft, tech], description: "Pumps, gears and engines."}
  electrics: {name: Electrics, attribute: intelligence, tags: [tech], description: "Wire, cells and waking old machines."}
  chemistry: {name: Chemistry, attribute: intelligence, tags: [tech], description: "Soap, powder and blasting."}

  first_aid: {name: First aid, attribute: intelligence, tags: [healing], description: "Stopping the blood."}
  medicine: {name: Medicine, attribute: intelligence, tags: [healing], description: "Surgery, fevers and glow sickness."}
  reading: {name: Reading, attribute: intelligence, tags: [lore], description: "Signs, labels and small print."}
  old_world: {name: Old-world lore, attribute: intelligence, tags: [lore], description: "What a place was, and where they kept the good things."}
  god_lore: {name: God lore, attribute: intelligence, tags: [lore], description: "Who rules here, and what they cannot abide."}
  warp_lore: {name: Warp lore, attribute: power, tags: [lore], description: "Knowing a spell, a spirit or a storm by its taste."}

  barter: {name: Barter, attribute: bravado, tags: [social], description: "How many goats to the battery."}
  bluff: {name: Bluff, attribute: bravado, tags: [social], description: "Of course it is loaded."}
  intimidation: {name: Intimidation, attribute: bravado, description: "Winning without spending a bullet."}
  leadership: {name: Leadership, attribute: bravado, tags: [social], description: "Getting everyone to run the same way."}
  charm: {name: Charm, attribute: appearance, tags: [social], description: "Being asked to stay for supper."}
  performance: {name: Performance, attribute: appearance, tags: [social], specialties: [Songs, Old films retold], description: "Songs, news and stories, paid for in soup."}
  ritual: {name: Ritual, attribute: willpower, description: "Addressing a god, and surviving the reply."}
  pilfering: {name: Pilfering, attribute: dexterity, description: "Scavenging, before the owner has finished with it."}
