advantages:
  ambidextrous: {name: Ambidextrous, tags: [advantage], cost: 2, description: "Either hand will do, which matters once one is hurt."}
  overlooked: {name: Overlooked, tags: [advantage], cost: 5, excludes: [watched], description: "The gods keep forgetting you. They are 10% less likely to notice your gear."}
  big_boned: {name: Big-boned, tags: [advantage], cost: 4, shifts: {mass: 16}, excludes: [slight], description: "16 kg more of you, and so 4 more body points."}
  quick: {name: Quick off the mark, tags: [advantage], cost: 5, shifts: {speed: 2}, excludes: [lame], description: "+2 Speed, and so one more action a turn."}
  dead_eye: {name: Dead eye, tags: [advantage], cost: 5, shifts: {checks.shooting: 3}, excludes: [one_eye], description: "You were raised on one cartridge a day. +3 to shoot."}
  scrapper: {name: Scrapper, tags: [advantage], cost: 5, shifts: {checks.melee: 3}, description: "The youngest of nine. +3 in melee."}
  machine_sense: {name: Machine sense, tags: [advantage], cost: 4, shifts: {checks.tech: 4}, excludes: [jinx], description: "You can hear where it hurts. +4 to technical skills."}
  storm_born: {name: Storm-born, tags: [advantage], cost: 5, shifts: {checks.spell: 3}, description: "The midwife's hair never lay flat again. +3 to spells."}
  gentle_hands: {name: Gentle hands, tags: [advantage], cost: 3, shifts: {checks.healing: 4}, description: "+4 to First aid and Medicine."}
  woodwise: {name: Woodwise, tags: [advantage], cost: 4, shifts: {checks.wilds: 4}, description: "Roofs make you nervous. +4 to skills of the wilds."}
  magpie: {name: Magpie's eye, tags: [advantage], cost: 3, shifts: {checks.scavenging: 6}, description: "Things glint for you. +6 Scavenging."}
  schooled: {name: Schooled, tags: [advantage], cost: 3, shifts: {checks.lore: 4}, excludes: [unlettered], description: "Someone kept a shelf of books dry. +4 to Reading and lore."}
  good_name: {name: Good name, tags: [advantage], cost: 4, shifts: {checks.social: 3}, excludes: [branded], description: "Three valleys have heard that you keep your word. +3 to social skills."}
  iron_gut: {name: Iron gut, tags: [advantage], cost: 2, description: "You can live on what makes others sick."}
  glow_proof: {name: Glow-proof, tags: [advantage], cost: 3, description: "The craters never make you Glow-sick."}
  fast_healer: {name: Fast healer, tags: [advantage], cost: 4, excludes: [slow_healer], description: "Your wounds close in half the time."}
  light_sleeper: {name: Light sleeper, tags: [advantage], cost: 2, description: "You roll Lookout even when asleep."}
  ceiling_sense: {name: Feels the Ceiling, tags: [advantage], cost: 3, description: "Your teeth ache a day before it drifts, and you know which way."}
  lucky: {name: Lucky, tags: [advantage], cost: 5, description: "Once a session, roll again and keep the better result."}
  safe_house: {name: A door that opens, tags: [advantage], cost: 2, description: "One settlement will take you in, whoever is behind you."}

  watched: {name: Watched, tags: [disadvantage], cost: -5, description: "A god takes an interest. Your gear is 10% more likely to be noticed."}
  slight: {name: Raised hungry, tags: [disadvantage], cost: -4, shifts: {mass: -12}, description: "12 kg less of you, and so 3 fewer body points."}
  lame: {name: Lame, tags: [disadvantage], cost: -5, shifts: {speed: -2, checks.running: -10}, description: "It was set by a friend. −2 Speed, −10 Running."}
  one_eye: {name: One eye, tags: [disadvantage], cost: -4, shifts: {checks.shooting: -3, checks.lookout: -4}, description: "The story varies. −3 to shoot, −4 Lookout."}
  jinx: {name: Jinx, tags: [disadvantage], cost: -3, shifts: {checks.tech: -6}, description: "Any gun or engine breaks when you roll a 20. −6 to technical skills."}
  unlettered: {name: Distrusts writing, tags: [disadvantage], cost: -2, shifts: {checks.lore: -6}, description: "Look where it got them. −6 to Reading and lore."}
  branded: {name: Branded, tags: [disadvantage], cost: -4, shifts: {checks.social: -4}, description: "Some town put its verdict on your cheek. −4 to social skills."}
  slow_healer: {name: Slow healer, tags: [disadvantage], cost: -4, description: "Your wounds take twice as long."}
  ash_lung: {name: Ash lung, tags: [disadvantage], cost: -3, shifts: {checks.running: -5, checks.swimming: -5, checks.stealth: -3}, description: "The cough picks its moments. −5 Running and Swimming, −3 Stealth."}
  hunted: {name: Hunted, tags: [disadvantage], cost: -5, description: "Somebody with horses is about a week behind you."}
  ward_child: {name: A child in tow, tags: [disadvantage], cost: -4, description: "Not yours, but there was nobody else."}
  oath: {name: Road oath, tags: [disadvantage], cost: -3, description: "You may not refuse a stranger water or a place at the fire."}
  hoarder: {name: Hoarder, tags: [disadvantage], cost: -2, description: "Roll Willpower to leave anything old behind."}
  curious: {name: Presses buttons, tags: [disadvantage], cost: -3, description: "Roll Willpower to leave a switch or a sealed door alone."}
  deep_fear: {name: Fear of the deep, tags: [disadvantage], cost: -3, description: "Underground, roll Bravado or be Afraid."}
  temper: {name: Short fuse, tags: [disadvantage], cost: -3, description: "Roll Willpower to let an insult pass."}
  still_habit: {name: Needs a drink, tags: [disadvantage], cost: -2, description: "After a dry day, you wake with 3 fatigue."}
  nightmares: {name: Dreams of the last day, tags: [disadvantage], cost: -2, description: "They are somebody else's memories. One night in six, you wake the camp."}
  leaky: {name: Leaks magic, tags: [disadvantage], cost: -2, description: "Milk turns and compasses follow you. Spirits always know where you are."}
  honest: {name: Cannot lie, tags: [disadvantage], cost: -3, shifts: {checks.bluff: -15}, description: "You swore it at a shrine, and were heard. −15 Bluff."}

  # These come with a people, and are never on sale.
  dark_sight: {name: Dark sight, tags: [ability], cost: 0, description: "Poor light and darkness cost you nothing."}
  sun_shy: {name: Sun-shy, tags: [limitation], cost: 0, description: "Under a clear noon sky, you count as in poor light."}
  warp_sight: {name: Warp sight, tags: [ability], cost: 0, shifts: {checks.warp_lore: 6}, description: "You see spells as colours. +6 Warp lore."}
  iron_burn: {name: Iron burns, tags: [limitation], cost: 0, description: "You cannot wear metal armour, and need gloves to hold steel."}
  stone_back: {name: Stone back, tags: [ability], cost: 0, shifts: {checks.hauling: 8}, description: "You can stand in for a mule or a pillar. +8 Hauling."}
  great_hunger: {name: Great hunger, tags: [limitation], cost: 0, description: "You eat for three, and armour costs you double."}
  gills: {name: Gills, tags: [ability], cost: 0, shifts: {checks.swimming: 10}, description: "You breathe water. +10 Swimming."}
  dries_out: {name: Dries out, tags: [limitation], cost: 0, description: "After a day without a soaking, you are Winded until you get one."}
  keen_nose: {name: Keen nose, tags: [ability], cost: 0, shifts: {checks.tracking: 6}, description: "Yesterday is still there, close to the ground. +6 Tracking."}
  spooks_herds: {name: Spooks the herds, tags: [limitation], cost: 0, shifts: {checks.riding: -8, checks.beasts: -8}, description: "Horses know what you are. −8 Riding and Beast handling."}
