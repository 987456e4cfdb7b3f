methods:
  lifepath:
    name: Random lifepath
    description: You pick a direction, and the dice pick within it.
    given: true
  determined:
    name: Determined lifepath
    kind: determined
    description: The same life, but you also pick what befalls you.
    given: true
  points:
    name: Point buy
    description: Spread 80 points over attributes and skills, and start at 26.
    start: [name, buy_with_points, learn_with_points, seasoned, outfit]
    points: {budget: 80}
  template:
    name: Template
    description: Pick a ready-made character and give them a name.
    start: [template, name]
  random: {name: Fully random, kind: random, description: The dice live the whole life for you.}
  keywords: {name: Keywords, kind: keywords, description: "Type a few words, and the dice do the rest."}
  paper: {name: Copied from paper, kind: paper, description: Type in a sheet that you already have.}

lifepath:
  steps:
    buy_with_points:
      kind: spend
      over: attributes
      paid_with: points
      rolled_percent: 75
      unit: points
      minimum: 3
      maximum: 12
      cost: amount + max(0, amount - 9)
      stage: Attributes
      title: What are you made of?
      help: Every point above 9 costs double. Keep about 20 points for skills.
      story: Grew, and found out what came easily.
    learn_with_points:
      kind: spend
      over: skills
      paid_with: points
      unit: points
      maximum: 5
      stage: Skills
      title: What can you do?
      help: Each rank costs a point. Rank 1 is a start, and rank 3 seldom fails.
      story: Learned {choice}.
    seasoned: {kind: grant, years: 26, money: 2000}
    outfit:
      kind: spend
      over: gear
      paid_with: money
      rolled_percent: 50
      unit: credits
      maximum: 1
      stage: Gear
      title: What do you carry?
      story: Packed {choice}.
    template:
      kind: pick
      table: template
      stage: Template
      title: Who are you?
      story: Came up as a {choice}.

  tables:
    template:
      marine:
        name: Marine
        description: First out of the drop ship, and last back in.
        years: 24
        money: 1500
        attributes: {strength: 9, coordination: 9, agility: 8, endurance: 9, intelligence: 7, charisma: 6, luck: 7, psi: 5}
        skills: {firearms: 4, athletics: 2, brawl: 2, zero_g: 2, tactics: 1, first_aid: 1, observe: 1, stealth: 1}
        edges: {under_fire: 1}
        traits: {loyal: 1}
        gear: {rifle: 1, knife: 1, flak_vest: 1, hand_comm: 1}
