characteristics:
  sex:
    name: Sex
    options:
      female: {name: Female, story: The midwife announced a girl.}
      male: {name: Male, story: The midwife announced a boy.}

  position:
    name: Social position
    description: The scenario sets it. It decides your schooling, your purse and the callings open to you.
    given: true
    options:
      labouring: {name: Labouring, weight: 5, values: {lessons: 200, purse: 5}, story: "Born in a rented cottage at {village}.", description: "You own your hands, and hire them out."}
      yeoman: {name: Yeoman, weight: 4, values: {lessons: 400, purse: 15}, story: "Born on a freehold outside {village}.", description: "Forty acres, and no hat raised without cause."}
      artisan: {name: Artisan, weight: 4, values: {lessons: 400, purse: 15}, story: "Born over a workshop in {town}.", description: "A trade, a guild and a sign over the door."}
      burgher: {name: Burgher, weight: 3, values: {lessons: 800, purse: 40}, story: "Born in a tall house on the market square of {town}.", description: "More money than ancestors."}
      gentry: {name: Gentry, weight: 2, values: {lessons: 1000, purse: 60}, story: "Born at the manor of {village}.", description: "A coat of arms and a leaking roof."}
      noble: {name: Noble, weight: 1, values: {lessons: 1200, purse: 150}, story: "Born to the bells of all {town}.", description: "Your marriage is a matter of state."}

  # Hours a year. `study` is self-study, and `zeal` is the time on the job that teaches something.
  personality:
    name: Personality
    description: With age, it sets the hours that you have put into your skills.
    given: true
    options:
      idle: {name: Idle, weight: 2, values: {study: 20, zeal: 240}, story: "Learned early where to be when work was handed out.", description: "You do what you must, eventually."}
      sociable: {name: Sociable, weight: 4, values: {study: 60, zeal: 360}, story: "Knew everyone in the parish by the age of six.", description: "Evenings are for company."}
      steady: {name: Steady, weight: 6, values: {study: 60, zeal: 480}, story: "Was a child who finished things.", description: "The same good work every day."}
      restless: {name: Restless, weight: 3, values: {study: 140, zeal: 280}, story: "Took up a new passion every spring.", description: "A little of everything."}
      curious: {name: Curious, weight: 3, values: {study: 180, zeal: 360}, story: "Asked why until sent out of the room.", description: "Most of your money goes on candles."}
      driven: {name: Driven, weight: 2, values: {study: 160, zeal: 640}, story: "Could never bear to come second.", description: "First up, and last to bed."}

  perks:
    name: Perks
    description: Small knacks. One character in three has one or two.
    many: true
    given: true
    options:
      hard_head: {name: Hard head, shifts: {checks.carousing: 1}, description: "You have never had a hangover. +1 Carousing."}
      faces: {name: Never forgets a face, description: "Nor the name, nor the mother's name."}
      weather: {name: Weather-wise, description: "You know tomorrow's sky tonight."}
      light_sleeper: {name: Light sleeper, description: "A lifted latch wakes you."}
      sleeps_anywhere: {name: Sleeps anywhere, description: "A cart or a pew is as good as a bed."}
      fair_hand: {name: Fair hand, shifts: {checks.letters: 1}, description: "Your capitals get framed. +1 Letters."}
      babies: {name: Quiets babies, description: "Any baby, within a minute."}
      whistle: {name: Piercing whistle, description: "It carries half a mile."}
      inner_clock: {name: Knows the hour, description: "To the quarter, with no bell."}
      weights: {name: Weighs by hand, shifts: {checks.haggling: 1}, description: "You can feel a clipped coin. +1 Haggling."}
      mimic: {name: Mimic, description: "Birds, bishops and anyone you have heard twice."}
      stomach: {name: Iron stomach, description: "Doubtful meat holds no terrors."}
      sea_legs: {name: Sea legs, shifts: {checks.boating: 1}, description: "No deck can throw you. +1 Boating."}
      good_seat: {name: Good seat, shifts: {checks.riding: 1}, description: "You look born on a horse. +1 Riding."}
      spotless: {name: Always spotless, description: "Mud lands on whoever is next to you."}
      fire: {name: Lights any fire, description: "One spark, in any weather."}
      upside_down: {name: Reads upside down, description: "Useful across a lawyer's desk."}
      cousins: {name: A cousin in every town, description: "There is always a bed, and a long supper to sit through."}
      recipe: {name: Family recipe, shifts: {checks.cooking: 1}, description: "People have proposed marriage to get it. +1 Cooking."}
      bees: {name: Never stung, description: "Bees take you for one of the family."}

  quirks:
    name: Quirks
    description: Habits to play. They change no roll.
    many: true
    options:
      hums: {name: Hums when worried}
      proverbs: {name: Gets proverbs slightly wrong}
      stairs: {name: Counts stairs}
      geese: {name: Distrusts geese}
      diary: {name: Records every penny spent}
      early: {name: Arrives an hour early}
      last_word: {name: Must have the last word}
      grave: {name: Tells the news to a grave}
      hat: {name: Devoted to a dreadful hat}
      matchmaker: {name: Makes matches for everyone}
      apples: {name: Always has an apple somewhere}
      omens: {name: Begins nothing on a Friday}
      ancestor: {name: Claims descent from a king}
      weddings: {name: Weeps at weddings}
      ailments: {name: Collects remedies}
      strays: {name: Takes in strays}
      doors: {name: Tries each lock twice}
      nicknames: {name: Gives everyone a nickname}
      verses: {name: Writes bad verses}
      string: {name: Saves string}
