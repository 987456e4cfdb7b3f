format: 1
id: outremer
name: Outremer
description: >-
  The Levant in 1560, where the crusader states never fell and the Djinn never left. Four faiths
  share the roads, the markets and a good deal of trouble.
credit: >-
  Unofficial. Follows public descriptions of Outremer by clash bowley (Flying Mice).
  The text is Muster's own, and rules not marked as given are house rules.
theme: past
money_unit: dirhams

attributes:
  strength: {name: Strength, minimum: 1, maximum: 15, description: "Lifting, hauling and hitting hard."}
  coordination: {name: Coordination, minimum: 1, maximum: 15, description: Steady hands and a true aim.}
  agility: {name: Agility, minimum: 1, maximum: 15, description: "Balance, speed and reflexes."}
  endurance: {name: Endurance, minimum: 1, maximum: 15, description: Keeping on when the next well is dry too.}
  intelligence: {name: Intelligence, minimum: 1, maximum: 15, description: "Learning, noticing and working things out."}
  charisma: {name: Charisma, minimum: 1, maximum: 15, description: "Being liked, believed and obeyed."}
  luck: {name: Luck, minimum: 1, maximum: 15, description: Having missed the caravan that never arrived.}
  magic: {name: Magic, minimum: 1, maximum: 15, description: Your footing in the unseen world. Powers are rolled with it.}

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
  cities: {name: Cities, description: "Souks, rooftops and gates that shut at dusk."}
  desert: {name: Desert, description: Wherever distance is counted in wells.}
  mountains: {name: Mountains, description: "Goat tracks, terraces and late snow."}
  sea: {name: Sea, description: On deck or on the quay.}
  road: {name: The road, description: "Caravans, fords and tollhouses."}
  darkness: {name: Darkness, description: "Night, cellars and cisterns."}
  court: {name: Court, description: Wherever it matters who sits down first.}
  underworld: {name: Underworld, description: Among people who use the back door.}
  battle: {name: Battle, description: When the drums have started.}
  ruins: {name: Ruins, description: What the last five empires left behind.}
  holy_places: {name: Holy places, description: "Shrines, tombs and houses of prayer."}
  unseen: {name: The unseen, description: In the company of Djinn and ghosts.}

traits:
  bold: {name: Bold, description: You are first up the ladder.}
  careful: {name: Careful, description: You count the waterskins yourself.}
  curious: {name: Curious, description: A sealed jar is a question.}
  loyal: {name: Loyal, description: You remember whose bread you ate.}
  stubborn: {name: Stubborn, description: Mules give way to you.}
  kind: {name: Kind, description: You notice who has not eaten.}
  wary: {name: Wary, description: You let your host drink first.}
  ambitious: {name: Ambitious, description: You have already chosen the house.}
  honest: {name: Honest, description: Your weights are true.}
  sly: {name: Sly, description: Every wall has a postern.}
  calm: {name: Calm, description: You finish your coffee.}
  hot_tempered: {name: Hot-tempered, description: Anger gets you through.}
  devout: {name: Devout, description: Prayer steadies you.}
  generous: {name: Generous, description: Nobody leaves your door empty-handed.}

advantages:
  well_born: {name: Well born, cost: 2, description: "Gatekeepers know your family: +2 to Etiquette.", shifts: {checks.etiquette: 2}}
  hawk_eyed: {name: Hawk-eyed, cost: 2, description: "You see the dust before the sentry does: +2 to Observe.", shifts: {checks.observe: 2}, excludes: [short_sighted]}
  hardy: {name: Hardy, cost: 3, description: "Fevers give up on you: +6 Constitution.", shifts: {constitution: 6}, excludes: [sickly]}
  good_name: {name: Good name, cost: 2, description: "Your word is taken as coin: +2 to Trade.", shifts: {checks.trade: 2}, excludes: [outlawed]}
  saddle_born: {name: Born in the saddle, cost: 2, description: "You rode before you walked: +2 to Ride.", shifts: {checks.ride: 2}}
  safe_conduct: {name: Safe conduct, cost: 2, description: A sealed letter passes you over one hostile border.}
  short_sighted: {name: Short-sighted, cost: -2, description: "The distance is hearsay: −2 to Observe and to shooting.", shifts: {checks.observe: -2, checks.shooting: -2}}
  sickly: {name: Sickly, cost: -3, description: "The marsh fever comes back each autumn: −6 Constitution.", shifts: {constitution: -6}}
  outlawed: {name: Outlawed, cost: -3, description: One realm has put a price on you.}
  blood_feud: {name: Blood feud, cost: -2, description: Another family is keeping count.}
  vow: {name: Under a vow, cost: -1, description: "You have sworn to something inconvenient, and you keep your oaths."}

conditions:
  parched: {name: Parched, description: A day without water., shifts: {checks: -2}}
  fevered: {name: Fevered, description: Shaking and light-headed., shifts: {checks: -1}}
  poisoned: {name: Poisoned, description: Until it is purged or runs its course., shifts: {checks: -2}}
  terrified: {name: Terrified, description: You have seen its true shape., shifts: {checks: -2}}
  inspired: {name: Inspired, description: Somebody has put heart into you., shifts: {checks: 1}}
  mighty: {name: Mighty, description: Under the power of Might., shifts: {strength: 3}}
  fortified: {name: Fortified, description: Under the power of Fortitude., shifts: {endurance: 3}}

modifiers:
  ample_time: {name: Plenty of time, value: 2, description: Nobody is waiting or watching.}
  fine_tools: {name: Fine tools, value: 1, description: Damascus work.}
  aimed: {name: Aimed, value: 1, description: You spent a round lining it up.}
  surprise: {name: Surprise, value: 2, description: They never saw it coming.}
  mounted: {name: From the saddle, value: 1, description: Striking at somebody on foot.}
  guest: {name: Bread and salt, value: 2, description: You have eaten at their table.}
  true_name: {name: True name, value: 3, description: You know what the Djinn's mother called it.}
  prepared_circle: {name: Prepared circle, value: 2, description: A night's work with chalk and incense.}
  rushed: {name: Rushed, value: -1, description: Half the time that it should take.}
  improvised: {name: Improvised tools, value: -2, description: A tent peg and a prayer.}
  poor_light: {name: Poor light, value: -1, description: "Dusk, smoke or one oil lamp."}
  darkness: {name: Darkness, value: -3, description: Working by touch and sound.}
  light_cover: {name: Light cover, value: -1, description: The target is partly hidden.}
  hard_cover: {name: Hard cover, value: -3, description: The target is behind an arrow slit.}
  long_range: {name: Long range, value: -2, description: More hope than aim.}
  noon_heat: {name: Noon heat, value: -1, description: Everyone sensible is asleep.}
  sandstorm: {name: Sandstorm, value: -3, description: You cannot see your own mount's ears.}
  strange_tongue: {name: Through an interpreter, value: -1, description: The jokes arrive late.}

calendar:
  first_year: 1560
  era: AD
  start: 7797600  # 06:00 on 1 April, when the roads have dried
  months:
    - {name: January, days: 31}
    - {name: February, days: 28}
    - {name: March, days: 31}
    - {name: April, days: 30}
    - {name: May, days: 31}
    - {name: June, days: 30}
    - {name: July, days: 31}
    - {name: August, days: 31}
    - {name: September, days: 30}
    - {name: October, days: 31}
    - {name: November, days: 30}
    - {name: December, days: 31}
