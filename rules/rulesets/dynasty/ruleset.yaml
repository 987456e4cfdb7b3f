format: 1
id: dynasty
name: Dynasty
description: >-
  Families over generations, in a country of mills, manors and matchlocks. People are rolled as
  they come, and are good at whatever they have put the hours into.
credit: >-
  Unofficial. Follows a GM's public description of a random-character method for GURPS (Steve
  Jackson Games). The text is Muster's own, and rules not marked as given are house rules.
theme: past
money_unit: shillings
weight_unit: lb

attributes:
  strength: {name: Strength, minimum: 3, maximum: 20, cost: 2, description: "What you can lift, haul and hold shut."}
  dexterity: {name: Dexterity, minimum: 3, maximum: 20, cost: 3, description: "Sure feet and clever fingers."}
  intelligence: {name: Intelligence, minimum: 3, maximum: 20, cost: 3, description: "Learning, judgement and a ready answer."}
  health: {name: Health, minimum: 3, maximum: 20, cost: 2, description: "Wind, stomach and surviving the winter."}

attribute_bonus: floor((attribute - 10) / 2)

rolls:
  average:
    name: Averaging dice
    dice: 3d{2,3,3,4,4,5}
    convert:
      - {total: 6, becomes: 8 - 1d6!cs}  # One off for each six in a row.
      - {total: 7, becomes: 9}
      - {total: 8, becomes: 9}
      - {total: 9, becomes: 10}
      - {total: 15, becomes: 15 + 1d6!cs}
    minimum: 3
    maximum: 20

derived:
  hit_points: {name: Hit points, formula: strength + health, description: "The harm that you can take before you fall."}
  speed: {name: Speed, formula: floor((dexterity + health) / 4), description: "Yards a second at a run."}
  encumbrance:
    name: Encumbrance
    description: Taken off every physical skill.
    formula: floor(sheet.load / (3 * max(1, strength)))

health: {pool: hit_points, half: -1, quarter: -2}

trackers:
  spare_hours: {name: Spare study hours, unit: hours, description: "Left over from the last skill point, counted as taught hours."}

conditions:
  tired: {name: Tired, shifts: {checks: -1}, description: "Lasts until a night's sleep."}
  drunk: {name: Drunk, shifts: {checks: -2, checks.carousing: 2}, description: "Excellent company, and no use for anything else."}
  fevered: {name: Fevered, shifts: {checks: -2, checks.physical: -1}, description: "Roll Health each morning to break it."}
  stunned: {name: Stunned, shifts: {checks: -4}, description: "Roll Health each round to shake it off."}
  prone: {name: Prone, shifts: {checks.combat: -3}, description: "Getting up takes a round."}
  mourning: {name: In mourning, shifts: {checks.social: -1}, description: "A year for a spouse, and a season for other kin."}
  disgraced: {name: Disgraced, shifts: {checks.social: -3}, description: "Nobody is at home when you call."}
  in_favour: {name: In favour, shifts: {checks.social: 2}, description: "Somebody great was seen to laugh at your joke."}

calendar:
  first_year: 1604
  start: 28800  # 08:00 on the first day
  months:
    - {name: Ploughing, days: 31}
    - {name: Candles, days: 28}
    - {name: Lambing, days: 31}
    - {name: Seedtime, days: 30}
    - {name: Blossom, days: 31}
    - {name: Shearing, days: 30}
    - {name: Haytime, days: 31}
    - {name: Reaping, days: 31}
    - {name: Rents, days: 30}
    - {name: Cider, days: 31}
    - {name: Salting, days: 30}
    - {name: Yule, days: 31}
