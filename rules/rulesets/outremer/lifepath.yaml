# The shape of a life. Schools, careers, events and Quirks have files of their own.
lifepath:
  start: [birthplace, faith, sex, name, attributes, upbringing, background, origin, quirk, path, adulthood]
  skill_cap: 8

  steps:
    birthplace:
      kind: pick
      table: birthplace
      offered: birthplaces
      stage: Birth
      title: Where were you born?
      help: Your birthplace gives you an Edge, and some of the skills that you can learn as a child.
      story: Was born in {choice}.
      then: [born]
    born: {kind: grant, records: {origins: {name: "{birthplace}", detail: Birthplace}}}
    faith:
      kind: pick
      table: faith
      stage: Birth
      title: In which faith were you raised?
      help: It changes no attribute, but some Paths and schools belong to one faith.
      story: Was raised in the {choice} faith.
    denomination:
      kind: pick
      table: denomination
      stage: Birth
      title: In which tradition?
      story: The family was {choice}.
    sex:
      kind: pick
      table: sex
      stage: Birth
      title: A daughter or a son?
      help: This only shapes the names suggested. Every calling is open to both.
    name:
      kind: text
      stage: Birth
      title: What is your name?
      help: Type one, or let the dice suggest one that suits your family.
      suggestion: "{own_name}"
      story: Was named {choice}.

    attributes:
      kind: pick
      table: nature
      stage: Attributes
      title: What are you made of?
      help: You succeed by rolling an attribute or less on a d20, with one more die for each rank. 7 or 8 is ordinary.
    buy_attributes:
      kind: spend
      over: attributes
      budget: 60
      unit: points
      minimum: 3
      maximum: 12
      cost: amount + max(0, amount - 9)
      stage: Attributes
      title: Spread 60 points
      help: Each attribute takes 3 to 12, and every point above 9 costs double. Powers are rolled with Magic.
      story: Found out what came easily.

    upbringing:
      kind: pick
      table: upbringing
      stage: Childhood
      title: How did you grow up?
      help: Your household gives you a Trait, and opens more skills.
    background:
      kind: spend
      over: skills
      opened_by: [birthplace, upbringing]
      budget: 8
      unit: ranks
      maximum: 3
      stage: Childhood
      title: What had you learned by 18?
      help: Each rank is one more die to roll.
      story: Picked up {choice}.
      then: [grown]
    grown: {kind: grant, years: 18}

    origin:
      kind: pick
      table: origin
      stage: Gifts
      title: Are you entirely human?
    birthright:
      kind: spend
      over: powers
      opened_by: [origin]
      budget: 3
      unit: ranks
      maximum: 3
      pattern: [3]
      stage: Gifts
      title: What did your Djinn parent leave you?
      help: Choose exactly one power, at rank 3.
      story: Inherited {choice}.
    path:
      kind: pick
      table: path
      stage: Gifts
      title: Do you follow a Path?
      help: A Path takes three years, and teaches several powers. You roll them with your Magic of {magic}.
    apprenticeship:
      kind: spend
      over: powers
      opened_by: [path]
      budget: path.ranks
      unit: ranks
      maximum: 3
      stage: Gifts
      title: Which powers did you work hardest at?
      help: You already have rank 1 in each.
      story: Worked hardest at {choice}.
      then: [initiated]
    initiated: {kind: grant, years: 3}
    quasi_path:
      kind: pick
      table: quasi_path
      stage: Gifts
      title: Do you have a Quasi-Path?
      help: It is a single power, which came without study.
    deepen:
      kind: spend
      over: powers
      opened_by: [origin, path, quasi_path]
      budget: 2
      unit: ranks
      maximum: 2
      stage: Gifts
      title: Which powers grew?
      story: Grew stronger in {choice}.
      then: [event]

    adulthood: {kind: repeat, steps: [crossroads, ageing]}
    crossroads:
      kind: pick
      table: crossroads
      stage: Crossroads
      title: You are {age}. What next?
      help: Years bring skills, money and stories. From 34 they also wear a mortal body down.

    # One point at 34, 37, 40 and so on.
    ageing:
      kind: repeat
      until: origin.immortal or count.years_felt >= floor((age - 31) / 3)
      steps: [feel_the_years]
    feel_the_years: {kind: grant, counts: {count.years_felt: 1}, then: [decline]}
    decline: {kind: roll, label: Ageing, table: decline}

    # Everybody owns the tools of what they are good at.
    kit:
      kind: grant
      gear:
        dagger: 1
        waterskin: 1
        sabre: skill.swords > 0
        spear: skill.spears > 1
        composite_bow: skill.archery > 1
        arquebus: skill.firearms > 1
        quilted_coat: skill.swords + skill.spears + skill.firearms > 2
        riding_horse: skill.ride > 2
        surgeons_roll: skill.medicine + skill.first_aid > 2
        writing_case: skill.calligraphy + skill.law + skill.research > 2
        astrolabe: skill.astronomy + skill.navigate > 2
        tools: skill.craft + skill.smithing > 2
        lockpicks: skill.locks > 1
        oud: skill.music > 1
      then: [outfit]
    outfit:
      kind: spend
      over: gear
      paid_with: money
      rolled_percent: 0
      unit: dirhams
      maximum: 1
      stage: Gear
      title: What else do you carry?
      help: You already have a dagger, a waterskin and the tools of your best skills.
      story: Packed a bag, and bought {choice}.

  tables:
    nature:
      rolled:
        name: Roll the dice
        description: 3d4 for each attribute.
        story: Grew as nature intended.
        attributes: {strength: 3d4, coordination: 3d4, agility: 3d4, endurance: 3d4, intelligence: 3d4, charisma: 3d4, luck: 3d4, magic: 3d4}
      bought:
        name: Spread 60 points
        description: Decide each attribute yourself.
        weight: 0
        story: Grew up with a mind to be something.
        then: [buy_attributes]

    upbringing:
      shop:
        name: Behind a shop
        story: Grew up behind a shop, and could spot a clipped coin at six.
        traits: {careful: 1}
        money: 60
        opens: [trade, accounts, insight, craft]
      garrison:
        name: In a garrison
        story: Grew up in a garrison, with forty uncles.
        traits: {loyal: 1}
        opens: [swords, spears, firearms, brawl, first_aid]
      noble:
        name: In a great house
        story: Grew up in a great house, a long way down the list of heirs.
        traits: {ambitious: 1}
        money: 200
        opens: [etiquette, ride, swords, poetry, command]
      books:
        name: Among books
        story: Grew up in a house with more books than chairs.
        traits: {curious: 1}
        opens: [scripture, calligraphy, history, research, medicine]
      streets:
        name: On the streets
        story: Grew up on what the market dropped.
        traits: {sly: 1}
        opens: [stealth, sleight, knives, dodge, locks]
      flocks:
        name: With the flocks
        story: Grew up following the flocks from pasture to pasture.
        traits: {calm: 1}
        opens: [animals, survival, archery, track, music]
      inn:
        name: At a caravanserai
        story: Grew up at a caravanserai, and heard every story twice.
        traits: {generous: 1}
        opens: [languages, animals, gamble, insight, unseen_lore]
      shrine:
        name: At a shrine
        story: Grew up in the family that keeps the keys of a shrine.
        traits: {devout: 1}
        opens: [scripture, willpower, herbs, music, unseen_lore]

    crossroads:
      school:
        name: Go to school
        description: Four years for a Licence, with ten ranks and three electives.
        when: not took.school and not took.profession
        requires: [{test: intelligence >= 5, reason: Schools ask for Intelligence 5.}]
        weight: intelligence + 30 * path.kabbalist
        story: Set out to get an education.
        then: [school]
      master:
        name: Take a Mastery
        description: Two more years at the {school}, for two skills at +2 and two electives.
        when: took.school and not took.profession and not took.crossroads.master and not took.crossroads.phd
        requires: [{test: intelligence >= 7, reason: A Mastery asks for Intelligence 7.}]
        weight: 4
        story: Stayed on at the {school}.
        then: [master]
      phd:
        name: Take a Doctorate
        description: Three more years at the {school}, for two skills at +3 and three electives.
        when: took.school and not took.profession and not took.crossroads.phd
        requires: [{test: intelligence >= 9, reason: A Doctorate asks for Intelligence 9.}]
        weight: 4
        story: Was not yet finished with the {school}.
        then: [phd]
      stay:
        name: Stay in your profession
        description: "Two more years as {profession.grade}, with two ranks and whatever life sends."
        when: took.profession
        requires: &working_age [{test: age < 70, reason: "At 70, it is now or never."}]
        weight: 22
        story: Stayed on as {profession.grade}.
        then: [term]
      work:
        name: Take up a profession
        description: Two years at a time, each with two ranks, pay and a chance of promotion.
        when: not took.profession
        requires: *working_age
        weight: 14
        story: Had a living to earn.
        then: [profession]
      change:
        name: Change profession
        description: Start afresh, or go back to an old trade at the grade that you left.
        when: took.profession
        requires: *working_age
        weight: 5
        story: Grew restless.
        then: [profession]
      deepen:
        name: Deepen your powers
        description: Two unpaid years, for two ranks in your powers. Twice in a life.
        when: took.path and (path or quasi_path or origin) and took.crossroads.deepen < 2
        requires: *working_age
        weight: if(took.profession, 5, 0)
        years: 2
        story: Gave two years to the gift.
        then: [deepen]
      course:
        name: Train under a master
        description: One hard year for a fixed package of ranks. Once in a life.
        when: took.profession and not took.course
        requires: *working_age
        weight: 2
        story: Went in search of a master.
        then: [course]
      stop:
        name: Stop here
        description: Begin play in 1560, aged {age}.
        weight: if(took.profession, max(1, age - 22), 0)
        story: In the spring of 1560, aged {age}, took to the road.
        ends: true
        then: [kit]

    decline:
      strength: {name: Strength fades, when: strength > 1, attributes: {strength: -1}, story: The water jars were getting heavier.}
      coordination: {name: Coordination fades, when: coordination > 1, attributes: {coordination: -1}, story: Needles had begun to come with smaller eyes.}
      agility: {name: Agility fades, when: agility > 1, attributes: {agility: -1}, story: One knee took to forecasting the rains.}
      endurance: {name: Endurance fades, when: endurance > 1, attributes: {endurance: -1}, story: The road to Damascus seemed to have been lengthened.}
