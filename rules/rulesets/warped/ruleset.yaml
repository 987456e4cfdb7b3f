format: 1
id: warped
name: Warped
description: >-
  Magic after the apocalypse. The gods came back, the cities fell, and anything much cleverer
  than a flintlock works only until it is noticed.
credit: >-
  Unofficial. Follows public descriptions of WarpWorld (BTRC). The text is Muster's own, and rules
  not marked as given are house rules.
theme: past
money_unit: marks
weight_unit: kg

attributes:
  strength: {name: Strength, minimum: 1, maximum: 20, given: true, description: "Muscle. It adds to your mass and your Speed."}
  dexterity: {name: Dexterity, minimum: 1, maximum: 20, given: true, description: "Aim, balance and fine work."}
  constitution: {name: Constitution, minimum: 1, maximum: 20, given: true, description: "Shaking off poison, fever and bad water."}
  intelligence: {name: Intelligence, minimum: 1, maximum: 20, given: true, description: "Working out what the thing was for."}
  willpower: {name: Willpower, minimum: 1, maximum: 20, given: true, description: "Bearing pain, and keeping spells up."}
  bravado: {name: Bravado, minimum: 1, maximum: 20, given: true, description: "Nerve, and the look of having more."}
  perception: {name: Perception, minimum: 1, maximum: 20, given: true, description: "Noticing that the birds have stopped."}
  appearance: {name: Appearance, minimum: 1, maximum: 20, given: true, description: "What the gate guard makes of you."}
  stamina: {name: Stamina, minimum: 1, maximum: 20, given: true, description: "How far you can march, and how often you can cast."}
  power: {name: Power, minimum: 1, maximum: 20, given: true, description: "How much of the Warp runs through you."}

attribute_bonus: floor((attribute - 10) / 2)

measures:
  height: {name: Height, unit: cm, given: true, description: "Rolled, from your people's usual height."}

derived:
  mass: {name: Mass, formula: round(height * height * (14 + strength) / 10000), description: "In kilograms, from height and Strength."}
  body_points: {name: Body points, formula: 10 + round(mass / 4), description: "The more there is of you, the less each wound matters."}
  speed: {name: Speed, formula: round((strength + dexterity) / 2), given: true, description: "The average of Strength and Dexterity. Mental acts use Intelligence."}
  actions: {name: Actions, formula: "min(10, ceil(speed / 2))", given: true, description: "How many of a turn's ten phases you act in."}
  encumbrance: {name: Encumbrance, formula: "2 * floor(sheet.load / (2 * max(1, strength)))", description: "Taken off every physical skill."}

health: {pool: body_points, half: -4, quarter: -8}

trackers:
  fatigue: {name: Fatigue, maximum: stamina, description: "Spells add to it. An hour's rest clears 2."}
  concentration: {name: Concentration, maximum: willpower, given: true, description: "Willpower tied up in spells that you keep up. Take a spell's share off when you let it go."}

tech_ceiling:
  name: The Ceiling
  description: The gods put up with powder and clockwork, most months. Use anything finer, and they may look down.
  level: 4
  drift: min(max(1d3 - 2, 2 - ceiling), 6 - ceiling)
  notice: not condition.veiled and d20 <= 3 * (excess - 2 * condition.masked) + 2 * (advantage.watched - advantage.overlooked)

conditions:
  veiled: {name: Veiled, description: "The gods cannot see what you carry."}
  masked: {name: Rust-masked, description: "To the gods, your gear looks two tech levels cruder."}
  quickened: {name: Quickened, shifts: {speed: 4}, description: "Everyone else is wading."}
  mighty: {name: Ox-strong, shifts: {checks.melee: 4, checks.hauling: 8}, description: "Mind the door handles."}
  shadowed: {name: Shadowed, shifts: {checks.stealth: 8}, description: "Eyes slide off you."}
  stunned: {name: Stunned, shifts: {checks: -10}, description: "Roll Willpower on each of your phases to end it."}
  winded: {name: Winded, shifts: {checks.physical: -4}, description: "Ends after a minute's rest."}
  afraid: {name: Afraid, shifts: {checks: -4}, description: "Roll Bravado to go any nearer."}
  glow_sick: {name: Glow-sick, shifts: {checks: -2, stamina: -3}, description: "Roll Constitution each week to recover."}
  starving: {name: Starving, shifts: {checks.physical: -4, stamina: -2}, description: "Three days without a meal."}

calendar:
  first_year: 93
  era: AW  # After the Warp
  start: 25200  # 07:00 on the first day
  months:
    - {name: Ashfall, days: 30}
    - {name: Hunger, days: 30}
    - {name: Thaw, days: 31}
    - {name: Mud, days: 30}
    - {name: Greening, days: 31}
    - {name: Caravan, days: 30}
    - {name: Glare, days: 31}
    - {name: Thunder, days: 30}
    - {name: Gleaning, days: 31}
    - {name: Rust, days: 30}
    - {name: Smoke, days: 31}
    - {name: Longdark, days: 30}
