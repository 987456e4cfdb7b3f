skills:
  acrobatics: {name: Acrobatics, attribute: agility, tags: [physical], description: "Tumble, balance and land on your feet."}
  analyze: {name: Analyze, attribute: intelligence, keywords: [scientist], description: "Find the pattern in the data, or the flaw in the plan."}
  animals: {name: Animals, attribute: charisma, description: "Calm, train and ride whatever lives here."}
  art: {name: Art, attribute: coordination, keywords: [artist, painter, forger], description: "Draw, carve and forge a likeness, or a signature."}
  astrogation: {name: Astrogation, attribute: intelligence, tags: [helm], keywords: [navigator], description: "Plot a course and a jump that end where you meant."}
  athletics: {name: Athletics, attribute: strength, tags: [physical], description: "Run, climb, swim and carry."}
  biology: {name: Biology, attribute: intelligence, tags: [scholarly], description: "Know what it is, what it eats and whether that includes you."}
  blades: {name: Blades, attribute: agility, tags: [combat], keywords: [sword, duellist, pirate], description: "Fight with knife, cutlass or boarding axe."}
  brawl: {name: Brawl, attribute: strength, tags: [combat], keywords: [boxer, bruiser], description: "Fight with fists, elbows and furniture."}
  chemistry: {name: Chemistry, attribute: intelligence, tags: [scholarly], description: "Test, brew and neutralize."}
  command: {name: Command, attribute: charisma, tags: [social], keywords: [captain, officer, leader], description: "Give orders that frightened people follow."}
  communications: {name: Communications, attribute: intelligence, tags: [technical], description: "Send, find, jam and decode signals."}
  computers: {name: Computers, attribute: intelligence, tags: [technical], keywords: [hacker, programmer], description: "Program a system, or get into one."}
  construction: {name: Construction, attribute: strength, description: "Raise a dome, a bridge or a barricade."}
  cook: {name: Cook, attribute: intelligence, keywords: [chef], description: "Make it safe to eat, and then make it worth eating."}
  deceive: {name: Deceive, attribute: charisma, tags: [social], keywords: [spy, liar, swindler], description: "Tell a lie that holds."}
  demolitions: {name: Demolitions, attribute: coordination, description: "Set charges, and make them safe."}
  disguise: {name: Disguise, attribute: charisma, keywords: [spy], description: "Pass as somebody else."}
  drive: {name: Drive, attribute: coordination, tags: [helm], description: "Handle anything with wheels, tracks or skirts."}
  electronics: {name: Electronics, attribute: coordination, tags: [technical], description: "Build, trace and bypass circuits."}
  empathy: {name: Empathy, attribute: psi, tags: [psionic], keywords: [psion, psychic, telepath], description: "Feel what somebody is not saying."}
  etiquette: {name: Etiquette, attribute: charisma, tags: [social], keywords: [noble, diplomat], description: "Give no offence at a stranger's table."}
  farming: {name: Farming, attribute: endurance, keywords: [farmer], description: "Grow food in soil, tanks or vats."}
  farsight: {name: Farsight, attribute: psi, tags: [psionic], description: "Glimpse a place or a person that you know, from far away."}
  firearms: {name: Firearms, attribute: coordination, tags: [combat], keywords: [bounty, police, soldier, marine, sniper, gunslinger, mercenary, shooter], description: "Shoot pistols and rifles."}
  first_aid: {name: First Aid, attribute: coordination, keywords: [medic, nurse, doctor], description: "Keep somebody alive until the doctor comes."}
  foresight: {name: Foresight, attribute: psi, tags: [psionic], keywords: [psion, psychic, seer], description: "Sense trouble a breath before it arrives."}
  gamble: {name: Gamble, attribute: luck, keywords: [gambler], description: "Play the odds and the other players."}
  geology: {name: Geology, attribute: intelligence, tags: [scholarly], keywords: [miner, prospector], description: "Read rock for ore, water and warnings."}
  gunnery: {name: Gunnery, attribute: coordination, tags: [combat], keywords: [gunner], description: "Fire a ship's or a vehicle's weapons."}
  heavy_weapons: {name: Heavy Weapons, attribute: strength, tags: [combat], description: "Fire squad guns, rockets and whatever else needs a strap."}
  history: {name: History, attribute: intelligence, tags: [scholarly], keywords: [archaeologist, historian], description: "Know who was here first and what they left."}
  intimidate: {name: Intimidate, attribute: strength, keywords: [bounty, bruiser, mercenary], description: "Make refusing you seem unwise."}
  investigate: {name: Investigate, attribute: intelligence, keywords: [detective, reporter, journalist, police], description: "Search a scene and question a witness."}
  drives: {name: Jump Drives, attribute: intelligence, tags: [technical], keywords: [engineer], description: "Tune a starship's engines, and coax one more jump from them."}
  languages: {name: Languages, attribute: intelligence, description: "Get by in a tongue that you met last week."}
  law: {name: Law, attribute: intelligence, tags: [scholarly], keywords: [lawyer], description: "Know the rule, and the exception."}
  logistics: {name: Logistics, attribute: intelligence, description: "Get the right crate to the right place in time."}
  mathematics: {name: Mathematics, attribute: intelligence, tags: [scholarly], description: "Model it, prove it, or break its cipher."}
  mechanics: {name: Mechanics, attribute: coordination, tags: [technical], keywords: [engineer], description: "Design and tune engines and moving parts."}
  medicine: {name: Medicine, attribute: intelligence, keywords: [doctor, surgeon, physician], description: "Diagnose, operate and cure."}
  negotiate: {name: Negotiate, attribute: charisma, tags: [social], keywords: [diplomat, envoy], description: "Reach a deal that both sides will keep."}
  observe: {name: Observe, attribute: intelligence, keywords: [detective, sniper, scout, explorer], description: "Notice the thing that is out of place."}
  operate: {name: Operate, attribute: coordination, tags: [technical], description: "Run cranes, drills, drones and sensors."}
  organize: {name: Organize, attribute: charisma, description: "Turn a crowd into a team with a plan."}
  perform: {name: Perform, attribute: charisma, keywords: [singer, actor, musician, dancer], description: "Hold an audience with song, story or act."}
  persuade: {name: Persuade, attribute: charisma, tags: [social], keywords: [charming], description: "Bring somebody round."}
  physics: {name: Physics, attribute: intelligence, tags: [scholarly], description: "Understand reactors, orbits and things that should not happen."}
  pilot: {name: Pilot, attribute: coordination, tags: [helm], keywords: [ace, flyer], description: "Fly anything from a skimmer to a freighter."}
  politics: {name: Politics, attribute: charisma, tags: [social], description: "Know who really decides, and what they are afraid of."}
  repair: {name: Repair, attribute: coordination, tags: [technical], keywords: [engineer, technician], description: "Make it work again, for now."}
  research: {name: Research, attribute: intelligence, tags: [scholarly], keywords: [scientist, scholar], description: "Dig the answer out of an archive."}
  robotics: {name: Robotics, attribute: intelligence, tags: [technical], description: "Build, instruct and outwit machines that move by themselves."}
  scrounge: {name: Scrounge, attribute: luck, description: "Turn up the part that nobody has."}
  seafaring: {name: Seafaring, attribute: coordination, tags: [helm], keywords: [sailor], description: "Handle a boat on the water or under it."}
  security: {name: Security, attribute: coordination, tags: [technical], keywords: [thief, burglar, hacker], description: "Fit locks and alarms, and defeat them."}
  sleight: {name: Sleight of Hand, attribute: coordination, keywords: [thief, pickpocket], description: "Palm a key, plant a bug or improve a hand of cards."}
  stealth: {name: Stealth, attribute: agility, tags: [physical], keywords: [sniper, thief, spy, assassin, sneaky, smuggler], description: "Go unseen and unheard."}
  streetwise: {name: Streetwise, attribute: luck, keywords: [smuggler, criminal], description: "Find who is selling, and who to avoid."}
  survival: {name: Survival, attribute: endurance, keywords: [scout, explorer], description: "Find water, shelter and the way home."}
  tactics: {name: Tactics, attribute: intelligence, keywords: [captain, officer, soldier], description: "Choose the ground and the moment."}
  telekinesis: {name: Telekinesis, attribute: psi, tags: [psionic], keywords: [psion, psychic], description: "Move what one hand could move, from across the room."}
  track: {name: Track, attribute: intelligence, keywords: [hunter], description: "Follow a trail through snow, crowds or passenger lists."}
  trade: {name: Trade, attribute: charisma, tags: [social], keywords: [merchant], description: "Know what it is worth, and where it is worth more."}
  write: {name: Write, attribute: intelligence, keywords: [journalist], description: "Put it in words that people finish reading."}
  zero_g: {name: Zero-G, attribute: agility, tags: [physical], keywords: [spacer, marine, salvager], description: "Move and work weightless, suited or not."}
