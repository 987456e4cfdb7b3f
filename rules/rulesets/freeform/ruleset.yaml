format: 1
id: freeform
name: Freeform
description: >-
  For any other game. The GM lays out a sheet of numbers, notes, lists, trackers and roll buttons,
  and the players fill it in.
theme: past

attributes: {}
derived:
  hit_points: {name: Hit points, formula: most_hit_points}
health: {pool: hit_points}

systems: [starstory]
system: starstory

calendar:
  first_year: 1000
  start: 28800  # 08:00 on the first day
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

layout:
  character:
    name: Character
    fields:
      concept: {kind: text, name: Concept, description: "Who they are, in a line."}
      most_hit_points: {kind: number, name: Hit points when unhurt, default: 10}
      luck: {kind: tracker, name: Luck, default: 3, maximum: 3}
  abilities:
    name: Abilities
    fields:
      body: {kind: number, name: Body}
      mind: {kind: number, name: Mind}
      spirit: {kind: number, name: Spirit}
      defence: {kind: computed, name: Defence, formula: 10 + body}
  rolls:
    name: Rolls
    fields:
      roll_body: {kind: roll, name: Roll Body, dice: 1d20 + body}
      roll_mind: {kind: roll, name: Roll Mind, dice: 1d20 + mind}
      roll_spirit: {kind: roll, name: Roll Spirit, dice: 1d20 + spirit}
      roll_damage: {kind: roll, name: Roll damage, dice: "max(1, 1d6 + body)"}
  belongings:
    name: Talents and belongings
    fields:
      talents: {kind: list, name: Talents}
      equipment: {kind: list, name: Equipment}

lifepath:
  start: [name]
  skill_cap: 20
  steps:
    name: {kind: text, stage: Name, title: "Who are you?", suggestion: "{first} {last}", story: "Went by the name of {choice}."}
  words:
    first: [Ada, Bram, Cass, Dov, Edda, Finn, Hale, Ines, Joss, Kit, Lena, Milo, Noor, Pell, Rhea, Sol, Tam, Una, Wren, Zev]
    last: [Ash, Bell, Crane, Dunn, Frost, Gale, Hart, Locke, Marsh, Nash, Pike, Reed, Stone, Thorn, Vale, West]

methods:
  named: {name: Name it and play, description: "Give a name, then fill in the sheet as you go."}
  paper: {name: Copied from paper, kind: paper, description: Type in a sheet that you already have.}
