characteristics:
  origin:
    name: Origin
    options:
      none:
        name: Wholly human
        description: Like nearly everybody.
        blank: true
        weight: 44
        keywords: [kabbalist, sorcerer, alchemist, crusader, jihadist, relic, oracle, esotericist, magus, minstrel,
                   snake, puppeteer, fortune, healer, mystic]
        story: Came of ordinary flesh and blood.
      half_djinn:
        name: Half-Djinn
        description: One parent was smokeless fire. You have exactly one power, and can never follow a Path.
        given: true
        weight: 4
        requires:
          - {test: faith.muslim or faith.jewish or faith.christian, reason: "Half-Djinn are Muslim, Jewish or Christian."}
          - {test: not path, reason: A Half-Djinn never follows a Path.}
        opens: [flight, shape_change, control_fire, control_winds]
        story: Learned at last why one parent never felt the cold.
        then: [birthright]
      half_angel:
        name: Half-Angel
        description: An angel was sent on an errand, and you are what the errand was for. Nobody has told you the rest.
        powers: {radiance: 2}
        opens: [radiance]
        story: Was born with a light that the midwife talked of all her life.
      immortal:
        name: Immortal
        description: The years take nothing from your body, and death has so far not kept you.
        powers: {undying: 2}
        opens: [undying]
        story: Drank once from a spring that nobody has found since.

  path:
    name: Path
    options:
      none:
        name: No Path
        description: Keep the three years. You may still have a Quasi-Path.
        blank: true
        weight: if(magic < 6, 900, 10 * max(1, 11 - magic))
        keywords: [snake, puppeteer, fortune, healer, mystic]
        story: Was apprenticed to no wonder-worker.
        then: [quasi_path]
      kabbalist:
        name: Kabbalist
        description: Long study has shown you the letters from which the world is made.
        given: true
        weight: if(faith.jewish, 16, 1)
        requires:
          - {test: faith.jewish or faith.christian, reason: Kabbalists are Jewish or Christian.}
          - &no_djinn_blood {test: not origin.half_djinn, reason: A Half-Djinn never follows a Path.}
          - &one_calling {test: not quasi_path, reason: "A character has one Path or Quasi-Path, not both."}
        powers: {wards: 1, seals: 1, hebrew_astrology: 1, golems: 1}
        opens: [wards, seals, hebrew_astrology, golems]
        skills: {scripture: 2, languages: 1, research: 1, mathematics: 1}
        values: {ranks: 3}
        story: Studied the letters by night under {teacher}, having first been made to learn everything else.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      sorcerer:
        name: Sorcerer
        description: "You call the Djinn and hold them to terms, as Solomon did."
        given: true
        weight: if(faith.muslim, 10, 1)
        requires:
          - *no_djinn_blood
          - *one_calling
        powers: {summon_djinn: 1, bind_djinn: 1, command_djinn: 1}
        opens: [summon_djinn, bind_djinn, command_djinn]
        skills: {unseen_lore: 2}
        values: {ranks: 4}
        story: Swept out the circles of {teacher}, until the night that something in one asked for the sweeper.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      alchemist:
        name: Alchemist
        description: "Furnace, flask and clockwork, with something living at the heart of it."
        given: true
        weight: 3
        requires:
          - *no_djinn_blood
          - *one_calling
        powers: {constructs: 1, potions: 1, poisons: 1}
        opens: [constructs, potions, poisons]
        skills: {herbs: 1, craft: 1}
        values: {ranks: 4}
        story: Worked the bellows for {teacher}, and grew a second pair of eyebrows.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      crusader:
        name: Crusader
        description: "You have taken the cross, and are lent the strength to carry it."
        given: true
        weight: 5
        requires:
          - {test: faith.christian, reason: Crusaders are Christian.}
          - *no_djinn_blood
          - *one_calling
        powers: {might: 1, fortitude: 1, healing: 1, inspiration: 1, purify: 1, shield: 1, locate: 1}
        opens: [might, fortitude, healing, inspiration, purify, shield, locate]
        skills: {swords: 1}
        values: {ranks: 2}
        story: Trained under {teacher}, kept a night's vigil, and rose from it changed.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      jihadist:
        name: Jihadist
        description: "You strive in God's way, first with yourself and then in defence of others."
        given: true
        weight: 5
        requires:
          - {test: faith.muslim, reason: Jihadists are Muslim.}
          - *no_djinn_blood
          - *one_calling
        powers: {might: 1, fortitude: 1, healing: 1, inspiration: 1, purify: 1, shield: 1, locate: 1}
        opens: [might, fortitude, healing, inspiration, purify, shield, locate]
        skills: {swords: 1}
        values: {ranks: 2}
        story: Learned from {teacher} to master first the self, and only then the sword.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      relic_hunter:
        name: Relic Hunter
        description: "Among a thousand old bones, you know the one that is holy."
        given: true
        weight: 4
        requires:
          - {test: faith.christian, reason: Relic Hunters are Christian.}
          - *no_djinn_blood
          - *one_calling
        powers: {find_relics: 1, use_relics: 1}
        opens: [find_relics, use_relics]
        skills: {history: 2, observe: 1}
        values: {ranks: 4}
        story: Carried the lantern for {teacher} through half the crypts of Galilee.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      oracle:
        name: Oracle
        description: "You see what is coming, and pay for it: your Luck becomes 16 − Magic."
        given: true
        weight: 2
        requires:
          - *no_djinn_blood
          - *one_calling
        powers: {astrology: 1, sight: 1, oracle_luck: 1}
        opens: [astrology, sight, oracle_luck]
        skills: {astronomy: 1, insight: 1}
        attributes: {luck: 16 - magic - luck}
        values: {ranks: 4}
        story: Was taught by {teacher} to bear the visions, and to expect no thanks.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      esotericist:
        name: Esotericist
        description: "Everything is a sign of something else, and you have the key."
        weight: 2
        requires:
          - *no_djinn_blood
          - *one_calling
        powers: {correspondences: 1, hidden_meanings: 1, dream_walking: 1}
        opens: [correspondences, hidden_meanings, dream_walking]
        skills: {research: 1, languages: 1}
        values: {ranks: 4}
        story: Was led by {teacher} through seven readings of a single page.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      magus:
        name: Magus
        description: You practise the old Persian science of light and the planets.
        weight: 2
        requires:
          - *no_djinn_blood
          - *one_calling
        powers: {starlight: 1, illusion: 1, talismans: 1}
        opens: [starlight, illusion, talismans]
        skills: {astronomy: 2}
        values: {ranks: 4}
        story: Spent the nights on a roof with {teacher}, learning to draw down the planets.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]
      minstrel:
        name: Minstrel
        description: "When you play, even the Djinn draw near to listen."
        weight: 3
        requires:
          - *no_djinn_blood
          - *one_calling
        powers: {enthral: 1, stir_hearts: 1, lullaby: 1}
        opens: [enthral, stir_hearts, lullaby]
        skills: {music: 2}
        values: {ranks: 4}
        story: Followed {teacher} from wedding to wedding, and was at last taught the other songs.
        records: {contacts: {name: "{teacher}", detail: Your teacher on the Path.}}
        then: [apprenticeship]

  # The dice never add a Quasi-Path to an origin or a Quirk, though a player may.
  quasi_path:
    name: Quasi-Path
    options:
      none: {name: No Quasi-Path, description: You rely on wits and work., blank: true, weight: 20, story: Turned to everyday matters.}
      snake_charmer:
        name: Snake Charmer
        description: Snakes hear you, and answer.
        given: true
        weight: if(origin or took.quirk, 0, 4)
        requires:
          - {test: faith.muslim, reason: Snake Charmers are Muslim.}
          - &no_path {test: not path, reason: "A character has one Path or Quasi-Path, not both."}
        powers: {charm_snakes: 3}
        opens: [charm_snakes]
        story: Was found asleep beside a viper, and it was the viper that apologized.
      puppeteer:
        name: Puppeteer
        description: Other people's limbs will move for you.
        given: true
        weight: if(origin or took.quirk, 0, if(faith.christian, 7, 1))
        requires: [*no_path]
        powers: {puppetry: 3}
        opens: [puppetry]
        story: Wished that a bully would slap himself, and watched him do it.
      fortune_teller:
        name: Fortune Teller
        description: Palms, sand and coffee grounds tell you things.
        given: true
        weight: if(origin or took.quirk, 0, 3)
        requires: [*no_path]
        powers: {foretell: 3}
        opens: [foretell]
        story: Read a neighbour's cup for a joke, and was right in every particular.
      healer:
        name: Healer
        description: Pain leaves by way of your hands.
        given: true
        weight: if(origin or took.quirk, 0, 3)
        requires: [*no_path]
        powers: {lay_on_hands: 3}
        opens: [lay_on_hands]
        story: Held a dying lamb for comfort, and had to chase it afterwards.
      mystic:
        name: Mystic
        description: No room is as empty as other people think.
        given: true
        weight: if(origin or took.quirk, 0, 3)
        requires: [*no_path]
        powers: {spirit_speech: 3}
        opens: [spirit_speech]
        story: Found out that nobody else could see the old man by the well.
