methods:
  lifepath: {name: Rolled birth, description: 'The dice decide how you are born, and you decide what to make of
      it.', given: true}
  determined: {name: Chosen birth, kind: determined, description: 'The same life, but you pick your people, your
      family and what befalls you. Attributes are still rolled.'}
  points:
    name: Point buy
    description: Spread 180 points over attributes, skills and powers, and start at 24.
    start: [homeland, choose_people, choose_sex, choose_birth_date, choose_parent, looks, name, seasoned, buy_attributes,
      morality, deity, piety, buy_powers, buy_skills, temper, buy_first_weapon, buy_armour, buy_kit]
    points: {budget: 180}
  template:
    name: Template
    description: Pick a ready-made character and give them a name.
    start: [choose_sex, template, looks, name]
  random: {name: Fully random, kind: random, description: The dice live the whole life for you.}
  keywords: {name: Keywords, kind: keywords, description: 'Type a few words, such as “goblin thief”, and the dice
      do the rest.'}
  paper: {name: Copied from paper, kind: paper, description: Type in a sheet that you already have.}
lifepath:
  steps:
    choose_people: {kind: pick, table: people, stage: Birth, title: 'Of which people?'}
    choose_sex: {kind: pick, table: sex, stage: Birth, title: 'Woman or man?'}
    choose_birth_date: {kind: pick, table: birth_month, stage: Birth, title: 'In which month were you born?', help: 'The
        month sets your sun sign, which shifts some skills.'}
    choose_parent: {kind: pick, table: parent, stage: Birth, title: 'Whose child are you?'}
    buy_attributes: {kind: spend, over: attributes, paid_with: points, rolled_percent: 78, minimum: 6, maximum: 18,
      cost: 'amount + max(0, amount - 14)', unit: points, stage: Attributes, title: 'What are you made of?', help: Most
        people have 10 or 11. Each point above 14 costs double. Keep about 40 points for skills., story: 'Grew,
        and found out what came easily.'}
    buy_powers: {kind: spend, over: powers, paid_with: points, rolled_percent: 0, most: 3, maximum: 4, unit: points,
      stage: Powers, title: 'Is there anything uncanny about you?', help: Most people have nothing here. Every use
        costs fatigue., story: 'Of the uncanny, learned {choice}.'}
    buy_skills: {kind: spend, over: skills, paid_with: points, maximum: 8, unit: points, stage: Skills, title: 'What
        can you do?', help: Each point adds 4 to the chance of a skill., story: 'Learned {choice}.'}
    seasoned: {kind: grant, years: 24, money: 250}
    buy_first_weapon:
      kind: spend
      over: gear
      tags: [weapon, tools]
      paid_with: money
      rolled_percent: 40
      most: 3
      maximum: 1
      unit: pence
      stage: Gear
      title: What do you fight and work with?
      help: Armour and travelling kit come next, out of the same purse.
      story: Bought {choice}.
    template: {kind: pick, table: template, stage: Template, title: 'Who are you?'}
