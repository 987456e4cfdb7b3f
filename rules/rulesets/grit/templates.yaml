lifepath:
  tables:
    template:
      hedge_knight:
        name: Hedge knight
        description: A horse, a hauberk and no land to put them on.
        story: Inherited the armour, and nothing else.
        years: 27
        money: 60
        characteristics:
          people: [human]
          social_class: [gentle]
          birth_month: [haytide]
          sun_sign: [boar]
          deity: [corwen]
        attributes: {strength: 14, endurance: 13, dexterity: 12, agility: 11, speed: 10, eyesight: 11, hearing: 10,
          smell: 8, touch: 9, voice: 11, intelligence: 10, aura: 8, will: 12}
        measures: {birth_day: 1d30, morality: 13}
        trackers: {piety: 5d6}
        skills: {sword: 6, shield: 5, ride: 5, spear: 3, oratory: 2, law: 2, dodge: 2, awareness: 2, marchspeech: 6}
        specialties: {sword: Broadsword}
        traits: {brave: 1, proud: 1}
        gear: {broadsword: 1, kite_shield: 1, hauberk: 1, iron_cap: 1, horse: 1, cloak: 1}
      old_soldier:
        name: Old soldier
        description: Has survived four lords and means to make it five.
        story: Stood in the second rank of three famous battles.
        years: 33
        money: 70
        characteristics:
          people: [human]
          social_class: [free]
          birth_month: [reaping]
          sun_sign: [sickle]
          deity: [hob]
        attributes: {strength: 13, endurance: 14, dexterity: 12, agility: 10, speed: 9, eyesight: 11, hearing: 11,
          smell: 10, touch: 9, voice: 10, intelligence: 10, aura: 8, will: 13}
        measures: {birth_day: 1d30, morality: 9}
        trackers: {piety: 5d6}
        skills: {spear: 7, shield: 5, brawl: 4, dagger: 3, awareness: 4, physic: 2, forage: 2, dodge: 3, marchspeech: 6}
        specialties: {spear: Spear}
        traits: {loyal: 1, patient: 1}
        gear: {spear: 1, round_shield: 1, knife: 1, gambeson: 1, iron_cap: 1, boots: 1, rations: 1}
      poacher:
        name: Poacher
        description: Knows the lord's woods better than the lord does.
        story: Fed a village on venison for one winter too many.
        years: 24
        money: 25
        characteristics:
          people: [human]
          social_class: [serf]
          birth_month: [wolfmoon]
          sun_sign: [hound]
          deity: [antlered]
        attributes: {strength: 12, endurance: 12, dexterity: 13, agility: 12, speed: 11, eyesight: 15, hearing: 12,
          smell: 11, touch: 10, voice: 8, intelligence: 9, aura: 9, will: 9}
        measures: {birth_day: 1d30, morality: 10}
        trackers: {piety: 5d6}
        skills: {bow: 6, track: 5, stealth: 5, forage: 4, hidework: 2, dagger: 2, awareness: 3, marchspeech: 6}
        specialties: {track: Deer}
        traits: {cunning: 1, generous: 1}
        gear: {short_bow: 1, knife: 1, leather_jerkin: 1, snares: 1, cloak: 1, tinderbox: 1}
      goblin_burglar:
        name: Goblin burglar
        description: Gets the blame anyway, and may as well have the spoons.
        story: Has seen the inside of every good house in Tarnmouth.
        years: 21
        money: 40
        characteristics:
          people: [goblin]
          social_class: [outcast]
          birth_month: [pannage]
          sun_sign: [fox]
          deity: [underleaf]
        attributes: {strength: 9, endurance: 10, dexterity: 15, agility: 14, speed: 12, eyesight: 11, hearing: 12,
          smell: 9, touch: 14, voice: 10, intelligence: 11, aura: 9, will: 9}
        measures: {birth_day: 1d30, morality: 7}
        trackers: {piety: 5d6}
        skills: {stealth: 6, locks: 5, climb: 4, sleight: 4, dagger: 3, dodge: 3, goblin_cant: 6, marchspeech: 6}
        specialties: {locks: Picking}
        traits: {cunning: 1, curious: 1}
        gear: {knife: 1, lockpicks: 1, rope: 1, lantern: 1, cloak: 1}
      wandering_priest:
        name: Wandering priest
        description: Buries, marries and argues, for supper and a bed.
        story: Was given the road for a parish, after a sermon on rich men.
        years: 30
        money: 20
        characteristics:
          people: [human]
          social_class: [free]
          birth_month: [blossom]
          sun_sign: [lark]
          deity: [annis]
        attributes: {strength: 9, endurance: 11, dexterity: 9, agility: 9, speed: 9, eyesight: 10, hearing: 12,
          smell: 10, touch: 10, voice: 15, intelligence: 12, aura: 13, will: 14}
        measures: {birth_day: 1d30, morality: 16}
        trackers: {piety: 5d6}
        skills: {ritual: 6, oratory: 6, physic: 3, script: 3, old_tongue: 3, spear: 3, law: 2, marchspeech: 6}
        specialties: {oratory: Preaching}
        traits: {merciful: 1, just: 1}
        gear: {staff: 1, holy_token: 1, cloak: 1, blanket: 1, rations: 1, boots: 1}
      hedge_witch:
        name: Hedge witch
        description: Cures warts, fevers and husbands.
        story: Left the cottage one night ahead of the torches.
        years: 30
        money: 35
        characteristics:
          people: [human]
          social_class: [outcast]
          birth_month: [longnight]
          sun_sign: [lantern]
          deity: [ferrywoman]
        attributes: {strength: 8, endurance: 10, dexterity: 11, agility: 9, speed: 9, eyesight: 11, hearing: 11,
          smell: 14, touch: 12, voice: 10, intelligence: 13, aura: 15, will: 12}
        measures: {birth_day: 1d30, morality: 11}
        trackers: {piety: 5d6}
        skills: {herblore: 6, physic: 4, forage: 4, ritual: 2, weather: 2, spear: 2, marchspeech: 6}
        powers: {knit_flesh: 4, heavy_lids: 3, threshold_ward: 3, ghost_sight: 2}
        specialties: {herblore: Remedies}
        traits: {patient: 1, vengeful: 1}
        gear: {staff: 1, healers_bag: 1, salt: 1, pot: 1, cloak: 1}
      delver_smith:
        name: Delver smith
        description: Has opinions about your sword.
        story: Came up from the halls to see what was being done to good iron.
        years: 36
        money: 110
        characteristics:
          people: [delver]
          social_class: [guild]
          birth_month: [salting]
          sun_sign: [anvil]
          deity: [dunmar]
        attributes: {strength: 13, endurance: 12, dexterity: 13, agility: 9, speed: 10, eyesight: 11, hearing: 9,
          smell: 9, touch: 12, voice: 9, intelligence: 12, aura: 9, will: 11}
        measures: {birth_day: 1d30, morality: 12}
        trackers: {piety: 5d6}
        skills: {smithing: 8, club: 5, locks: 3, mining: 3, haggle: 3, masonry: 2, hillspeech: 4, marchspeech: 6}
        specialties: {smithing: Blades}
        traits: {proud: 1, just: 1}
        gear: {hammer: 1, craft_tools: 1, leather_jerkin: 1, gloves: 1, boots: 1, whetstone: 1}
      minstrel:
        name: Minstrel
        description: Knows everyone's business, and what it rhymes with.
        story: Made one song too many about a baron's wife.
        years: 24
        money: 30
        characteristics:
          people: [human]
          social_class: [outcast]
          birth_month: [blossom]
          sun_sign: [lark]
          deity: [hob]
        attributes: {strength: 9, endurance: 10, dexterity: 13, agility: 12, speed: 11, eyesight: 10, hearing: 14,
          smell: 9, touch: 11, voice: 16, intelligence: 12, aura: 10, will: 8}
        measures: {birth_day: 1d30, morality: 9}
        trackers: {piety: 5d6}
        skills: {music: 7, oratory: 4, intrigue: 5, sleight: 2, dagger: 2, dodge: 3, hillspeech: 2, marchspeech: 6}
        specialties: {music: Harp}
        traits: {merry: 1, curious: 1}
        gear: {harp: 1, knife: 1, cloak: 1, dice: 1, boots: 1}
      runaway_scholar:
        name: Runaway scholar
        description: Read the book that was chained shut.
        story: Left the college by a window, with six pages in one boot.
        years: 27
        money: 50
        characteristics:
          people: [human]
          social_class: [guild]
          birth_month: [longnight]
          sun_sign: [lantern]
          deity: [ysmay]
        attributes: {strength: 8, endurance: 9, dexterity: 11, agility: 10, speed: 10, eyesight: 11, hearing: 10,
          smell: 9, touch: 11, voice: 11, intelligence: 16, aura: 15, will: 13}
        measures: {birth_day: 1d30, morality: 10}
        trackers: {piety: 5d6}
        skills: {script: 6, old_tongue: 6, law: 2, ritual: 2, herblore: 2, spear: 1, dodge: 2, marchspeech: 6}
        powers: {corpse_candle: 4, hush: 3, rust: 3, brand: 2}
        specialties: {old_tongue: Inscriptions}
        traits: {curious: 1, proud: 1}
        gear: {staff: 1, writing_case: 1, lantern: 1, cloak: 1}
      fen_guide:
        name: Fen guide
        description: Can get you across, for half in advance.
        story: Has never lost a traveller who did as they were told.
        years: 27
        money: 30
        characteristics:
          people: [human]
          social_class: [free]
          birth_month: [thaw]
          sun_sign: [otter]
          deity: [marra]
        attributes: {strength: 11, endurance: 14, dexterity: 12, agility: 12, speed: 10, eyesight: 13, hearing: 11,
          smell: 12, touch: 10, voice: 9, intelligence: 10, aura: 11, will: 10}
        measures: {birth_day: 1d30, morality: 11}
        trackers: {piety: 5d6}
        skills: {seamanship: 5, swim: 5, forage: 4, weather: 4, spear: 4, sling: 3, awareness: 3, marchspeech: 6}
        powers: {foreboding: 2}
        specialties: {forage: Fen}
        traits: {patient: 1, humble: 1}
        gear: {spear: 1, sling: 1, rope: 1, snares: 1, cloak: 1, waterskin: 1}
