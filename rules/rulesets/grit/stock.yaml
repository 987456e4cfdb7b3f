stock:
  footpad:
    name: Footpad
    description: Hungry, frightened and in front of you. Runs at the first wound.
    kind: person
    tags: [outlaw]
    attributes: {strength: 10, endurance: 9, dexterity: 10, agility: 11, speed: 11, eyesight: 10, hearing: 11, smell: 10,
      touch: 10, voice: 9, intelligence: 9, aura: 9, will: 8}
    skills: {club: 2, dagger: 2, stealth: 3, dodge: 1}
    gear: {cudgel: 1, knife: 1}
    mook: true
  angry_villager:
    name: Angry villager
    description: One of thirty, and brave only as such.
    kind: person
    tags: [crowd]
    attributes: {strength: 11, endurance: 11, dexterity: 10, agility: 9, speed: 10, eyesight: 10, hearing: 10, smell: 10,
      touch: 9, voice: 10, intelligence: 9, aura: 9, will: 9}
    skills: {club: 1, brawl: 1, farming: 5}
    gear: {flail: 1}
    mook: true
  gate_guard:
    name: Gate guard
    description: Bored enough to be thorough, and cheap enough not to be.
    kind: person
    tags: [soldier]
    attributes: {strength: 12, endurance: 11, dexterity: 11, agility: 10, speed: 10, eyesight: 11, hearing: 10,
      smell: 9, touch: 9, voice: 11, intelligence: 9, aura: 9, will: 10}
    skills: {spear: 4, shield: 3, awareness: 2, brawl: 2}
    gear: {spear: 1, round_shield: 1, livery_jack: 1, iron_cap: 1}
  outlaw_archer:
    name: Outlaw archer
    description: Shoots the horse first.
    kind: person
    tags: [outlaw]
    attributes: {strength: 12, endurance: 12, dexterity: 13, agility: 12, speed: 11, eyesight: 14, hearing: 12,
      smell: 10, touch: 10, voice: 9, intelligence: 10, aura: 9, will: 10}
    skills: {bow: 5, stealth: 4, dagger: 2, dodge: 2, track: 3}
    gear: {longbow: 1, knife: 1, leather_jerkin: 1}
  robber_knight:
    name: Robber knight
    description: Calls it a toll. Worth more alive.
    kind: person
    tags: [outlaw, soldier]
    attributes: {strength: 14, endurance: 14, dexterity: 13, agility: 11, speed: 10, eyesight: 11, hearing: 10,
      smell: 9, touch: 9, voice: 12, intelligence: 11, aura: 9, will: 13}
    skills: {sword: 7, shield: 6, ride: 6, spear: 5, dodge: 2}
    gear: {broadsword: 1, kite_shield: 1, hauberk: 1, iron_cap: 1, horse: 1}
  goblin_raider:
    name: Goblin raider
    description: Comes by night for the sheep, and would sooner not meet you.
    kind: person
    tags: [outlaw]
    attributes: {strength: 10, endurance: 11, dexterity: 12, agility: 13, speed: 12, eyesight: 10, hearing: 12,
      smell: 11, touch: 10, voice: 9, intelligence: 10, aura: 9, will: 9}
    skills: {spear: 3, sling: 4, stealth: 5, dodge: 3, goblin_cant: 6}
    gear: {spear: 1, sling: 1, leather_jerkin: 1}
    characteristics:
      people: [goblin]
  barrow_sorcerer:
    name: Barrow sorcerer
    description: Digs for the old words, and needs somebody to go in first.
    kind: person
    tags: [uncanny]
    attributes: {strength: 8, endurance: 10, dexterity: 11, agility: 9, speed: 9, eyesight: 11, hearing: 10, smell: 9,
      touch: 12, voice: 13, intelligence: 16, aura: 17, will: 15}
    skills: {dagger: 2, ritual: 5, old_tongue: 7, intrigue: 4}
    gear: {rondel: 1, lantern: 1}
    powers: {brand: 4, heavy_lids: 4, call_mist: 3, rust: 3}
  wolf:
    name: Wolf
    description: The one that you can see is not the one to watch.
    kind: creature
    tags: [beast]
    attributes: {strength: 10, endurance: 13, dexterity: 8, agility: 14, speed: 17, eyesight: 12, hearing: 17, smell: 20,
      touch: 8, voice: 8, intelligence: 5, aura: 8, will: 11}
    skills: {brawl: 2, dodge: 2, track: 5, stealth: 3}
    attacks:
      bite:
        name: Bite
        skill: brawl
        damage: 5
        aspects: {tear: 5}
    armour: {protection: 2}
  mastiff:
    name: Mastiff
    description: Takes hold, and waits for its owner.
    kind: creature
    tags: [beast]
    attributes: {strength: 13, endurance: 12, dexterity: 7, agility: 11, speed: 13, eyesight: 10, hearing: 15, smell: 18,
      touch: 8, voice: 10, intelligence: 4, aura: 7, will: 14}
    skills: {brawl: 3, track: 4, awareness: 3}
    attacks:
      bite:
        name: Bite
        skill: brawl
        damage: 5
        aspects: {tear: 5, squeeze: 3}
    armour: {protection: 1}
  wild_boar:
    name: Wild boar
    description: Will run up a spear to reach whoever holds it.
    kind: creature
    tags: [beast]
    attributes: {strength: 16, endurance: 18, dexterity: 5, agility: 10, speed: 13, eyesight: 6, hearing: 13, smell: 18,
      touch: 6, voice: 6, intelligence: 4, aura: 7, will: 18}
    skills: {brawl: 3, awareness: 2}
    attacks:
      tusks:
        name: Tusks
        skill: brawl
        damage: 7
        aspects: {point: 7, tear: 6}
    armour: {protection: 4}
  brown_bear:
    name: Brown bear
    description: Wants your food, and will settle for you.
    kind: creature
    tags: [beast]
    attributes: {strength: 26, endurance: 21, dexterity: 8, agility: 9, speed: 12, eyesight: 8, hearing: 12, smell: 20,
      touch: 8, voice: 9, intelligence: 5, aura: 8, will: 13}
    skills: {brawl: 2, climb: 1, swim: 2}
    attacks:
      claws:
        name: Claws
        skill: brawl
        damage: 8
        aspects: {tear: 8, blunt: 7}
      hug:
        name: Hug
        skill: brawl
        damage: 9
        aspects: {squeeze: 9}
    armour:
      protection: 4
      against: {fire: 2, frost: 7}
  warhorse:
    name: Warhorse
    description: Costs as much as its rider's armour, and has killed more people.
    kind: creature
    tags: [beast, mount]
    attributes: {strength: 28, endurance: 18, dexterity: 4, agility: 10, speed: 19, eyesight: 12, hearing: 15, smell: 14,
      touch: 8, voice: 7, intelligence: 4, aura: 7, will: 12}
    skills: {brawl: 1, dodge: 1}
    attacks:
      hooves:
        name: Hooves
        skill: brawl
        damage: 8
        aspects: {blunt: 8}
    armour: {protection: 2}
  fen_worm:
    name: Fen worm
    description: Twenty feet of eel. Ferrymen carry a spare goat.
    kind: creature
    tags: [monster]
    attributes: {strength: 24, endurance: 18, dexterity: 4, agility: 12, speed: 9, eyesight: 5, hearing: 8, smell: 17,
      touch: 16, voice: 3, intelligence: 2, aura: 6, will: 10}
    skills: {brawl: 3, swim: 8, stealth: 6}
    attacks:
      coils:
        name: Coils
        skill: brawl
        damage: 9
        aspects: {squeeze: 9}
      bite:
        name: Bite
        skill: brawl
        damage: 6
        aspects: {tear: 6}
    armour:
      protection: 3
      against: {blunt: 6, fire: 0}
  fell_troll:
    name: Fell troll
    description: Slow to think and slower to die. It can be bargained with, in sheep.
    kind: creature
    tags: [monster]
    attributes: {strength: 30, endurance: 26, dexterity: 7, agility: 6, speed: 8, eyesight: 7, hearing: 9, smell: 16,
      touch: 5, voice: 12, intelligence: 5, aura: 9, will: 14}
    skills: {club: 1, brawl: 1, track: 2, hillspeech: 1}
    attacks:
      trunk:
        name: Young pine
        skill: club
        damage: 11
        aspects: {blunt: 11}
    armour:
      protection: 6
      against: {fire: 1, frost: 10}
  barrow_wight:
    name: Barrow wight
    description: A king, once. It knows each piece of its gold, and follows what is taken.
    kind: spirit
    tags: [uncanny]
    attributes: {strength: 16, endurance: 20, dexterity: 11, agility: 8, speed: 7, eyesight: 12, hearing: 12, smell: 3,
      touch: 4, voice: 9, intelligence: 11, aura: 18, will: 19}
    skills: {sword: 4, brawl: 3, old_tongue: 8, track: 6}
    attacks:
      blade:
        name: Green bronze sword
        skill: sword
        damage: 5
        aspects: {edge: 5, point: 4}
      grip:
        name: Grave cold
        skill: brawl
        damage: 7
        aspects: {frost: 7}
    armour:
      protection: 5
      against: {point: 9, fire: 0, frost: 20}
  lantern_man:
    name: Lantern man
    description: A light on the marsh, just where you hoped that the inn would be.
    kind: spirit
    tags: [uncanny]
    attributes: {strength: 3, endurance: 8, dexterity: 8, agility: 18, speed: 16, eyesight: 14, hearing: 12, smell: 3,
      touch: 3, voice: 13, intelligence: 10, aura: 17, will: 12}
    skills: {dodge: 4, brawl: 1, stealth: 5}
    powers: {corpse_candle: 8, call_mist: 5, heavy_lids: 3}
    attacks:
      flare:
        name: Marsh fire
        skill: brawl
        damage: 4
        aspects: {fire: 4}
