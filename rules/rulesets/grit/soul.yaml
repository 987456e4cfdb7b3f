# Morality, psyche and faith. The weights of psyche total 1,000, so that 401 is the given 40.1%.
characteristics:
  psyche:
    name: Psyche
    many: true
    options:
      sound: {name: No disorder, weight: 401, story: 'Slept soundly, most nights.', blank: true, given: true, when: not
          psyche}
      heights:
        name: Fear of heights
        weight: 55
        story: Could never be got up a ladder.
        shifts: {checks.climb: -20}
        then: [further_disorder]
      water:
        name: Fear of deep water
        weight: 50
        story: Would walk five miles to a bridge.
        shifts: {checks.swim: -20, checks.seamanship: -10}
        then: [further_disorder]
      dark:
        name: Fear of the dark
        weight: 50
        story: Never outgrew the need for a rushlight.
        description: Check Will to go into the dark without a light.
        then: [further_disorder]
      closed:
        name: Fear of close places
        weight: 45
        story: Had to sleep with the door ajar, in any weather.
        shifts: {checks.mining: -20}
        then: [further_disorder]
      crowds:
        name: Fear of crowds
        weight: 40
        story: Felt the breath go on every market day.
        shifts: {checks.oratory: -10, checks.haggle: -10}
        then: [further_disorder]
      beasts:
        name: Fear of dogs
        weight: 35
        story: Knew every dog in the parish, and how long its rope was.
        shifts: {checks.beasts: -20}
        then: [further_disorder]
      blood:
        name: Fear of blood
        weight: 30
        story: Fainted at every pig-killing.
        shifts: {checks.physic: -20}
        then: [further_disorder]
      dead:
        name: Dread of the dead
        weight: 35
        story: Took the long way round the burying ground.
        description: Check Will to touch a corpse or enter a tomb.
        then: [further_disorder]
      melancholy:
        name: Melancholy
        weight: 55
        story: Had grey weeks, when getting up was a day's work.
        description: After a disaster, check Will or lose your Traits until you have rested.
        then: [further_disorder]
      rages:
        name: Rages
        weight: 40
        story: Sometimes came to with sore knuckles, and had to ask.
        description: Check Will to let an insult pass.
        then: [further_disorder]
      suspicion:
        name: Suspicion
        weight: 35
        story: Was sure that talk stopped on entering a room.
        shifts: {checks.awareness: 5, checks.intrigue: -15}
        then: [further_disorder]
      terrors:
        name: Night terrors
        weight: 40
        story: Woke the house with screaming, and never remembered why.
        description: After a night in a strange place, check Will or wake with 5 fatigue.
        then: [further_disorder]
      counting:
        name: Compulsions
        weight: 30
        story: Had to touch the latch three times, or start again.
        description: Check Will to leave anywhere in a hurry.
        then: [further_disorder]
      hoarding:
        name: Hoarding
        weight: 24
        story: Could not throw away so much as a broken strap.
        description: Check Will to part with anything.
        then: [further_disorder]
      pilfering:
        name: Pilfering
        weight: 20
        story: Kept finding other people's spoons in one sleeve.
        description: Check Will to leave a small unwatched thing where it lies.
        then: [further_disorder]
      voices:
        name: Voices
        weight: 15
        story: Heard voices, and learned not to answer in company.
        description: The GM sometimes tells you of sounds that are not there.
        then: [further_disorder]
  deity:
    name: Deity
    description: Your patron. Anyone may pray to the other nine as well.
    options:
      annis:
        name: Annis the Hearthkeeper
        description: Home, harvest and healing. She asks for a place laid for the stranger, and hates waste of life.
        keywords: [home, harvest, healing]
        weight: if(morality >= 8, 6, 1)
        story: Left the first crust of every loaf for Annis.
      corwen:
        name: Corwen the Shield
        description: Oaths and just war. He asks that you stand in front, and has no use for a liar.
        keywords: [oaths, war, protection]
        weight: if(morality >= 11, 3 + 6 * social_class.gentle, 0)
        story: Swore a child's oath to Corwen, and has not been released from it.
      ysmay:
        name: Ysmay of the Lamp
        description: Learning, law and memory. She asks that nothing true be burned.
        keywords: [learning, law]
        weight: if(intelligence >= 12, 4, 1)
        story: Prayed to Ysmay, who at least might know the answer.
      hob:
        name: Old Hob Tally
        description: Trade, roads and luck. He keeps bargains to the letter, so read them.
        keywords: [trade, roads, luck]
        weight: 3 + 3 * social_class.guild
        story: Came to terms with Old Hob Tally, at a farthing a week.
      marra:
        name: Marra Deepwater
        description: Sea, rivers and storms. She takes one in every hundred, and will not be hurried.
        keywords: [sea, rivers, storms]
        weight: 2 + 5 * took.homeland.coast + 3 * took.homeland.fens
        story: Was dipped three times for Marra, and came up each time.
      antlered:
        name: The Antlered One
        description: Beasts, forests and the hunt. He asks that you eat what you kill, and shuns walls.
        keywords: [beasts, forest, hunt]
        weight: 2 + 5 * took.homeland.forest + 9 * people.fey
        story: Met the Antlered One's eye across a clearing, or a stag's.
      dunmar:
        name: Dunmar the Maker
        description: Craft, stone and fire. He looks at the side of the work that will not be seen.
        keywords: [craft, stone, fire]
        weight: 2 + 3 * social_class.guild + 12 * people.delver
        story: Gave a first, bad piece of work to Dunmar's fire.
      ferrywoman:
        name: The Grey Ferrywoman
        description: Death, sleep and dreams. She asks that all be buried, friend or not.
        keywords: [death, sleep, dreams]
        weight: 2
        story: Found the Grey Ferrywoman the only god who treats everyone alike.
      skarn:
        name: Skarn the Red
        description: Strength, plunder and revenge. He hears no apologies.
        keywords: [strength, plunder, revenge]
        weight: if(morality <= 9, 5, 0)
        story: Was beaten once too often, and turned to Skarn.
      underleaf:
        name: Mother Underleaf
        description: Night, secrets and the unwanted. She asks that you never give up a fugitive.
        keywords: [night, secrets, thieves]
        weight: 1 + 9 * people.goblin + 6 * social_class.outcast
        story: Whispered to Mother Underleaf, who listens when the others will not.
