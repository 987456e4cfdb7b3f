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
    description: Spread 88 points over attributes, advantages and skills, and start at 28.
    start: [birthplace, faith, sex, name, buy_with_points, favour_with_points, grown, origin, quirk, path,
            learn_with_points, character_with_points, seasoned, kit]
    points: {budget: 88, refund_cap: 6}
  template:
    name: Template
    description: Pick a ready-made character and give them a name.
    start: [template, sex, name, kit]
  random: {name: Fully random, kind: random, description: The dice live the whole life for you.}
  keywords: {name: Keywords, kind: keywords, description: "Type a few words, and the dice do the rest."}
  paper: {name: Copied from paper, kind: paper, description: Type in a sheet that you already have.}

lifepath:
  steps:
    buy_with_points:
      kind: spend
      over: attributes
      paid_with: points
      budget: 66
      rolled_percent: 92
      unit: points
      minimum: 3
      maximum: 12
      cost: amount + max(0, amount - 9)
      stage: Attributes
      title: What are you made of?
      help: Up to 66 of your points can go here. Every point above 9 costs double. Powers are rolled with Magic.
      story: Grew, and found out what came easily.
    favour_with_points:
      kind: spend
      over: advantages
      paid_with: points
      budget: 6
      rolled_percent: 40
      unit: points
      maximum: 1
      stage: Advantages
      title: What is in your favour, and what is against you?
      help: Disadvantages give back up to 6 points.
      story: Drew {choice} in the lottery of birth.
    learn_with_points:
      kind: spend
      over: skills
      paid_with: points
      budget: points.left - 8 * path - 3 * (quasi_path + origin)
      unit: points
      maximum: 5
      stage: Skills
      title: What can you do?
      help: Each rank costs a point. A Path holds back 8 of your points, and an origin or Quasi-Path 3.
      story: Learned {choice}.
    character_with_points:
      kind: spend
      over: traits
      budget: 2
      maximum: 2
      unit: Traits
      stage: Traits
      title: What are you like?
      help: These are free. In play, each point adds 1 to one roll in a game session.
      story: Was known to be {choice}.
    seasoned: {kind: grant, years: 28 - age, money: 400}
    template:
      kind: pick
      table: template
      stage: Template
      title: Who are you?
      help: Each comes with a faith and a history. For any other mix, use the lifepath.
