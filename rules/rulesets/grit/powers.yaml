# Talents are inborn and spells are learned. That both cost fatigue is given; the amounts are house.
powers:
  far_sight:
    name: Far sight
    description: See, for a minute, a place within a league where you have slept.
    attribute: aura
    base: round((2 * aura + eyesight) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 10}
  foreboding:
    name: Foreboding
    description: The GM warns you, without saying of what.
    attribute: aura
    base: round((2 * aura + intelligence) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 5}
    triggered: true
  mind_speech:
    name: Mind speech
    description: Put a dozen words into the head of somebody in sight.
    attribute: aura
    base: round((aura + will + voice) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 5}
  heart_reading:
    name: Heart reading
    description: Learn what one person feels, though not why.
    attribute: aura
    base: round((aura + hearing + eyesight) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 5}
  healing_hands:
    name: Healing hands
    description: Stop a wound bleeding, or ease a fever for a night.
    attribute: aura
    base: round((aura + touch + endurance) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 15}
  unseen_hand:
    name: Unseen hand
    description: Move a thing of up to a pound, within ten paces.
    attribute: aura
    base: round((aura + will + dexterity) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 10}
  kindling:
    name: Kindling
    description: Set dry stuff smouldering by staring at it.
    attribute: aura
    base: round((2 * aura + will) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 10}
  ghost_sight:
    name: Ghost sight
    description: See the dead who linger here. They see you too.
    attribute: aura
    base: round((aura + eyesight + will) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 5}
  object_memory:
    name: Object memory
    description: Hold a thing, and feel the strongest moment that it has known.
    attribute: aura
    base: round((aura + touch + intelligence) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 10}
  beast_bond:
    name: Beast bond
    description: Borrow the senses of a willing animal within a mile.
    attribute: aura
    base: round((aura + will + smell) / 3)
    tags: [psionic, taught]
    cost: 3
    use: {fatigue: 10}
  corpse_candle:
    name: Corpse candle
    description: A cold light follows you for an hour, as bright as a rush dip.
    attribute: aura
    base: round((aura + intelligence + eyesight) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 3}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  hush:
    name: Hush
    description: No sound leaves a ring of three paces, for ten minutes.
    attribute: aura
    base: round((aura + intelligence + hearing) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 5}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  knit_flesh:
    name: Knit flesh
    description: One clean wound heals at twice its rate. It aches for ever after.
    attribute: aura
    base: round((aura + intelligence + touch) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 15}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  call_mist:
    name: Call mist
    description: Fog rises from wet ground, and covers a field for an hour.
    attribute: aura
    base: round((aura + will + smell) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 10}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  threshold_ward:
    name: Threshold ward
    description: Until dawn, a spirit must beat your Will to cross a line of salt.
    attribute: aura
    base: round((aura + will + intelligence) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 10}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  heavy_lids:
    name: Heavy lids
    description: Somebody at ease who hears you hum must check Will or sleep.
    attribute: aura
    base: round((aura + voice + will) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 10}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  borrowed_face:
    name: Borrowed face
    description: Pass for somebody whose hair you hold, until you eat or bleed.
    attribute: aura
    base: round((aura + eyesight + voice) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 15}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  rust:
    name: Rust
    description: A hand's breadth of iron that you touch ages fifty years.
    attribute: aura
    base: round((aura + touch + will) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 10}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  dowsing:
    name: Dowsing
    description: A hazel rod dips toward water, metal or a thing that you have owned.
    attribute: aura
    base: round((aura + touch + intelligence) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 5}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
  brand:
    name: Brand
    description: Fire leaps ten paces from a flame that you hold, and strikes with impact 6.
    attribute: aura
    base: round((2 * aura + will) / 3)
    tags: [spell, taught]
    cost: 2
    use: {fatigue: 20}
    requires:
      - {test: aura >= 11, reason: Spells need Aura 11.}
lifepath:
  tables:
    talent:
      far_sight:
        name: Far sight
        description: See, for a minute, a place within a league where you have slept.
        story: Saw the kitchen at home, plain as day, from three miles off.
        powers: {far_sight: 1d3}
      foreboding:
        name: Foreboding
        description: The GM warns you, without saying of what.
        story: Refused to board a ferry, and could not say why until it sank.
        powers: {foreboding: 1d3}
      mind_speech:
        name: Mind speech
        description: Put a dozen words into the head of somebody in sight.
        story: Was answered by a friend, without having spoken.
        powers: {mind_speech: 1d3}
      heart_reading:
        name: Heart reading
        description: Learn what one person feels, though not why.
        story: Began to avoid funerals, where other people's grief came in like water.
        powers: {heart_reading: 1d3}
      healing_hands:
        name: Healing hands
        description: Stop a wound bleeding, or ease a fever for a night.
        story: Held a dying lamb for an hour, and it got up.
        powers: {healing_hands: 1d3}
      unseen_hand:
        name: Unseen hand
        description: Move a thing of up to a pound, within ten paces.
        story: Reached for a cup, and it came halfway.
        powers: {unseen_hand: 1d3}
      kindling:
        name: Kindling
        description: Set dry stuff smouldering by staring at it.
        story: Lost an argument, and the other party's thatch caught fire.
        powers: {kindling: 1d3}
      ghost_sight:
        name: Ghost sight
        description: See the dead who linger here. They see you too.
        story: Asked who the wet child on the stairs was. Nobody else had seen one.
        powers: {ghost_sight: 1d3}
      object_memory:
        name: Object memory
        description: Hold a thing, and feel the strongest moment that it has known.
        story: Picked up a second-hand knife, and knew what it had done.
        powers: {object_memory: 1d3}
      beast_bond:
        name: Beast bond
        description: Borrow the senses of a willing animal within a mile.
        story: Dreamed of hunting mice, and woke with the cat staring.
        powers: {beast_bond: 1d3}
