# A small game that uses every mechanism of the format.
format: 1
id: marches
name: Marches

attributes:
  strength: {name: Strength, minimum: 1, maximum: 20}
  wits: {name: Wits, minimum: 1, maximum: 20, cost: 2}
skill_rules: {base: attribute, maximum: 10}
skills:
  climb: {name: Climb, attribute: strength, tags: [physical], base: round((2 * strength + wits) / 3)}
  sword: {name: Sword, attribute: strength, tags: [physical], untrained: 3, specialties: [Sabre]}
  lore: {name: Lore, attribute: wits, maximum: 4, cost: 2, keywords: [scholar]}
powers:
  charm: {name: Charm snakes, attribute: wits, use: {fatigue: 2}, requires: [{test: path.charmer, reason: It is for Snake Charmers.}]}
  sparks: {name: Sparks, attribute: wits, triggered: true}
advantages:
  burly: {name: Burly, cost: 3, maximum: 2, frequency: 10, shifts: {strength: 1}, excludes: [frail]}
  frail: {name: Frail, cost: -4, frequency: 25, shifts: {body: -3}}
  hunted: {name: Hunted, cost: -4, frequency: 0.5}
conditions:
  dazed: {name: Dazed, shifts: {checks: -5, checks.physical: -10}}
  veiled: {name: Veiled}
trackers:
  fatigue: {name: Fatigue, maximum: floor(strength / 2)}
  piety: {name: Piety}
measures:
  height: {name: Height, unit: cm}
derived:
  body: {name: Body, formula: 2 * strength + floor(height / 50)}
  encumbrance: {name: Encumbrance, formula: floor(sheet.load / 5)}
health: {pool: body}

characteristics:
  people:
    name: People
    options:
      human: {name: Human, weight: 92}
      goblin: {name: Goblin-kin, weight: 8, shifts: {strength: -2, level.physical: 1}}
  faith:
    name: Faith
    options:
      christian: {name: Christian}
      muslim: {name: Muslim}
  path:
    name: Path
    options:
      none: {name: No Path, blank: true}
      charmer:
        name: Snake Charmer
        requires: [{test: faith.muslim, reason: Snake Charmers are Muslim.}]
        opens: [charm]
        then: [power]
  psyche:
    name: Psyche
    many: true
    options:
      sound: {name: Sound, blank: true, weight: 401}
      heights: {name: Fear of heights, weight: 300}
      gloom: {name: Gloom, weight: 299}

gear:
  sword: {name: Sword, price: 30, weight: 1.5, weapon: {skill: sword, aspects: {edge: 5, point: 3}}}
  mail: {name: Mail, price: 60, weight: 12, armour: {protection: 4, against: {blunt: 1}, covers: [chest]}}
  scope: {name: Scope, price: 90, tech_level: 7, shifts: {checks.lore: 5}}
tech_ceiling: {name: The Ban, level: 5, drift: 1d3 - 2, notice: not condition.veiled and d10 <= excess}
stock:
  ogre:
    name: Ogre
    kind: creature
    attributes: {strength: 30, wits: 4}
    skills: {sword: 2}
    derived: {body: 90}
    attacks: {fist: {name: Fist, skill: sword, damage: 2d6}}
  cart: {name: Cart, kind: vehicle, derived: {body: 40}, stations: {reins: {name: Reins, skill: climb}}}

systems: [critical-d100]
system: critical-d100
feeds:
  systems:
    critical-d100:
      skill: 5 * level + 10 * specialty
      trained: rank > 0
      penalty: tagged.physical * (encumbrance + sheet.damage + fatigue)

rolls:
  average:
    name: Averaging dice
    dice: 3d{2,3,3,4,4,5}
    convert:
      - {total: 6, becomes: 8 - 1d6!cs}
      - {total: 7, becomes: 9}
      - {total: 8, becomes: 9}
      - {total: 9, becomes: 10}
      - {total: 15, becomes: 15 + 1d6!cs}
    minimum: 3
    maximum: 20

methods:
  lifepath: {name: Lifepath}
  determined: {name: Determined, kind: determined}
  points: {name: Points, start: [buy_attributes, buy_advantages, buy_skills, name], points: {budget: 40, refund_cap: 5}}
  template: {name: Template, start: [template, name]}
  random: {name: Random, kind: random}
  keywords: {name: Keywords, kind: keywords}
  paper: {name: Paper, kind: paper}

lifepath:
  start: [faith, people, born, psyche, name, path, oddities, event, study, shop]
  skill_cap: 8
  words:
    person:
      - {when: faith.christian, words: [Agnes]}
      - {when: faith.muslim, words: [Zaynab]}
  steps:
    faith: {kind: pick, table: faith, stage: Birth, title: "Which faith?"}
    people: {kind: roll, table: people, label: People, story: "Born {choice}."}
    born:
      kind: grant
      years: 18
      money: 100
      attributes: {strength: roll.average, wits: roll.average}
      measures: {height: 150 + 4d10}
      trackers: {piety: 5d6}
      counts: {count.hours: 700}
    psyche: {kind: roll, table: psyche, label: Psyche, fixed: true}
    name: {kind: text, stage: Name, title: "Who are you?", suggestion: "{person}"}
    path: {kind: pick, table: path, stage: Path, title: "Which Path, {faith}?"}
    power: {kind: spend, over: powers, opened_by: [path], budget: 1, maximum: 1, unit: ranks, stage: Path, title: "Which power?"}
    oddities: {kind: frequencies, story: "Turned out {choice}."}
    event: {kind: roll, table: event, label: Life event}
    study: {kind: spend, over: skills, budget: floor(count.hours / 200), maximum: 3, unit: points, stage: Study, title: "Study what?"}
    shop: {kind: spend, over: gear, paid_with: money, most: 2, maximum: 1, unit: coins, stage: Gear, title: "Buy what?"}
    template: {kind: pick, table: template, stage: Template, title: "Which one?"}
    buy_attributes: {kind: spend, over: attributes, paid_with: points, rolled_percent: 70, minimum: 3, maximum: 18, unit: points, stage: Attributes, title: Attributes}
    buy_advantages: {kind: spend, over: advantages, paid_with: points, rolled_percent: 30, maximum: 2, unit: points, stage: Advantages, title: Advantages}
    buy_skills: {kind: spend, over: skills, paid_with: points, maximum: 8, unit: points, stage: Skills, title: Skills}
  tables:
    event:
      feud: {name: Feud, story: "Crossed {person}.", records: {rivals: {name: "{person}", detail: A feud.}}}
      fever: {name: Fever, story: Lived through a fever., death: Died of a fever., powers: {sparks: 1}}
    template:
      knight:
        name: Knight
        characteristics: {faith: [christian], people: [human]}
        attributes: {strength: 12, wits: 9}
        skills: {sword: 4}
        specialties: {sword: Sabre}
        gear: {sword: 1, mail: 1}
