# A base is the average of three attributes. Sun signs shift it by tag, and a `taught` skill is little use untrained.
skill_rules: {maximum: 15}
skills:
  climb:
    name: Climbing
    description: Going up what was built to stop you.
    attribute: agility
    base: round((agility + strength + dexterity) / 3)
    tags: [physical, body]
    specialties: [Cliffs, Walls, Rigging]
  swim:
    name: Swimming
    description: Most sailors never learn.
    attribute: endurance
    base: round((endurance + strength + agility) / 3)
    tags: [physical, body]
    specialties: [Rivers, Surf, Diving]
  stealth:
    name: Stealth
    description: Not being seen, heard or remembered.
    attribute: agility
    base: round((agility + hearing + will) / 3)
    tags: [physical, body]
    specialties: [Woods, Streets, Houses]
  dodge:
    name: Dodging
    description: The cheapest armour.
    attribute: agility
    base: round((2 * agility + speed) / 3)
    tags: [physical, body]
    specialties: [Blades, Missiles, Beasts]
  ride:
    name: Riding
    description: Staying on, and arriving able to walk.
    attribute: agility
    base: round((agility + dexterity + will) / 3)
    tags: [physical, body]
    specialties: [War, Hunting, Long roads]
  sleight:
    name: Sleight of hand
    description: Moving small things while people look elsewhere.
    attribute: dexterity
    base: round((dexterity + touch + speed) / 3)
    tags: [physical, body, taught]
    specialties: [Purses, Dice, Conjuring]
  acrobatics:
    name: Acrobatics
    description: Falling on purpose.
    attribute: agility
    base: round((agility + speed + strength) / 3)
    tags: [physical, body, taught]
    specialties: [Tumbling, Rope-walking, Leaping]
  brawl:
    name: Brawling
    description: Fists, knees and the edge of the table.
    attribute: strength
    base: round((strength + agility + speed) / 3)
    tags: [physical, arms]
    specialties: [Wrestling, Fists]
  dagger:
    name: Dagger
    description: The weapon that everyone brings to dinner.
    attribute: dexterity
    base: round((dexterity + speed + touch) / 3)
    tags: [physical, arms]
    specialties: [Knife, Rondel, Throwing]
  sword:
    name: Sword
    description: A year's wages, with an edge on it.
    attribute: dexterity
    base: round((2 * dexterity + strength) / 3)
    tags: [physical, arms]
    specialties: [Broadsword, Falchion]
  axe:
    name: Axe
    description: For timber, doors and shields.
    attribute: strength
    base: round((2 * strength + dexterity) / 3)
    tags: [physical, arms]
    specialties: [Hand axe, Long axe]
  club:
    name: Club
    description: Mail does little against it.
    attribute: strength
    base: round((strength + dexterity + endurance) / 3)
    tags: [physical, arms]
    specialties: [Cudgel, Mace, Flail]
  spear:
    name: Spear
    description: Keeping trouble six feet away.
    attribute: strength
    base: round((strength + dexterity + agility) / 3)
    tags: [physical, arms]
    specialties: [Spear, Staff, Lance, Bill]
  shield:
    name: Shield
    description: Letting a plank take the blow.
    attribute: dexterity
    base: round((dexterity + strength + speed) / 3)
    tags: [physical, arms]
    specialties: [Buckler, Shield wall]
  bow:
    name: Bow
    description: Settling things from across the field.
    attribute: eyesight
    base: round((eyesight + strength + dexterity) / 3)
    tags: [physical, arms]
    specialties: [Short bow, Longbow, Crossbow]
  sling:
    name: Sling
    description: Every stream is an armoury.
    attribute: dexterity
    base: round((2 * dexterity + eyesight) / 3)
    tags: [physical, arms]
    specialties: [Sling, Thrown stones]
  awareness:
    name: Awareness
    description: Noticing in time.
    attribute: eyesight
    base: round((eyesight + hearing + smell) / 3)
    tags: [wits]
    specialties: [Ambushes, Night watch, Searching]
  intrigue:
    name: Intrigue
    description: Knowing who wants what, and hiding what you do.
    attribute: intelligence
    base: round((intelligence + hearing + aura) / 3)
    tags: [wits]
    specialties: [Court, Gossip, Lying]
  oratory:
    name: Oratory
    description: Moving a crowd, a court or a mule.
    attribute: voice
    base: round((2 * voice + will) / 3)
    tags: [wits]
    specialties: [Preaching, Command, Pleading, Tales]
  haggle:
    name: Haggling
    description: Knowing the price, and looking hurt by it.
    attribute: voice
    base: round((voice + intelligence + will) / 3)
    tags: [wits]
    specialties: [Wool, Livestock, Stolen goods]
  music:
    name: Music
    description: Good for supper in any hall.
    attribute: hearing
    base: round((hearing + voice + dexterity) / 3)
    tags: [wits, taught]
    specialties: [Singing, Harp, Pipes]
  forage:
    name: Foraging
    description: Finding food, fuel and somewhere dry.
    attribute: smell
    base: round((smell + eyesight + intelligence) / 3)
    tags: [wilds]
    specialties: [Forest, Fen, Shore, Snares]
  track:
    name: Tracking
    description: Reading who passed, and how long ago.
    attribute: eyesight
    base: round((2 * eyesight + smell) / 3)
    tags: [wilds]
    specialties: [Deer, Wolves, People]
  weather:
    name: Weather lore
    description: Knowing when to stay indoors.
    attribute: eyesight
    base: round((eyesight + smell + intelligence) / 3)
    tags: [wilds]
    specialties: [Sea, Hills]
  beasts:
    name: Beastcraft
    description: Calming, training and doctoring animals.
    attribute: will
    base: round((will + voice + aura) / 3)
    tags: [wilds]
    specialties: [Sheep, Oxen, Horses, Hounds, Hawks]
  seamanship:
    name: Seamanship
    description: Oar, sail and knowing where the sandbar went.
    attribute: dexterity
    base: round((dexterity + endurance + eyesight) / 3)
    tags: [physical, wilds, taught]
    specialties: [River craft, Fishing boats, Cogs]
  farming:
    name: Farming
    description: What nine people in ten do all day.
    attribute: endurance
    base: round((endurance + strength + will) / 3)
    tags: [wilds]
    specialties: [Ploughing, Orchards, Hedging]
  smithing:
    name: Smithing
    description: Making and mending iron.
    attribute: strength
    base: round((strength + dexterity + eyesight) / 3)
    tags: [physical, craft, taught]
    specialties: [Tools, Blades, Mail]
  woodcraft:
    name: Woodcraft
    description: From standing tree to roof beam.
    attribute: dexterity
    base: round((dexterity + touch + strength) / 3)
    tags: [physical, craft, taught]
    specialties: [Framing, Felling, Bows, Mill gear]
  masonry:
    name: Masonry
    description: Raising walls, and seeing where they would fall.
    attribute: strength
    base: round((strength + eyesight + intelligence) / 3)
    tags: [physical, craft, taught]
    specialties: [Vaults, Castles, Carving]
  textiles:
    name: Textiles
    description: Fleece to coat, and a fair seam in a wound.
    attribute: touch
    base: round((touch + dexterity + eyesight) / 3)
    tags: [craft, taught]
    specialties: [Weaving, Dyeing, Nets]
  hidework:
    name: Hidework
    description: Skinning, curing and stitching.
    attribute: dexterity
    base: round((dexterity + touch + smell) / 3)
    tags: [craft, taught]
    specialties: [Tanning, Harness, Furs]
  cookery:
    name: Cookery
    description: Making the same four things taste different.
    attribute: smell
    base: round((2 * smell + intelligence) / 3)
    tags: [craft]
    specialties: [Feasts, Bread, Camp fare]
  brewing:
    name: Brewing
    description: Making water safe to drink.
    attribute: smell
    base: round((smell + intelligence + touch) / 3)
    tags: [craft, taught]
    specialties: [Ale, Mead, Tinctures]
  locks:
    name: Lockcraft
    description: Making locks, and doing without keys.
    attribute: touch
    base: round((2 * touch + hearing) / 3)
    tags: [craft, taught]
    specialties: [Picking, Traps]
  mining:
    name: Mining
    description: Following a seam, and hearing the roof complain.
    attribute: endurance
    base: round((endurance + strength + intelligence) / 3)
    tags: [physical, craft, taught]
    specialties: [Ore, Sapping, Caves]
  physic:
    name: Physic
    description: Treating the hurt. Done badly, it is worse than nothing.
    attribute: intelligence
    base: round((intelligence + touch + eyesight) / 3)
    tags: [lore, taught]
    specialties: [Wounds, Fevers, Childbirth, Bones]
  herblore:
    name: Herblore
    description: The difference is mostly the dose.
    attribute: intelligence
    base: round((intelligence + smell + eyesight) / 3)
    tags: [lore, taught]
    specialties: [Remedies, Poisons]
  law:
    name: Law
    description: Who owes what to whom, and since when.
    attribute: intelligence
    base: round((2 * intelligence + will) / 3)
    tags: [lore, taught]
    specialties: [Manor custom, Charters, Heraldry]
  ritual:
    name: Ritual
    description: Addressing the gods in the proper form.
    attribute: voice
    base: round((voice + aura + intelligence) / 3)
    tags: [lore, taught]
    specialties: [Burials, Blessings, Banishing]
  script:
    name: Script
    description: Reading and writing.
    attribute: intelligence
    base: round((intelligence + eyesight + dexterity) / 3)
    tags: [lore, taught]
    specialties: [Accounts, Runes, Forgery]
  marchspeech:
    name: Marchspeech
    description: The common tongue. Roll only for fine points or false accents.
    attribute: voice
    base: round((voice + hearing + intelligence) / 3)
    tags: [language, taught]
    specialties: [Town, Country, Courtly]
  hillspeech:
    name: Hillspeech
    description: What was spoken here before the Crossing.
    attribute: voice
    base: round((voice + hearing + intelligence) / 3)
    tags: [language, taught]
    specialties: [Upland, Delver, Greenwood]
  old_tongue:
    name: Old Tongue
    description: The language of temples, charters and tombs.
    attribute: intelligence
    base: round((2 * intelligence + voice) / 3)
    tags: [language, taught]
    specialties: [Liturgy, Inscriptions]
  goblin_cant:
    name: Goblin cant
    description: Half of it is clicks, and a third is insults.
    attribute: hearing
    base: round((2 * hearing + voice) / 3)
    tags: [language, taught]
    specialties: [Warren, Market]
