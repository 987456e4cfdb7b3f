methods:
  points:
    name: Point buy
    description: Spread 150 points over attributes, advantages, spells and skills.
    given: true
    start: [people, height, parentage, name, buy_attributes, buy_advantages, buy_spells, buy_skills,
            grown, event, outfit]
    points: {budget: 150, refund_cap: 15}
  template:
    name: Template
    description: Pick a people and one of six ready-made trades, each worth 150 points.
    start: [people, height, parentage, name, template]
  lifepath: {name: Rolled life, description: "Start from a home and a trade, and let the dice add a nature and a past."}
  determined: {name: Determined life, kind: determined, description: "The same life, but you also pick what befalls you."}
  random: {name: Fully random, kind: random, description: Whoever comes up the road next.}
  keywords: {name: Keywords, kind: keywords, description: "Type a few words, and the dice do the rest."}
  paper: {name: Copied from paper, kind: paper, description: Type in a sheet that you already have.}

lifepath:
  start: [people, height, parentage, name, home, childhood, template, variation, talent, gift,
          burden, event, wandering, event, keepsake]
  skill_cap: 10

  steps:
    people: {kind: pick, table: people, stage: People, title: "Which people are yours?", help: None of them costs points.}
    height: {kind: grant, measures: {height: people.stature + 4d10}}
    parentage: {kind: pick, table: parentage, stage: People, title: "Was one parent of another people?", help: "It is free, and brings their ability together with their limitation.", story: "Grew up {choice}, and used to being stared at."}
    name: {kind: text, stage: Name, title: "What do they call you?", suggestion: "{person}", story: "Came to be called {choice}."}

    buy_attributes:
      kind: spend
      over: attributes
      paid_with: points
      budget: 130
      rolled_percent: 80
      minimum: 6
      maximum: 16
      cost: amount + max(0, amount - 13)
      unit: points
      stage: Attributes
      title: What are you made of?
      help: >-
        10 is average, and each point above 13 costs double. Your people's shifts come on top.
        Keep about 45 points for skills and spells.
      story: Lived to grow up, which not everyone does.
    buy_advantages:
      kind: spend
      over: advantages
      tags: [advantage, disadvantage]
      paid_with: points
      rolled_percent: 10
      maximum: 1
      most: 8
      unit: points
      stage: Advantages
      title: What sets you apart?
      help: Disadvantages give back up to 15 points.
      story: "Known for: {choice}."
    buy_spells:
      kind: spend
      over: powers
      paid_with: points
      rolled_percent: 25
      maximum: 10
      cost: amount + min(1, amount) + max(0, amount - 6)
      unit: points
      stage: Spells
      title: Do you know any spells?
      help: Each is a skill, and costs one point more. You can take none.
      story: "From the Warp, learned {choice}."
    buy_skills:
      kind: spend
      over: skills
      paid_with: points
      maximum: 10
      most: 16
      cost: amount + max(0, amount - 6)
      unit: points
      stage: Skills
      title: What can you do?
      help: >-
        Choose up to sixteen. Untrained is about 3 in 20, one rank makes that about 7, and six
        make it 12. Ranks above 6 cost double.
      story: Learned {choice}.
    grown: {kind: grant, years: 18 + 2d6, money: 400}
    outfit:
      kind: spend
      over: gear
      paid_with: money
      rolled_percent: 70
      maximum: 1
      unit: marks
      stage: Gear
      title: What do you carry?
      help: Anything above tech level 4 may be noticed when you use it, and then it stops working.
      story: Set out with {choice}.

    template: {kind: pick, table: template, stage: Trade, title: "How do you stay fed?"}
    home: {kind: pick, table: home, offered: birthplaces, stage: Home, title: "Where did you grow up?", help: It opens the skills that you learn as a child., story: "Grew up in {choice}."}
    childhood: {kind: spend, over: skills, opened_by: [home], budget: 3, maximum: 2, unit: ranks, stage: Home, title: "What did {home} teach you?", story: "Picked up {choice} as a child."}
    variation:
      kind: grant
      attributes:
        {strength: 1d5 - 3, dexterity: 1d5 - 3, constitution: 1d5 - 3, intelligence: 1d5 - 3, willpower: 1d5 - 3,
         bravado: 1d5 - 3, perception: 1d5 - 3, appearance: 1d5 - 3, stamina: 1d5 - 3, power: 1d2 - 1}
    talent: {kind: require, test: power >= 10, then: [own_spells]}
    own_spells: {kind: spend, over: powers, pattern: [2, 1], budget: 3, maximum: 2, unit: ranks, stage: Spells, title: "Which spells came to you untaught?", story: "Found that {choice} came without being taught."}
    gift: {kind: spend, over: advantages, tags: [advantage], pattern: [1], budget: 1, maximum: 1, unit: picks, stage: Nature, title: "What is in your favour?", story: "One thing to be thankful for: {choice}."}
    burden: {kind: spend, over: advantages, tags: [disadvantage], pattern: [1], budget: 1, maximum: 1, unit: picks, stage: Nature, title: "What is against you?", story: "One thing to live with: {choice}."}
    wandering: {kind: grant, years: 2d6 - 1}
    keepsake: {kind: roll, table: keepsake, label: Keepsake}

  tables:
    home:
      mall: {name: the Galleria, story: "Grew up in the Galleria, a walled town with a dry fountain and stairs that once moved.", opens: [barter, bluff, pilfering, performance, reading]}
      dam: {name: Spillway, story: "Grew up at Spillway, where they keep the turbines polished and never let them turn.", opens: [mechanics, building, swimming, electrics, boating]}
      wagons: {name: the salt caravan, story: "Grew up on the salt caravan, and never slept twice in one place.", opens: [driving, beasts, navigation, riding, cooking]}
      shelter: {name: Shelter Nine, story: "Grew up in Shelter Nine, reciting the safety notices at bedtime.", opens: [reading, old_world, first_aid, chemistry, locks]}
      temple: {name: the Antlered House, story: "Was left at the Antlered House, whose god comes down to dinner.", opens: [ritual, god_lore, warp_lore, farming, charm]}
      towers: {name: the Drowned Towers, story: "Grew up on the fourteenth floor of the Drowned Towers, just above high tide.", opens: [boating, swimming, climbing, scavenging, throwing]}
      farm: {name: Cloverleaf, story: "Grew up herding goats on the ramps of Cloverleaf.", opens: [farming, beasts, leatherwork, spears, lookout]}
      raiders: {name: the Tollmen's camp, story: "Was taken by the Tollmen in place of a toll, and raised in their camp.", opens: [brawling, intimidation, riding, knives, running]}
    keepsake:
      key: {name: A key card, story: "Carries a key card, and tries it on every door."}
      globe: {name: A snow globe, story: Carries a snow globe of a city that is now a lake.}
      photo: {name: A photograph, story: "Carries a photograph of strangers on a beach, and has named them all."}
      page: {name: Half a novel, story: "Carries the first half of a murder story, and asks after the rest in every town."}
      seeds: {name: A seed packet, story: "Carries a packet of tomato seeds, for when there is somewhere to stay."}
      feather: {name: A god's feather, story: Carries a feather that fell from a god. It is still warm.}
      phone: {name: A black mirror, story: Carries a small black mirror that rang once.}
      tooth: {name: A wyrm's tooth, story: "Carries a wyrm's tooth, and lets people assume."}
