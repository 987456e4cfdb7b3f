# A Quirk is a power that its owner does not control: the GM sets it off.
powers:
  dowsers_itch:
    name: Dowser's Itch
    description: "Your feet burn above hidden water, and sometimes above graves."
    attribute: magic
    triggered: true
    tags: [quirk]
  borrowed_tongue:
    name: Borrowed Tongue
    description: "You answer in a language that you do not know, and cannot say what you promised."
    attribute: magic
    triggered: true
    tags: [quirk]
  true_dreams:
    name: True Dreams
    description: "You dream of tomorrow, from somebody else's point of view."
    attribute: magic
    triggered: true
    tags: [quirk]
  cats_court:
    name: Court of Cats
    description: Cats bring you things that they think you will need.
    attribute: magic
    triggered: true
    tags: [quirk]
  slipped_locks:
    name: Slipped Locks
    description: "Locks and knots come undone near you, including your own."
    attribute: magic
    triggered: true
    tags: [quirk]
  liars_salt:
    name: Liar's Salt
    description: "Some lies fill your mouth with salt, and it shows on your face."
    attribute: magic
    triggered: true
    tags: [quirk]
  early_shadow:
    name: Early Shadow
    description: Your shadow sometimes does what you are about to do.
    attribute: magic
    triggered: true
    tags: [quirk]
  small_rain:
    name: Small Rain
    description: "When you grieve it rains, even indoors."
    attribute: magic
    triggered: true
    tags: [quirk]
  familiar_face:
    name: Familiar Face
    description: Strangers take you for somebody whom they have lost.
    attribute: magic
    triggered: true
    tags: [quirk]
  old_echoes:
    name: Old Echoes
    description: Stones repeat to you what was said beside them.
    attribute: magic
    triggered: true
    tags: [quirk]
  leaning_flames:
    name: Leaning Flames
    description: "Flames lean away from you when danger is near, and go out when it arrives."
    attribute: magic
    triggered: true
    tags: [quirk]
  short_road:
    name: The Short Road
    description: "Now and then a door lets you out in another street, or another town."
    attribute: magic
    triggered: true
    tags: [quirk]

lifepath:
  steps:
    quirk:
      kind: pick
      table: oddness
      stage: Gifts
      title: Do odd things happen around you?
      help: A Quirk is a power that you do not control. The GM decides when it shows.
    which_quirk: {kind: roll, table: quirk, label: Quirk}

  tables:
    oddness:
      none: {name: No Quirk, description: No more than around anybody., weight: 3, story: Came of age.}
      quirk:
        name: A Quirk
        description: One of twelve, as useful as it is embarrassing.
        weight: if(origin, 0, 1)
        story: Came of age, and things grew strange.
        then: [which_quirk]
    quirk:
      dowsers_itch:
        name: Dowser's Itch
        description: "Your feet burn above hidden water, and sometimes above graves."
        story: Began to hop and swear over buried springs.
        powers: {dowsers_itch: 1}
      borrowed_tongue:
        name: Borrowed Tongue
        description: "You answer in a language that you do not know, and cannot say what you promised."
        story: Once haggled for an hour in perfect Persian, without understanding a word.
        powers: {borrowed_tongue: 1}
      true_dreams:
        name: True Dreams
        description: "You dream of tomorrow, from somebody else's point of view."
        story: Started dreaming other people's tomorrows.
        powers: {true_dreams: 1}
      cats_court:
        name: Court of Cats
        description: Cats bring you things that they think you will need.
        story: Was adopted by the cats of the whole quarter.
        powers: {cats_court: 1}
      slipped_locks:
        name: Slipped Locks
        description: "Locks and knots come undone near you, including your own."
        story: Could never afterwards keep a door shut or a sandal tied.
        powers: {slipped_locks: 1}
      liars_salt:
        name: Liar's Salt
        description: "Some lies fill your mouth with salt, and it shows on your face."
        story: Discovered that lies have a taste.
        powers: {liars_salt: 1}
      early_shadow:
        name: Early Shadow
        description: Your shadow sometimes does what you are about to do.
        story: Acquired a shadow that would not wait.
        powers: {early_shadow: 1}
      small_rain:
        name: Small Rain
        description: "When you grieve it rains, even indoors."
        story: Wept at a funeral in August, and the gutters ran.
        powers: {small_rain: 1}
      familiar_face:
        name: Familiar Face
        description: Strangers take you for somebody whom they have lost.
        story: Was first embraced by a stranger as a long-lost child.
        powers: {familiar_face: 1}
      old_echoes:
        name: Old Echoes
        description: Stones repeat to you what was said beside them.
        story: Leaned on a Roman wall, and heard it gossip.
        powers: {old_echoes: 1}
      leaning_flames:
        name: Leaning Flames
        description: "Flames lean away from you when danger is near, and go out when it arrives."
        story: Learned to watch which way the candles leaned.
        powers: {leaning_flames: 1}
      short_road:
        name: The Short Road
        description: "Now and then a door lets you out in another street, or another town."
        story: Went down to the cellar for oil, and came up in Haifa.
        powers: {short_road: 1}
