# The shape of a life. Its order is given, apart from the homeland and the name.
lifepath:
  start: [homeland, people, sex, birth_date, parent, sibling_rank, estrangement, medical, looks,
          name, attributes, morality, psyche, deity, piety, coming_of_age, working_life, psionics,
          buy_weapons, buy_armour, buy_kit]
  skill_cap: 10

  steps:
    name:
      kind: text
      stage: Name
      title: What did they call you?
      suggestion: "{person}"
      story: Was named {choice}.

    attributes:
      kind: grant
      attributes: {strength: 3d6, endurance: 3d6, dexterity: 3d6, agility: 3d6, speed: 3d6,
                   eyesight: 3d6, hearing: 3d6, smell: 3d6, touch: 3d6, voice: 3d6,
                   intelligence: 3d6, aura: 3d6, will: 3d6}

    coming_of_age: {kind: grant, years: 15, then: [pastimes, temper]}
    pastimes:
      kind: spend
      over: skills
      tags: [body, wits, wilds]
      keys: [brawl, sling]
      budget: 4
      maximum: 2
      unit: skill points
      stage: Youth
      title: What did you do when nobody had work for you?
      help: Each point adds 4 to the chance of a skill.
      story: Stole time from chores for {choice}.
    temper:
      kind: spend
      over: traits
      budget: 2
      maximum: 1
      unit: Traits
      stage: Youth
      title: What did the neighbours say of you?
      help: Once a game session, a point of a Trait adds 5 to a check that it fits.
      story: Had a name for being {choice}.

    working_life: {kind: repeat, until: took.crossroads.stop, steps: [crossroads]}
    crossroads:
      kind: pick
      table: crossroads
      stage: Crossroads
      title: You are {age}. What next?
      help: Years bring skill, pence and scars. From 36 they also wear the body down.
    occupation:
      kind: pick
      table: occupation
      once: true
      stage: Occupation
      title: How do you earn your bread?
      help: Birth closes some doors, but your parent's is always open.
      then: [term]
    term:
      kind: grant
      years: 3
      money: 2d6 * occupation.pay
      counts: {occupation.years: 3}
      then: [service_record, training, study, event, ageing]
    service_record:
      kind: grant
      records: {careers: {name: "{occupation}", detail: "{occupation.years} years"}}
    training:
      kind: spend
      over: skills
      opened_by: [occupation]
      keys: [awareness]
      budget: 5
      maximum: 3
      unit: skill points
      stage: Occupation
      title: What did these three years teach you?
      help: Each point adds 4 to the chance of a skill.
      story: Got better at {choice}.
    study: {kind: require, test: tag.magic, then: [spells]}
    spells:
      kind: spend
      over: powers
      opened_by: [occupation]
      budget: 3
      maximum: 2
      unit: skill points
      stage: Occupation
      title: Which spells did you work at?
      help: Every casting costs fatigue, whether or not it works.
      story: Practised {choice} behind a barred door.
    event: {kind: roll, label: Life event, table: event, once: true}
    ageing: {kind: require, test: age >= 36, then: [decline]}
    decline: {kind: roll, label: Ageing, table: decline}

    psionics:
      kind: check
      label: Psionic talent
      dice: 3d6 + aura
      target: 25 + 2 * took.talent
      success: {then: [talent, psionics]}
    talent: {kind: roll, label: Psionic talent, table: talent, once: true}

    # Every occupation brings a weapon that its owner can use, so the dice buy no other.
    buy_weapons:
      kind: spend
      over: gear
      tags: [weapon, tools]
      paid_with: money
      rolled_percent: 0
      maximum: 1
      unit: pence
      stage: Gear
      title: Do you need another weapon, or tools?
      help: Armour and travelling kit come next, out of the same purse.
      story: Went round the market, and came away with {choice}.
    buy_armour:
      kind: spend
      over: gear
      tags: [armour]
      paid_with: money
      rolled_percent: 50
      most: 3
      maximum: 1
      unit: pence
      stage: Gear
      title: What stands between you and a blade?
      help: Armour guards only what it covers, and its weight comes off every physical skill.
      story: Was fitted for {choice}.
    buy_kit:
      kind: spend
      over: gear
      tags: [kit]
      paid_with: money
      rolled_percent: 50
      most: 6
      maximum: 1
      unit: pence
      stage: Gear
      title: What do you take on the road?
      help: A labourer earns a penny a day, and a bed costs as much.
      story: Packed {choice}.

  tables:
    crossroads:
      work:
        name: Take up an occupation
        description: Three years at a time, each with skill points, pay and whatever life sends.
        when: not took.occupation
        story: Was old enough to earn a keep.
        then: [occupation]
      stay:
        name: Keep at it
        description: "Three more years of the same work: {occupation}."
        when: took.occupation
        requires: &working_age [{test: age < 48, reason: "If you do not leave now, you never will."}]
        weight: 12
        story: "{stayed}"
        then: [term]
      change:
        name: Change occupation
        description: Start afresh. There is no going back.
        when: took.occupation and took.occupation < 4
        requires: *working_age
        weight: 4
        story: "{moved_on}"
        then: [occupation]
      stop:
        name: Take to the road
        description: Roll for psionic talents, buy gear, and begin play at {age}.
        when: took.occupation
        weight: 2 * (age - 18)
        story: At {age}, {departure}.

    decline:
      back: {name: A bad back, story: The sacks were being filled fuller than they used to be., attributes: {strength: -1}}
      knees: {name: Stiff knees, story: Began to know of rain a day early., attributes: {agility: -1}}
      wind: {name: Short wind, story: Took to admiring the view halfway up hills., attributes: {speed: -1}}
      eyes: {name: Dim eyes, story: Had to ask a child to thread the needle., attributes: {eyesight: -1}}
      ears: {name: Dull ears, story: Noticed that everyone had started to mumble., attributes: {hearing: -1}}
