format: 1
id: grit
name: Grit
description: >-
  Low medieval fantasy in the Tarn Marches, where birth is a lottery, magic is a rumour and a
  dirty cut can kill. Characters are born by the dice, and make of it what they can.
credit: >-
  Unofficial. Follows public descriptions of HârnMaster, 1st edition. The text and the setting
  are Muster's own, and rules not marked as given are house rules.
theme: past
money_unit: pence
weight_unit: lb

attributes:
  strength: {name: Strength, minimum: 1, maximum: 21, description: "Lifting, hauling and hitting hard."}
  endurance: {name: Endurance, minimum: 1, maximum: 21, description: "Bearing loads, fevers and the shock of a wound."}
  dexterity: {name: Dexterity, minimum: 1, maximum: 21, description: "Clever hands."}
  agility: {name: Agility, minimum: 1, maximum: 21, description: "Balance, and being elsewhere when the blow lands."}
  speed: {name: Speed, minimum: 1, maximum: 21, description: "Getting there first, or away."}
  eyesight: {name: Eyesight, minimum: 1, maximum: 21, description: "Whose banner is that?"}
  hearing: {name: Hearing, minimum: 1, maximum: 21, description: "A false note, or a foot on the stair."}
  smell: {name: Smell, minimum: 1, maximum: 21, description: "Smoke, rot and what is in the wine."}
  touch: {name: Touch, minimum: 1, maximum: 21, description: "The grain of wood, and the bone under the bruise."}
  voice: {name: Voice, minimum: 1, maximum: 21, description: "Being heard, and being worth hearing."}
  intelligence: {name: Intelligence, minimum: 1, maximum: 21, description: "Remembering and working things out."}
  aura: {name: Aura, minimum: 1, maximum: 21, description: "How brightly you show to the unseen."}
  will: {name: Will, minimum: 1, maximum: 21, description: "Going on when you would rather not."}

attribute_bonus: max(0, floor((attribute - 10) / 3))

measures:
  birth_day: {name: Day of birth, maximum: 30}
  height: {name: Height, unit: in}
  weight: {name: Weight, unit: lb}
  comeliness: {name: Comeliness, maximum: 18, description: "From 3, which frightens horses, to 18, which starts feuds."}
  morality: {name: Morality, maximum: 18, given: true, description: "From 3, which stops at nothing, to 18, which shames priests."}

trackers:
  fatigue: {name: Fatigue, given: true, description: "Toil, talents and spells raise it. Ten minutes of rest take off 5."}
  piety: {name: Piety, given: true, description: "Your standing with your deity."}

derived:
  encumbrance:
    name: Encumbrance
    description: One for every 5 lb that you carry, at Endurance 10. The hardy feel it less.
    formula: floor(4 * sheet.load / (10 + endurance))
  injury:
    name: Injury
    description: The injury points of all your wounds, fevers and lost blood.
    formula: sheet.damage
  physical_penalty:
    name: Physical penalty
    description: It comes off the chance of every physical skill.
    formula: encumbrance + injury + fatigue
    given: true
  blood:
    name: Blood
    description: Bleeding and poison drain it, and at 0 you die. Wounds are counted one by one.
    formula: 30 + 2 * endurance + will

health: {pool: blood}

traits:
  brave: {name: Brave, description: "You are as frightened as anyone, and still there."}
  merciful: {name: Merciful, description: "You let them up."}
  just: {name: Just, description: "You use one measure for buying and selling."}
  loyal: {name: Loyal, description: "An oath is for when it stops being convenient."}
  generous: {name: Generous, description: "There is always more water for the soup."}
  patient: {name: Patient, description: "You plant oaks."}
  humble: {name: Humble, description: "You ask the way."}
  proud: {name: Proud, description: "You would sooner starve than be seen to."}
  cunning: {name: Cunning, description: "You count the doors."}
  curious: {name: Curious, description: "Somebody had to look in the barrow."}
  vengeful: {name: Vengeful, description: "You keep a list."}
  merry: {name: Merry, description: "You know a song about this."}

calendar:
  first_year: 634
  era: AC  # After the Crossing
  start: 21600  # 06:00 on the first day of spring
  months:
    - {name: Thaw, days: 30}
    - {name: Lambing, days: 30}
    - {name: Blossom, days: 30}
    - {name: Shearing, days: 30}
    - {name: Haytide, days: 30}
    - {name: Reaping, days: 30}
    - {name: Gleaning, days: 30}
    - {name: Pannage, days: 30}
    - {name: Salting, days: 30}
    - {name: Longnight, days: 30}
    - {name: Wolfmoon, days: 30}
    - {name: Lean, days: 30}
