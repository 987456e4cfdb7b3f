skills:
  acrobatics: {name: Acrobatics, attribute: agility, description: "Tumble, balance and land on your feet."}
  analyze: {name: Analyze, attribute: intelligence, description: "Find the pattern in the data, or the flaw in the plan."}
  animals: {name: Animals, attribute: charisma, description: "Calm, train and ride whatever lives here."}
  astrogation: {name: Astrogation, attribute: intelligence, description: "Plot a course and a jump that end where you meant."}
  athletics: {name: Athletics, attribute: strength, description: "Run, climb, swim and carry."}
  biology: {name: Biology, attribute: intelligence, description: "Know what it is, what it eats and whether that includes you."}
  blades: {name: Blades, attribute: agility, description: "Fight with knife, cutlass or boarding axe."}
  brawl: {name: Brawl, attribute: strength, description: "Fight with fists, elbows and furniture."}
  chemistry: {name: Chemistry, attribute: intelligence, description: "Test, brew and neutralize."}
  command: {name: Command, attribute: charisma, description: "Give orders that frightened people follow."}
  communications: {name: Communications, attribute: intelligence, description: "Send, find, jam and decode signals."}
  computers: {name: Computers, attribute: intelligence, description: "Program a system, or get into one."}
  construction: {name: Construction, attribute: strength, description: "Raise a dome, a bridge or a barricade."}
  deceive: {name: Deceive, attribute: charisma, description: "Tell a lie that holds."}
  demolitions: {name: Demolitions, attribute: coordination, description: "Set charges, and make them safe."}
  disguise: {name: Disguise, attribute: charisma, description: "Pass as somebody else."}
  drive: {name: Drive, attribute: coordination, description: "Handle anything with wheels, tracks or skirts."}
  electronics: {name: Electronics, attribute: coordination, description: "Build, trace and bypass circuits."}
  empathy: {name: Empathy, attribute: psi, description: "Feel what somebody is not saying."}
  etiquette: {name: Etiquette, attribute: charisma, description: "Give no offence at a stranger's table."}
  farming: {name: Farming, attribute: endurance, description: "Grow food in soil, tanks or vats."}
  firearms: {name: Firearms, attribute: coordination, description: "Shoot pistols and rifles."}
  first_aid: {name: First Aid, attribute: coordination, description: "Keep somebody alive until the doctor comes."}
  foresight: {name: Foresight, attribute: psi, description: "Sense trouble a breath before it arrives."}
  gamble: {name: Gamble, attribute: luck, description: "Play the odds and the other players."}
  geology: {name: Geology, attribute: intelligence, description: "Read rock for ore, water and warnings."}
  gunnery: {name: Gunnery, attribute: coordination, description: "Fire a ship's or a vehicle's weapons."}
  history: {name: History, attribute: intelligence, description: "Know who was here first and what they left."}
  intimidate: {name: Intimidate, attribute: strength, description: "Make refusing you seem unwise."}
  investigate: {name: Investigate, attribute: intelligence, description: "Search a scene and question a witness."}
  languages: {name: Languages, attribute: intelligence, description: "Get by in a tongue that you met last week."}
  law: {name: Law, attribute: intelligence, description: "Know the rule, and the exception."}
  logistics: {name: Logistics, attribute: intelligence, description: "Get the right crate to the right place in time."}
  mathematics: {name: Mathematics, attribute: intelligence, description: "Model it, prove it, or break its cipher."}
  mechanics: {name: Mechanics, attribute: coordination, description: "Design and tune engines and moving parts."}
  medicine: {name: Medicine, attribute: intelligence, description: "Diagnose, operate and cure."}
  negotiate: {name: Negotiate, attribute: charisma, description: "Reach a deal that both sides will keep."}
  observe: {name: Observe, attribute: intelligence, description: "Notice the thing that is out of place."}
  operate: {name: Operate, attribute: coordination, description: "Run cranes, drills, drones and sensors."}
  organize: {name: Organize, attribute: charisma, description: "Turn a crowd into a team with a plan."}
  perform: {name: Perform, attribute: charisma, description: "Hold an audience with song, story or act."}
  persuade: {name: Persuade, attribute: charisma, description: "Bring somebody round."}
  physics: {name: Physics, attribute: intelligence, description: "Understand reactors, orbits and things that should not happen."}
  pilot: {name: Pilot, attribute: coordination, description: "Fly anything from a skimmer to a freighter."}
  repair: {name: Repair, attribute: coordination, description: "Make it work again, for now."}
  research: {name: Research, attribute: intelligence, description: "Dig the answer out of an archive."}
  scrounge: {name: Scrounge, attribute: luck, description: "Turn up the part that nobody has."}
  security: {name: Security, attribute: coordination, description: "Fit locks and alarms, and defeat them."}
  stealth: {name: Stealth, attribute: agility, description: "Go unseen and unheard."}
  streetwise: {name: Streetwise, attribute: luck, description: "Find who is selling, and who to avoid."}
  survival: {name: Survival, attribute: endurance, description: "Find water, shelter and the way home."}
  tactics: {name: Tactics, attribute: intelligence, description: "Choose the ground and the moment."}
  trade: {name: Trade, attribute: charisma, description: "Know what it is worth, and where it is worth more."}
  write: {name: Write, attribute: intelligence, description: "Put it in words that people finish reading."}
  zero_g: {name: Zero-G, attribute: agility, description: "Move and work weightless, suited or not."}
