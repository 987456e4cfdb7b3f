methods:
  lifepath: {name: Rolled person, given: true, description: "You pick a position and a calling, and the dice say who you turned out to be."}
  determined: {name: Determined life, kind: determined, description: "The same life, but you also pick your personality and what befalls you."}
  random: {name: Fully random, kind: random, description: "Anyone at all, as you might meet them on the road."}
  template:
    name: Template
    description: Pick a calling and a name, and start at 25.
    start: [position, sex, name, template, ready_made]
  points:
    name: Point buy
    description: Spread 135 points over attributes, advantages and skills, and start at 25.
    start: [position, sex, name, buy_attributes, buy_advantages, buy_skills, grown, outfit]
    points: {budget: 135, refund_cap: 10}
  keywords: {name: Keywords, kind: keywords, description: "Type a few words, and the dice do the rest."}
  paper: {name: Copied from paper, kind: paper, description: Type in a sheet that you already have.}

lifepath:
  start: [position, sex, name, born, nature, personality, perk_count, quirk_count, template,
          years, events, hours, learn_trade, learn_more, savings, belongings]
  skill_cap: 7

  steps:
    position: {kind: pick, table: position, stage: Birth, title: "What were you born to?", help: The scenario sets this. Ask your GM.}
    sex: {kind: pick, table: sex, stage: Birth, title: "A daughter or a son?", help: Every calling is open to both.}
    name: {kind: text, stage: Childhood, title: "What are you called?", suggestion: "{person}", story: "Entered in the register as {choice}."}
    born:
      kind: grant
      years: 16
      attributes: {strength: roll.average, dexterity: roll.average, intelligence: roll.average, health: roll.average}
    nature: {kind: frequencies, story: "Chance dealt out: {choice}."}
    personality: {kind: roll, table: personality, label: Personality}
    perk_count: {kind: roll, table: perk_count, label: How many perks, fixed: true}
    perk: {kind: roll, table: perks, label: Perk, once: true, story: "A knack: {choice}."}
    quirk_count: {kind: roll, table: quirk_count, label: How many quirks, fixed: true}
    quirk: {kind: roll, table: quirks, label: Quirk, once: true, story: "A habit: {choice}."}
    template: {kind: pick, table: template, stage: Calling, title: "What is your calling?", help: It gives your base skills and your tools.}
    years: {kind: pick, table: years, stage: Years, title: "How old are you?", help: "Years bring skill points, savings and entanglements."}

    # Each year of a job after the tenth teaches a quarter as much.
    hours:
      kind: grant
      counts:
        count.taught: position.lessons
        count.self_study: personality.study * (age - 12)
        count.intensive: template.drill
        count.job: personality.zeal * (min(age - 14, 10) + max(0, age - 24) / 4)
      then: [reckoning]
    reckoning:
      kind: grant
      counts:
        count.trade_hours: 2 * count.intensive + count.job / 4
        count.other_hours: count.taught + count.self_study / 2
      then: [carry_over]
    carry_over:
      kind: grant
      trackers: {spare_hours: "mod(count.trade_hours + count.other_hours, 200)"}
    learn_trade:
      kind: spend
      over: skills
      opened_by: [template]
      budget: floor(count.trade_hours / 200)
      maximum: 4
      unit: points
      stage: Study
      title: What did your calling teach you?
      help: >-
        200 hours make a point. Your {count.job} hours on the job count a quarter, and
        {count.intensive} of intensive training count double.
      story: Work taught {choice}.
    learn_more:
      kind: spend
      over: skills
      budget: floor((count.trade_hours + count.other_hours) / 200) - floor(count.trade_hours / 200)
      maximum: 4
      most: 8
      unit: points
      stage: Study
      title: What else did you learn?
      help: >-
        200 hours make a point. Your {count.taught} hours of lessons count in full, and
        {count.self_study} of self-study count half.
      story: Lessons and long evenings went on {choice}.
    savings: {kind: grant, money: position.purse * (1d4 + floor(age / 10))}
    belongings:
      kind: spend
      over: gear
      keys: [dagger, broadsword, pistol, jerkin, miniature, prayer_book, fiddle, cards, cloak, rope]
      paid_with: money
      rolled_percent: 40
      maximum: 1
      most: 3
      unit: shillings
      stage: Belongings
      title: What else do you own?
      help: You have the tools of your calling. Choose up to three more things.
      story: "Bought, over the years: {choice}."
    outfit:
      kind: spend
      over: gear
      paid_with: money
      rolled_percent: 30
      maximum: 1
      unit: shillings
      stage: Belongings
      title: What do you own?
      story: "Bought, over the years: {choice}."

    ready_made:
      kind: grant
      attributes:
        strength: 10 + 2 * tag.strong
        dexterity: 10 + 2 * tag.deft
        intelligence: 10 + 2 * tag.clever
        health: 10 + 2 * tag.hale
      then: [grown]
    grown: {kind: grant, years: 25, money: 4 * position.purse, characteristics: {personality: [steady]}}
    buy_attributes:
      kind: spend
      over: attributes
      paid_with: points
      rolled_percent: 80
      minimum: 8
      maximum: 15
      unit: points
      stage: Attributes
      title: What are you made of?
      help: Most people have 10 or 11. Keep about 25 points for skills.
      story: Grew up.
    buy_advantages:
      kind: spend
      over: advantages
      paid_with: points
      rolled_percent: 15
      maximum: 1
      most: 6
      unit: points
      stage: Advantages
      title: What sets you apart?
      help: Disadvantages give back up to 10 points.
      story: "Known for: {choice}."
    buy_skills:
      kind: spend
      over: skills
      paid_with: points
      maximum: 7
      most: 12
      unit: points
      stage: Skills
      title: What can you do?
      help: Choose up to twelve. Three ranks bring a skill level with its attribute.
      story: Learned {choice}.

  tables:
    perk_count:
      none: {name: No perks, weight: 6}
      one: {name: One perk, weight: 2, then: [perk]}
      two: {name: Two perks, weight: 1, then: [perk, perk]}
    quirk_count:
      none: {name: No quirks, weight: 3}
      one: {name: One quirk, weight: 2, then: [quirk]}
      two: {name: Two quirks, weight: 1, then: [quirk, quirk]}
    years:
      young: {name: Young, weight: 3, years: 1d4, description: "17 to 20, with everything to come.", story: "Has barely begun.", keywords: [youth, heir]}
      grown: {name: Grown, weight: 4, years: 4 + 1d10, description: "21 to 30, and expected to marry.", story: "The twenties came on quickly."}
      settled: {name: Settled, weight: 3, years: 14 + 1d15, description: "31 to 45, with people depending on you.", story: "One year ran into the next."}
      old: {name: Old, weight: 2, years: 29 + 1d20, description: "46 to 65, and thinking about the will.", story: "Saw a generation grow up.", keywords: [elder, grandmother, grandfather]}
