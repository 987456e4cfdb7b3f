# For point buy and templates. One point is also the price of one rank.
advantages:
  tough: {name: Tough, cost: 2, maximum: 2, shifts: {constitution: 6}, excludes: [frail], description: "+6 Constitution a level. You have been dropped before."}
  athlete: {name: Natural athlete, cost: 2, shifts: {checks.physical: 1}, excludes: [bad_leg], description: "+1 to climb, tumble, sneak and float."}
  silver_tongue: {name: Silver tongue, cost: 3, shifts: {checks.social: 1}, excludes: [blunt], description: "+1 to persuade, bargain, lie and lead."}
  machine_sense: {name: Machine sense, cost: 3, shifts: {checks.technical: 1}, excludes: [jinx], description: "+1 with machines. You can hear which bearing it is."}
  total_recall: {name: Total recall, cost: 3, shifts: {checks.scholarly: 1}, description: "+1 with book learning. You still have every page."}
  born_flyer: {name: Born flyer, cost: 2, shifts: {checks.helm: 1}, excludes: [jump_sick], description: "+1 to fly, drive, sail and plot a course."}
  blooded: {name: Blooded, cost: 3, shifts: {checks.combat: 1}, excludes: [gun_shy], description: "+1 with any weapon. Your hands shake afterwards."}
  sensitive:
    name: Sensitive
    cost: 2
    shifts: {checks.psionic: 1}
    requires: [{test: psi >= 9, reason: It needs Psi 9.}]
    description: +1 with psionic skills. Crowds are loud even when silent.
  keen_eyes: {name: Keen eyes, cost: 1, shifts: {checks.observe: 1, checks.track: 1}, excludes: [short_sighted], description: "+1 to Observe and Track."}
  plain_face: {name: Forgettable face, cost: 1, shifts: {checks.disguise: 2}, excludes: [notorious], description: "+2 to Disguise. Witnesses say that you were of medium height."}
  wealthy: {name: Wealthy, cost: 1, maximum: 3, excludes: [broke], description: "Start with 3,000 more credits a level."}
  patron: {name: Patron, cost: 2, description: "Somebody powerful will do you one favour a story, and remember it."}
  old_shipmates: {name: Old shipmates, cost: 2, description: "In any port, you know one person who will give you a bunk and the gossip."}
  warrant: {name: Federal warrant, cost: 2, excludes: [wanted], description: "You may carry arms and ask questions on any member world."}

  frail: {name: Frail, cost: -2, shifts: {constitution: -8}, description: "−8 Constitution. Your bones grew in a gentler gravity."}
  bad_leg: {name: Bad leg, cost: -2, shifts: {checks.physical: -2}, description: "−2 to climb, tumble, sneak and float."}
  blunt: {name: Blunt, cost: -2, shifts: {checks.social: -2}, description: "−2 to persuade, bargain, lie and lead. You only said what everyone thought."}
  jinx: {name: Jinx, cost: -1, shifts: {checks.technical: -2}, description: "−2 with machines. Doors close on you."}
  jump_sick: {name: Jump-sick, cost: -1, shifts: {checks.helm: -1}, description: "−1 at any helm, and you are no use for an hour after a jump."}
  gun_shy: {name: Gun-shy, cost: -2, shifts: {checks.combat: -2}, description: "−2 with any weapon. You shut your eyes."}
  short_sighted: {name: Short-sighted, cost: -1, shifts: {checks.observe: -2, checks.track: -2}, description: "−2 to Observe and Track."}
  notorious: {name: Notorious, cost: -1, shifts: {checks.disguise: -2}, description: "−2 to Disguise. There was a documentary."}
  broke: {name: Broke, cost: -1, description: "Start with 2,000 fewer credits."}
  wanted: {name: Wanted, cost: -3, description: "One government has a cell ready, and pays for deliveries."}
  indentured: {name: Indentured, cost: -2, description: "A firm owns five more years of you, and calls them in by the week."}
  dependant: {name: Dependant, cost: -2, description: "Somebody needs you, and has a gift for being in the wrong place."}
  oath: {name: Oath, cost: -1, description: "You never leave a distress call unanswered, even an obvious trap."}
