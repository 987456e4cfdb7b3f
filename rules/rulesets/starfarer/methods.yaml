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
    description: Spread 80 points over attributes, advantages and skills, name a profession, and start at 26.
    start: [name, buy_with_points, seasoned, buy_advantages, learn_with_points, living,
            choose_edges, choose_traits, savings, pack, outfit]
    points: {budget: 80, refund_cap: 6}
  template:
    name: Template
    description: Pick a ready-made character and give them a name.
    start: [template, name]
  head_start:
    name: Ready-made childhood
    description: Take a template up to 18, then live the rest of the life.
    start: [name, homeworld, attributes, background_template, adulthood]
    given: true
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
    buy_advantages:
      kind: spend
      over: advantages
      paid_with: points
      rolled_percent: 10
      unit: points
      maximum: 3
      most: 4
      stage: Advantages
      title: What sets you apart?
      help: Take up to four, or none. Disadvantages give points back, at most 6 in all.
      story: "Stood out for this: {choice}."
    learn_with_points:
      kind: spend
      over: skills
      paid_with: points
      unit: points
      maximum: 5
      most: 10
      stage: Skills
      title: What can you do?
      help: Each rank costs a point, in up to ten skills. Rank 1 is a start, and rank 3 seldom fails.
      story: Learned {choice}.
    living:
      kind: pick
      table: profession
      stage: Career
      title: How have you earned a living?
      help: It adds four ranks from its own list, and costs no points.
      story: Worked as a {choice}.
      then: [first_promotion, service_record, learn_at_work]
    first_promotion: {kind: grant, counts: {profession.grade: 1, profession.years: 4}}
    learn_at_work:
      kind: spend
      over: skills
      opened_by: [profession]
      budget: 4
      unit: ranks
      maximum: 2
      stage: Career
      title: What did four years of it teach you?
      story: Got better at {choice}.
    choose_edges:
      kind: spend
      over: edges
      budget: 2
      unit: Edges
      maximum: 2
      stage: Edges
      title: Where are you at your best?
      help: Spend a point in those surroundings to add 1 to a roll. It comes back next session.
      story: "Felt most at home here: {choice}."
    choose_traits:
      kind: spend
      over: traits
      budget: 2
      unit: Traits
      maximum: 2
      stage: Traits
      title: What are you like?
      help: Spend a point when you act in character to add 1 to a roll.
      story: Was known to be {choice}.
    seasoned: {kind: grant, years: 26}
    savings: {kind: grant, money: 2000 + 3000 * advantage.wealthy - 2000 * advantage.broke}
    outfit:
      kind: spend
      over: gear
      paid_with: money
      rolled_percent: 0
      unit: credits
      maximum: 1
      stage: Gear
      title: What else do you carry?
      help: You already have the tools of your trade. Whatever you do not spend, you keep.
      story: Looked round the port shops, and bought {choice}.
    template:
      kind: pick
      table: template
      stage: Template
      title: Who are you?
      story: Came up as a {choice}.
    background_template:
      kind: pick
      table: background_template
      stage: Background
      title: What sort of child were you?
      help: Each brings eight ranks, an Edge and a Trait.
      then: [grown]
    grown: {kind: grant, years: 18, records: {origins: {name: "{background_template}", detail: Upbringing}}}
