skills:
  accounts: {name: Accounts, attribute: intelligence, description: "Keep a ledger, or find the lie in one."}
  acrobatics: {name: Acrobatics, attribute: agility, tags: [physical], description: "Tumble, balance and cross a town by its roofs."}
  animals: {name: Animals, attribute: charisma, description: "Handle camels, mules, hawks and hounds."}
  archery: {name: Archery, attribute: coordination, tags: [shooting], description: "Shoot a bow, crossbow or sling."}
  astronomy: {name: Astronomy, attribute: intelligence, description: Tell the hour and the season from the sky.}
  athletics: {name: Athletics, attribute: strength, tags: [physical], description: "Run, climb, swim and carry."}
  brawl: {name: Brawl, attribute: strength, tags: [physical], description: "Fight with fists, holds and cudgels."}
  building: {name: Building, attribute: intelligence, description: "Raise a vault, lead water or bring down a wall."}
  calligraphy: {name: Calligraphy, attribute: coordination, description: "Write a beautiful hand, your own or another's."}
  command: {name: Command, attribute: charisma, description: Give orders that frightened people follow.}
  craft: {name: Craft, attribute: coordination, description: Make and mend., specialties: [Glass, Silk, Leather, Soap, Inlay, Pottery]}
  deceive: {name: Deceive, attribute: charisma, description: "Lie, and remember what you said."}
  disguise: {name: Disguise, attribute: charisma, description: Pass for somebody with a right to be there.}
  dodge: {name: Dodge, attribute: agility, tags: [physical], description: Be elsewhere when it lands.}
  etiquette: {name: Etiquette, attribute: charisma, description: "Know what to call them, and what not to serve them."}
  farming: {name: Farming, attribute: endurance, description: "Coax olives, wheat and vines from a hillside."}
  firearms: {name: Firearms, attribute: coordination, tags: [shooting], description: Load and fire an arquebus or pistol.}
  first_aid: {name: First aid, attribute: coordination, description: "Stop blood, set bones and draw arrows."}
  gamble: {name: Gamble, attribute: luck, description: "Win at dice, tables and horse races."}
  gunnery: {name: Gunnery, attribute: intelligence, description: Mix powder and lay a cannon.}
  herbs: {name: Herbs, attribute: intelligence, description: "Know what cures, what kills and the dose between."}
  history: {name: History, attribute: intelligence, description: "Know who held this place before, and who still claims it."}
  insight: {name: Insight, attribute: charisma, description: Hear what somebody is not saying.}
  intimidate: {name: Intimidate, attribute: strength, description: Win without drawing.}
  knives: {name: Knives, attribute: agility, tags: [physical], description: "Fight close, with a short blade."}
  languages: {name: Languages, attribute: intelligence, description: Get by in a tongue not your own., specialties: [Arabic, Armenian, English, French, Greek, Hebrew, Latin, Persian, Syriac]}
  law: {name: Law, attribute: intelligence, description: "Know which court to go to, and what to say there."}
  locks: {name: Locks, attribute: coordination, description: "Open doors, chests and sealed letters."}
  mathematics: {name: Mathematics, attribute: intelligence, description: "Survey, reckon and prove."}
  medicine: {name: Medicine, attribute: intelligence, description: Name a sickness and see it off.}
  music: {name: Music, attribute: charisma, description: "Sing, or play the oud, flute or drum."}
  navigate: {name: Navigate, attribute: intelligence, description: Find the way over sea or sand.}
  observe: {name: Observe, attribute: intelligence, description: Notice it in time.}
  persuade: {name: Persuade, attribute: charisma, description: Bring somebody round.}
  poetry: {name: Poetry, attribute: charisma, description: "Praise, mourn or ruin somebody in verse."}
  research: {name: Research, attribute: intelligence, description: Find the one page in a library that matters.}
  ride: {name: Ride, attribute: agility, tags: [physical], description: Stay on a horse or camel and make it listen.}
  sail: {name: Sail, attribute: coordination, description: Work a boat or ship.}
  scripture: {name: Scripture, attribute: intelligence, description: Know the holy books and what has been said of them.}
  sleight: {name: Sleight of hand, attribute: coordination, description: Palm a coin or lift a purse.}
  smithing: {name: Smithing, attribute: strength, description: "Forge blades, mail and gun barrels."}
  spears: {name: Spears, attribute: strength, tags: [physical], description: "Fight with lance, spear or staff."}
  stealth: {name: Stealth, attribute: agility, tags: [physical], description: Go unseen and unheard.}
  streetwise: {name: Streetwise, attribute: charisma, description: Know whom to ask and whom to pay.}
  survival: {name: Survival, attribute: endurance, description: "Find water, shade and supper."}
  swords: {name: Swords, attribute: agility, tags: [physical], description: "Fight with sabre, longsword or rapier."}
  tactics: {name: Tactics, attribute: intelligence, description: Choose the ground and the moment.}
  track: {name: Track, attribute: intelligence, description: "Read who passed, when, and how laden."}
  trade: {name: Trade, attribute: charisma, description: Know the price and get a better one.}
  unseen_lore: {name: Unseen lore, attribute: intelligence, description: "Know the ranks, habits and grudges of Djinn and ghosts."}
  willpower: {name: Willpower, attribute: magic, description: "Resist a power, a summons or a binding."}
