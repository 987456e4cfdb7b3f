lifepath:
  tables:
    template:
      knight:
        name: Knight of St Thomas
        description: "A Protestant Crusader from Tyre, sworn to a queen whom you have never seen."
        story: Joined the Knights of St Thomas at Tyre, and stayed when others left over the oath to Elizabeth.
        years: 27
        money: 200
        characteristics: {faith: [christian], denomination: [protestant], path: [crusader]}
        attributes: {strength: 9, coordination: 7, agility: 9, endurance: 8, intelligence: 6, charisma: 7, luck: 5, magic: 9}
        skills: {swords: 4, ride: 3, spears: 2, command: 2, dodge: 2, scripture: 1, etiquette: 1, firearms: 1}
        powers: {might: 2, fortitude: 1, healing: 1, inspiration: 1, purify: 1, shield: 2, locate: 1}
        edges: {battle: 1}
        traits: {loyal: 1, devout: 1}
        gear: {mail: 1, shield: 1}
      faris:
        name: Faris of Damascus
        description: "A Sunni Jihadist, who guards the pilgrim road with bow and sabre."
        story: Swore that no pilgrim of any faith would come to harm between Damascus and Dara.
        years: 27
        money: 200
        characteristics: {faith: [muslim], denomination: [sunni], path: [jihadist]}
        attributes: {strength: 7, coordination: 9, agility: 9, endurance: 8, intelligence: 6, charisma: 7, luck: 5, magic: 9}
        skills: {archery: 4, ride: 3, swords: 3, survival: 2, dodge: 1, scripture: 1, poetry: 1, observe: 1}
        powers: {might: 1, fortitude: 2, healing: 1, inspiration: 1, purify: 1, shield: 1, locate: 2}
        edges: {road: 1}
        traits: {generous: 1, devout: 1}
        gear: {brigandine: 1}
      kabbalist:
        name: Kabbalist of Safed
        description: "A Jewish scholar, who knows how to wake clay and thinks hard before doing so."
        story: Studied at Safed until a teacher said that the rest could only be learned outdoors.
        years: 31
        money: 200
        characteristics: {faith: [jewish], path: [kabbalist]}
        attributes: {strength: 5, coordination: 7, agility: 5, endurance: 6, intelligence: 11, charisma: 7, luck: 6, magic: 10}
        skills: {scripture: 4, research: 3, law: 2, languages: 3, unseen_lore: 2, calligraphy: 2, willpower: 2}
        powers: {wards: 2, seals: 2, hebrew_astrology: 1, golems: 3}
        edges: {holy_places: 1}
        traits: {curious: 1, careful: 1}
        gear: {amulet: 1}
      sorcerer:
        name: Sorcerer
        description: "A Muslim binder of Djinn, who reads every agreement twice."
        story: Called a Djinn at nineteen, and has been more careful ever since.
        years: 29
        money: 200
        characteristics: {faith: [muslim], denomination: [sunni], path: [sorcerer]}
        attributes: {strength: 5, coordination: 6, agility: 6, endurance: 7, intelligence: 9, charisma: 8, luck: 6, magic: 11}
        skills: {unseen_lore: 4, willpower: 3, persuade: 3, law: 2, languages: 2, insight: 2, knives: 1}
        powers: {summon_djinn: 3, bind_djinn: 3, command_djinn: 2}
        edges: {unseen: 1}
        traits: {wary: 1, ambitious: 1}
        gear: {brass_vessel: 1}
      alchemist:
        name: Alchemist of Acre
        description: "An Armenian gunsmith, whose clockwork hawk has opinions."
        story: Was asked to leave the Arsenal, or at least to work farther from the powder.
        years: 28
        money: 200
        characteristics: {faith: [christian], denomination: [armenian], path: [alchemist]}
        attributes: {strength: 6, coordination: 9, agility: 6, endurance: 7, intelligence: 9, charisma: 6, luck: 7, magic: 10}
        skills: {craft: 3, smithing: 3, herbs: 3, firearms: 3, gunnery: 2, trade: 1, locks: 2}
        powers: {constructs: 3, potions: 3, poisons: 1}
        edges: {cities: 1}
        traits: {curious: 1, bold: 1}
        gear: {alembic: 1}
      relic_hunter:
        name: Relic Hunter
        description: "A Latin Christian, with a rope, a lantern and a low opinion of dealers."
        story: Exposed eleven false relics, and then found a true one.
        years: 27
        money: 200
        characteristics: {faith: [christian], denomination: [latin], path: [relic_hunter]}
        attributes: {strength: 7, coordination: 8, agility: 8, endurance: 7, intelligence: 8, charisma: 6, luck: 7, magic: 9}
        skills: {history: 3, observe: 3, athletics: 2, locks: 2, stealth: 2, languages: 2, swords: 2, scripture: 1}
        powers: {find_relics: 3, use_relics: 3}
        edges: {ruins: 1}
        traits: {stubborn: 1, devout: 1}
        gear: {rope: 1, lantern: 1}
      physician:
        name: Mountain physician
        description: "A Druze Healer, trained in Damascus, who would rather be thanked for the training."
        story: Came down from the high villages to study, and found the whole world ill.
        years: 30
        money: 200
        characteristics: {faith: [druze], quasi_path: [healer]}
        attributes: {strength: 6, coordination: 9, agility: 6, endurance: 7, intelligence: 9, charisma: 8, luck: 6, magic: 9}
        skills: {medicine: 4, first_aid: 4, herbs: 3, insight: 3, observe: 2, survival: 2, languages: 2, ride: 1}
        powers: {lay_on_hands: 3}
        edges: {mountains: 1}
        traits: {honest: 1, kind: 1}
        gear: {mule: 1}
      charmer:
        name: Snake Charmer
        description: "A Twelver street performer, with informants under every floor in town."
        story: Worked the markets with a cobra that did most of the thinking.
        years: 24
        money: 200
        characteristics: {faith: [muslim], denomination: [twelver], quasi_path: [snake_charmer]}
        attributes: {strength: 5, coordination: 8, agility: 8, endurance: 6, intelligence: 7, charisma: 9, luck: 8, magic: 9}
        skills: {music: 3, streetwise: 4, sleight: 3, animals: 3, deceive: 2, herbs: 2, knives: 2, dodge: 2}
        powers: {charm_snakes: 3}
        edges: {cities: 1}
        traits: {sly: 1, calm: 1}
      half_djinn:
        name: Half-Djinn thief
        description: "A Jewish child of fire from Tiberias, who has never needed the stairs."
        story: Fell off a roof at nine, and failed to land.
        years: 23
        money: 200
        characteristics: {faith: [jewish], origin: [half_djinn]}
        attributes: {strength: 6, coordination: 8, agility: 10, endurance: 6, intelligence: 7, charisma: 6, luck: 7, magic: 9}
        skills: {stealth: 4, locks: 3, acrobatics: 3, knives: 3, dodge: 3, sleight: 2, streetwise: 2, observe: 1}
        powers: {flight: 3}
        edges: {darkness: 1}
        traits: {bold: 1, hot_tempered: 1}
        gear: {rope: 1}
      caravaneer:
        name: Caravan master
        description: "An Ismaili trader, who knows every well and toll collector on the silk road."
        story: Brought nine caravans in from the desert, and does not discuss the tenth.
        years: 33
        money: 200
        characteristics: {faith: [muslim], denomination: [ismaili]}
        attributes: {strength: 7, coordination: 7, agility: 7, endurance: 9, intelligence: 9, charisma: 9, luck: 7, magic: 5}
        skills: {trade: 4, navigate: 3, animals: 3, survival: 3, languages: 3, ride: 2, persuade: 2, archery: 2, insight: 2}
        edges: {desert: 1, road: 1}
        traits: {generous: 1, careful: 1}
        gear: {camel: 1, tent: 1, coffee_pot: 1}
      arquebusier:
        name: Arquebusier
        description: "A Syriac villager, who has held the same ford for two different princes."
        story: Left the olives for the border, and has seen it move four times.
        years: 26
        money: 200
        characteristics: {faith: [christian], denomination: [syriac]}
        attributes: {strength: 9, coordination: 10, agility: 8, endurance: 9, intelligence: 6, charisma: 6, luck: 7, magic: 4}
        skills: {firearms: 5, swords: 3, brawl: 3, observe: 3, dodge: 2, first_aid: 2, survival: 2, tactics: 2, gamble: 2}
        edges: {battle: 1, mountains: 1}
        traits: {loyal: 1, wary: 1}
        gear: {brigandine: 1}