lifepath:
  steps:
    morality: {kind: pick, table: conscience, stage: Morality, title: 'How good are you?', help: 'Choose, or roll
        3d6.'}
    psyche: {kind: roll, label: Psyche, table: psyche, once: true}
    further_disorder:
      kind: check
      label: A second disorder
      dice: 1d6
      target: 5 + psyche
      success:
        then: [psyche]
    deity: {kind: pick, table: deity, stage: Deity, title: 'To whom do you pray?', help: This is your patron. The
        others will still hear you.}
    piety:
      kind: grant
      trackers: {piety: 5d6}
  tables:
    conscience:
      rolled:
        name: Leave it to the dice
        description: Roll 3d6.
        story: Turned out with a Morality of {morality}.
        measures: {morality: 3d6}
      ruthless:
        name: Ruthless
        description: Other people are weather.
        weight: 0
        story: Found early that conscience was optional.
        measures: {morality: 4}
      grasping:
        name: Grasping
        description: You would not rob a friend, as a rule.
        weight: 0
        story: Learned to look after one person first.
        measures: {morality: 7}
      ordinary:
        name: Ordinary
        description: Honest when watched, and often when not.
        weight: 0
        story: Turned out no better or worse than the neighbours.
        measures: {morality: 10}
      upright:
        name: Upright
        description: You give back the extra penny.
        weight: 0
        story: Could not enjoy a stolen apple.
        measures: {morality: 14}
      saintly:
        name: Saintly
        description: You are hard to live with.
        weight: 0
        story: Gave away a coat in winter, and was beaten for it.
        measures: {morality: 17}
