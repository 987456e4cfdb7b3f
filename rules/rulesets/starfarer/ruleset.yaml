format: 1
id: starfarer
name: Starfarer
description: >-
  Space adventure among scattered, stubborn worlds. Characters live a life, from the cradle
  through college and careers, before play begins.
credit: >-
  Unofficial. Follows public descriptions of StarCluster 3 by clash bowley (Flying Mice).
  The text is Muster's own, and rules not marked as given are house rules.
theme: space
money_unit: credits

attributes:
  strength: {name: Strength, minimum: 1, maximum: 15, description: "Lifting, hauling and hitting hard."}
  coordination: {name: Coordination, minimum: 1, maximum: 15, description: "Steady hands and a true aim."}
  agility: {name: Agility, minimum: 1, maximum: 15, description: "Balance, speed and reflexes."}
  endurance: {name: Endurance, minimum: 1, maximum: 15, description: "Keeping on when the air is thin and the shift is long."}
  intelligence: {name: Intelligence, minimum: 1, maximum: 15, description: "Learning, noticing and working things out."}
  charisma: {name: Charisma, minimum: 1, maximum: 15, description: "Being liked, believed and obeyed."}
  luck: {name: Luck, minimum: 1, maximum: 15, description: "Standing a metre to the left when it matters."}
  psi: {name: Psi, minimum: 1, maximum: 15, description: "Knowing what nobody told you."}

attribute_bonus: max(0, floor((attribute - 7) / 2))

derived:
  constitution:
    name: Constitution
    description: "The harm you can take: twice the sum of Strength, Coordination, Agility and Endurance."
    formula: 2 * (strength + coordination + agility + endurance)
    given: true
  encumbrance:
    name: Encumbrance
    description: Taken off physical skills. It is 1 for each full 10 kg beyond three times Strength.
    formula: max(0, floor((sheet.load - 3 * strength) / 10))

health: {pool: constitution, half: -1, quarter: -2}

edges:
  cities: {name: Cities, description: "Crowds, towers and back alleys."}
  wilds: {name: Wilds, description: "Anywhere the nearest road is a rumour."}
  vacuum: {name: Vacuum, description: "In a suit, with nothing outside it."}
  shipboard: {name: Shipboard, description: "Corridors, crawlways and the hum of the drive."}
  water: {name: Water, description: "On it or under it."}
  extremes: {name: Extremes, description: "Killing heat, bitter cold and bad air."}
  darkness: {name: Darkness, description: "Night, tunnels and power cuts."}
  high_society: {name: High society, description: "Wherever there is more than one fork."}
  underworld: {name: Underworld, description: "Among people who give no surnames."}
  officialdom: {name: Officialdom, description: "Courts, counters and customs sheds."}
  under_fire: {name: Under fire, description: "When somebody is shooting at you."}
  ruins: {name: Ruins, description: "Wrecks, digs and places long abandoned."}

traits:
  bold: {name: Bold, description: "You go first."}
  careful: {name: Careful, description: "You check the seal twice."}
  curious: {name: Curious, description: "A closed hatch is a question."}
  loyal: {name: Loyal, description: "You go back for people."}
  stubborn: {name: Stubborn, description: "You have been told it cannot be done."}
  kind: {name: Kind, description: "You notice who has not eaten."}
  wary: {name: Wary, description: "You sit facing the door."}
  ambitious: {name: Ambitious, description: "You have already measured the captain's chair."}
  honest: {name: Honest, description: "Your word holds, even when it costs you."}
  sly: {name: Sly, description: "There is always a side door."}
  calm: {name: Calm, description: "The louder the alarm, the softer you speak."}
  hot_tempered: {name: Hot-tempered, description: "Anger gets you through."}

conditions:
  stunned: {name: Stunned, description: The room will not hold still., shifts: {checks: -3}}
  exhausted: {name: Exhausted, description: Two watches without sleep., shifts: {checks: -1}}
  short_of_air: {name: Short of air, description: The gauge is lower than you would like., shifts: {checks: -2}}
  irradiated: {name: Irradiated, description: Sick until it is treated., shifts: {endurance: -2}}
  spacesick: {name: Spacesick, description: Your stomach has no idea which way is down., shifts: {checks.physical: -2}}
  pinned: {name: Pinned down, description: Every time you look they shoot., shifts: {checks.physical: -1}}
  stimmed: {name: Stimmed, description: Wide awake now and sorry later., shifts: {checks: 1}}

modifiers:
  ample_time: {name: Plenty of time, value: 2, description: "No clock, and nobody watching."}
  fine_tools: {name: Fine tools, value: 1, description: "Better kit than the job needs."}
  helped: {name: Helped, value: 1, description: "Somebody skilled lends a hand."}
  aimed: {name: Aimed, value: 1, description: "You spent a round lining it up."}
  surprise: {name: Surprise, value: 2, description: "They never saw it coming."}
  rushed: {name: Rushed, value: -1, description: "Half the time that it should take."}
  improvised: {name: Improvised tools, value: -2, description: "Tape, wire and a spoon."}
  poor_light: {name: Poor light, value: -1, description: "Dusk, smoke or emergency lamps."}
  darkness: {name: Darkness, value: -3, description: "Working by touch and sound."}
  light_cover: {name: Light cover, value: -1, description: "The target is partly hidden."}
  hard_cover: {name: Hard cover, value: -3, description: "The target shows only a hand and an eye."}
  long_range: {name: Long range, value: -2, description: "Farther than the maker advises."}
  odd_gravity: {name: Unfamiliar gravity, value: -1, description: "Nothing falls as it should."}
  alien_design: {name: Unknown technology, value: -3, description: "No manual, and not made for hands."}

calendar:
  first_year: 412
  era: AL  # After Landfall
  start: 28800  # 08:00 on the first day
  months:
    - {name: Landfall, days: 30}
    - {name: Shelter, days: 30}
    - {name: Kindling, days: 31}
    - {name: Sowing, days: 30}
    - {name: Survey, days: 31}
    - {name: Beacon, days: 30}
    - {name: Zenith, days: 31}
    - {name: Harvest, days: 30}
    - {name: Convoy, days: 31}
    - {name: Ember, days: 30}
    - {name: Vigil, days: 31}
    - {name: Reckoning, days: 30}
