# From people to looks. The 8% of goblin-kin is given; other weights and all effects are house.
characteristics:
  people:
    name: People
    options:
      human: {name: Human, weight: 86, story: 'Was born human, like most.', description: 'Short-lived, numerous
          and sure that the land is theirs.'}
      goblin:
        name: Goblin-kin
        weight: 8
        story: Was born goblin-kin, and would be reminded of it daily.
        given: true
        description: Small, quick and first to be blamed.
        shifts: {strength: -2, voice: -2, speed: 1, hearing: 1, smell: 3}
        skills: {goblin_cant: 6, stealth: 1}
      delver:
        name: Delver
        weight: 4
        story: Was born to the Delvers, in a household that had come up from the deep halls.
        description: Broad, stubborn miners who forget no debt.
        keywords: [dwarf]
        shifts: {strength: 2, endurance: 2, will: 1, speed: -2, agility: -1, aura: -2}
        skills: {hillspeech: 4, mining: 1}
      fey:
        name: Fey-kin
        weight: 2
        story: Was born fey-kin, the first such child in forty years.
        description: The last of the forest people, slight and unsettling.
        keywords: [elf]
        shifts: {aura: 3, eyesight: 1, voice: 1, strength: -2, endurance: -2, will: -1}
        skills: {hillspeech: 4, forage: 1}
  sex:
    name: Sex
    options:
      female:
        name: Female
        weight: 1
        story: The midwife announced a girl.
        keywords: [woman, girl]
      male:
        name: Male
        weight: 1
        story: The midwife announced a boy.
        keywords: [man, boy]
  birth_month:
    name: Month of birth
    options:
      thaw:
        name: Thaw
        story: The birth fell on day {birth_day} of Thaw, under the Otter.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [otter]
      lambing:
        name: Lambing
        story: The birth fell on day {birth_day} of Lambing, under the Crook.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [crook]
      blossom:
        name: Blossom
        story: The birth fell on day {birth_day} of Blossom, under the Lark.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [lark]
      shearing:
        name: Shearing
        story: The birth fell on day {birth_day} of Shearing, under the Shears.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [shears]
      haytide:
        name: Haytide
        story: The birth fell on day {birth_day} of Haytide, under the Boar.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [boar]
      reaping:
        name: Reaping
        story: The birth fell on day {birth_day} of Reaping, under the Sickle.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [sickle]
      gleaning:
        name: Gleaning
        story: The birth fell on day {birth_day} of Gleaning, under the Scales.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [scales]
      pannage:
        name: Pannage
        story: The birth fell on day {birth_day} of Pannage, under the Fox.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [fox]
      salting:
        name: Salting
        story: The birth fell on day {birth_day} of Salting, under the Anvil.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [anvil]
      longnight:
        name: Longnight
        story: The birth fell on day {birth_day} of Longnight, under the Lantern.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [lantern]
      wolfmoon:
        name: Wolfmoon
        story: The birth fell on day {birth_day} of Wolfmoon, under the Hound.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [hound]
      lean:
        name: Lean
        story: The birth fell on day {birth_day} of Lean, under the Empty Chair.
        measures: {birth_day: 1d30}
        characteristics:
          sun_sign: [empty_chair]
  sun_sign:
    name: Sun sign
    given: true
    description: The month of birth sets it, and it shifts the bases of skills.
    options:
      otter:
        name: The Otter
        description: At home in cold water and in trouble.
        requires:
          - {test: birth_month.thaw, reason: It is the sign of those born in Thaw.}
        shifts: {level.body: 2, level.wilds: 1, level.lore: -1}
      crook:
        name: The Crook
        description: Born to look after things.
        requires:
          - {test: birth_month.lambing, reason: It is the sign of those born in Lambing.}
        shifts: {level.wilds: 2, level.wits: 1, level.arms: -1}
      lark:
        name: The Lark
        description: Heard before seen.
        requires:
          - {test: birth_month.blossom, reason: It is the sign of those born in Blossom.}
        shifts: {level.wits: 2, level.language: 1, level.craft: -1}
      shears:
        name: The Shears
        description: Neat, sharp and seldom idle.
        requires:
          - {test: birth_month.shearing, reason: It is the sign of those born in Shearing.}
        shifts: {level.craft: 2, level.arms: 1, level.psionic: -1}
      boar:
        name: The Boar
        description: Goes through, not round.
        requires:
          - {test: birth_month.haytide, reason: It is the sign of those born in Haytide.}
        shifts: {level.arms: 2, level.body: 1, level.wits: -1}
      sickle:
        name: The Sickle
        description: Finishes what others begin.
        requires:
          - {test: birth_month.reaping, reason: It is the sign of those born in Reaping.}
        shifts: {level.arms: 1, level.wilds: 1, level.craft: 1, level.language: -1}
      scales:
        name: The Scales
        description: Weighs everything, including friends.
        requires:
          - {test: birth_month.gleaning, reason: It is the sign of those born in Gleaning.}
        shifts: {level.lore: 2, level.wits: 1, level.body: -1}
      fox:
        name: The Fox
        description: Knows another way in.
        requires:
          - {test: birth_month.pannage, reason: It is the sign of those born in Pannage.}
        shifts: {level.body: 1, level.wits: 1, level.language: 1, level.spell: -1}
      anvil:
        name: The Anvil
        description: Takes a great deal of hitting.
        requires:
          - {test: birth_month.salting, reason: It is the sign of those born in Salting.}
        shifts: {level.craft: 2, level.body: 1, level.language: -1}
      lantern:
        name: The Lantern
        description: Sees a little further into the dark.
        requires:
          - {test: birth_month.longnight, reason: It is the sign of those born in Longnight.}
        shifts: {level.spell: 2, level.lore: 1, level.wilds: -1}
      hound:
        name: The Hound
        description: Follows it to the end.
        requires:
          - {test: birth_month.wolfmoon, reason: It is the sign of those born in Wolfmoon.}
        shifts: {level.wilds: 2, level.arms: 1, level.lore: -1}
      empty_chair:
        name: The Empty Chair
        description: Keeps company that others cannot see.
        requires:
          - {test: birth_month.lean, reason: It is the sign of those born in Lean.}
        shifts: {level.psionic: 2, level.spell: 1, level.lore: 1, level.arms: -1}
  social_class:
    name: Class
    given: true
    description: Your parent's occupation sets it.
    options:
      outcast: {name: Outcast, description: 'No lord claims you, and no law shields you.'}
      serf: {name: Serf, description: 'You go with the land, like the ditches.'}
      free: {name: Free, description: 'You may go where you like, and starve there.'}
      guild: {name: Guild, description: 'Your family has a mark, a shop and a pew.'}
      gentle: {name: Gentle, description: 'You are owed deference, and you owe service in war.'}
  sibling_rank:
    name: Sibling rank
    options:
      only: {name: Only child, weight: 8, story: There were no other children., money: 4d6}
      eldest: {name: Eldest, weight: 22, story: 'Came first, and was expected to inherit and to set an example.',
        money: 4d6}
      second: {name: Second, weight: 22, story: 'Came second, and was kept as a spare.', money: 2d6}
      middle:
        name: Middle
        weight: 26
        story: Came somewhere in the middle, and learned to eat fast.
        skills: {brawl: 1}
      youngest:
        name: Youngest
        weight: 19
        story: Came last, when the names and the shoes were all used.
        skills: {dodge: 1}
      twin:
        name: Twin
        weight: 3
        story: Came a quarter of an hour after a twin.
        records:
          contacts: {name: 'Your twin in {place}', detail: Always knows when you are lying.}
  estrangement:
    name: Standing at home
    options:
      favourite: {name: Favourite, weight: 10, story: Could do no wrong at home., money: 6d6}
      loved: {name: Well loved, weight: 30, story: 'Grew up scolded, fed and loved.', money: 2d6}
      overlooked: {name: Overlooked, weight: 35, story: Was often called by the wrong name at home.}
      quarrelling:
        name: At odds
        weight: 17
        story: Could not share a room with the head of the house.
        skills: {oratory: 1}
      disowned:
        name: Disowned
        weight: 8
        story: Was turned out young, and the name is not spoken there.
        skills: {forage: 1, stealth: 1}
        records:
          rivals: {name: '{somebody}', detail: 'The cousin who has your share, and means to keep it.'}
  medical:
    name: Medical history
    many: true
    options:
      healthy: {name: Healthy, weight: 40, story: 'Caught everything that went round, and threw it all off.', blank: true}
      pox:
        name: Pox-marked
        weight: 9
        story: Lived through the pox, and need never fear it again.
        shifts: {endurance: 1}
        records:
          scars: {name: Pox marks, detail: Across both cheeks.}
      left_handed:
        name: Left-handed
        weight: 9
        story: Stayed left-handed, despite every effort.
        shifts: {level.arms: 1, level.script: -1}
      short_sight:
        name: Short-sighted
        weight: 6
        story: Thought for years that trees had no separate leaves.
        shifts: {eyesight: -3, touch: 1}
      deaf_ear:
        name: Deaf in one ear
        weight: 5
        story: Lost the use of one ear to a winter fever.
        shifts: {hearing: -3}
      limp:
        name: Limp
        weight: 5
        story: Broke a leg, and had it set by a cooper.
        shifts: {speed: -2, will: 1}
      ague:
        name: Marsh ague
        weight: 5
        story: Took the marsh ague, which still calls every autumn.
        shifts: {endurance: -2}
      stammer:
        name: Stammer
        weight: 4
        story: Had a stammer, and became a good listener.
        shifts: {voice: -3, hearing: 1}
      hunger:
        name: Famine child
        weight: 5
        story: Was weaned in the year that the rye failed.
        shifts: {strength: -1, level.forage: 2}
      caul:
        name: Born in a caul
        weight: 4
        story: Came in a caul, which the midwife sold to a sailor.
        shifts: {aura: 2}
      finger:
        name: Nine fingers
        weight: 3
        story: Found out early what a millstone does.
        shifts: {dexterity: -1}
      bees: {name: Ill from stings, weight: 2, story: Nearly died of one bee., description: A sting or a venomous
          bite does double harm.}
      iron_gut:
        name: Iron stomach
        weight: 3
        story: Ate things as a toddler that would have killed a goat.
        shifts: {endurance: 1, smell: -1}
  frame:
    name: Frame
    options:
      slight:
        name: Slight
        weight: 2
        story: Grew up slight, with {hair} hair, {eyes} eyes and {feature}.
        measures: {weight: 'max(50, 4 * height - 125) * 85 / 100'}
        records:
          origins: {name: Looks, detail: 'Slight, with {hair} hair, {eyes} eyes and {feature}.'}
      wiry:
        name: Wiry
        weight: 3
        story: Grew up wiry, with {hair} hair, {eyes} eyes and {feature}.
        measures: {weight: 'max(50, 4 * height - 125) * 95 / 100'}
        records:
          origins: {name: Looks, detail: 'Wiry, with {hair} hair, {eyes} eyes and {feature}.'}
      sturdy:
        name: Sturdy
        weight: 3
        story: Grew up sturdy, with {hair} hair, {eyes} eyes and {feature}.
        measures: {weight: 'max(50, 4 * height - 125) * 105 / 100'}
        records:
          origins: {name: Looks, detail: 'Sturdy, with {hair} hair, {eyes} eyes and {feature}.'}
      heavy:
        name: Heavy
        weight: 2
        story: Grew up heavy, with {hair} hair, {eyes} eyes and {feature}.
        measures: {weight: 'max(50, 4 * height - 125) * 125 / 100'}
        records:
          origins: {name: Looks, detail: 'Heavy, with {hair} hair, {eyes} eyes and {feature}.'}
lifepath:
  steps:
    homeland: {kind: pick, table: homeland, offered: birthplaces, stage: Birth, title: 'Where were you born?',
      help: 'Your people, your family and your health follow from here.', story: 'Came of {choice}.'}
    people: {kind: roll, label: People, table: people}
    sex: {kind: roll, label: Sex, table: sex}
    birth_date: {kind: roll, label: Birth date, table: birth_month}
    parent: {kind: roll, label: Parent's occupation, table: parent}
    sibling_rank: {kind: roll, label: Sibling rank, table: sibling_rank}
    estrangement: {kind: roll, label: Estrangement, table: estrangement}
    medical: {kind: roll, label: Medical history, table: medical}
    looks:
      kind: grant
      measures: {height: 4d6 + 51 + 4 * sex.male - 14 * people.goblin - 11 * people.delver, comeliness: 3d6}
      then: [frame]
    frame: {kind: roll, label: Looks, table: frame}
  tables:
    homeland:
      vale:
        name: The Vale
        weight: 4
        story: Came of barley country, in the Vale.
        description: Open fields, close neighbours and a lord for every hill.
        skills: {marchspeech: 6, farming: 1}
        specialties: {marchspeech: Country}
        records:
          origins: {name: The Vale, detail: 'Open fields, close neighbours and a lord for every hill.'}
      town:
        name: Tarnmouth
        weight: 2
        story: Came of the back lanes of Tarnmouth.
        description: 'The only city: six thousand people and one drain.'
        keywords: [city, town]
        skills: {marchspeech: 6, haggle: 1}
        specialties: {marchspeech: Town}
        records:
          origins: {name: Tarnmouth, detail: 'The only city: six thousand people and one drain.'}
      fens:
        name: The Fens
        weight: 2
        story: Came of a house on stilts, far out in the Fens.
        description: Eels, reeds and paths that the tax collector cannot find.
        skills: {marchspeech: 6, swim: 1}
        records:
          origins: {name: The Fens, detail: 'Eels, reeds and paths that the tax collector cannot find.'}
      hills:
        name: The High Fells
        weight: 2
        story: Came of the High Fells, where the king is hearsay.
        description: Sheep, feuds and the old speech.
        skills: {marchspeech: 4, hillspeech: 6}
        records:
          origins: {name: The High Fells, detail: 'Sheep, feuds and the old speech.'}
      forest:
        name: The Hartwood
        weight: 2
        story: Came of a clearing in the Hartwood.
        description: Forty miles of oak, with things in it.
        keywords: [forest]
        skills: {marchspeech: 6, forage: 1}
        records:
          origins: {name: The Hartwood, detail: 'Forty miles of oak, with things in it.'}
      coast:
        name: The Grey Coast
        weight: 2
        story: Came of the Grey Coast, within sound of the bar.
        description: Herring, salt pans and profitable wrecks.
        keywords: [sea]
        skills: {marchspeech: 6, weather: 1}
        records:
          origins: {name: The Grey Coast, detail: 'Herring, salt pans and profitable wrecks.'}
