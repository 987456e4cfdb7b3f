# A power is a ranked skill, rolled with Magic. `given` marks a power's name and owner, not its effect.
powers:
  wards:
    name: Wards
    attribute: magic
    description: Draw a line that spirits and ill will cannot cross.
    given: true
    requires: &kabbalist [{test: path.kabbalist, reason: It is for Kabbalists.}]
  seals:
    name: Seals
    attribute: magic
    description: "Fix a virtue or a prohibition on a door, a jar or an amulet."
    given: true
    requires: *kabbalist
  hebrew_astrology:
    name: Hebrew Astrology
    attribute: magic
    description: Read the constellations for the right hour to act.
    given: true
    requires: *kabbalist
  golems:
    name: Golems
    attribute: magic
    calls: {effect: make, tag: golem}
    description: Shape a servant of clay and wake it with a word. It joins your followers.
    given: true
    requires: *kabbalist

  summon_djinn:
    name: Summon Djinn
    attribute: magic
    calls: {effect: summon, tag: summonable, resisted_by: willpower}
    description: Call a Djinn to you. It opposes with Willpower.
    given: true
    requires: &sorcerer [{test: path.sorcerer, reason: It is for Sorcerers.}]
  bind_djinn:
    name: Bind Djinn
    attribute: magic
    calls: {effect: bind, tag: bindable, resisted_by: willpower}
    description: "Hold a summoned Djinn to your service. It opposes with Willpower, and if it loses joins your followers."
    given: true
    requires: *sorcerer
  command_djinn:
    name: Command Djinn
    attribute: magic
    description: "Make a Djinn do what you meant, as well as what you said."
    given: true
    requires: *sorcerer

  constructs:
    name: Constructs
    attribute: magic
    calls: {effect: make, tag: alchemical}
    description: "Bind a Djinn animal into a made body, which it then moves."
    given: true
    requires: &alchemist [{test: path.alchemist, reason: It is for Alchemists.}]
  potions:
    name: Potions and Powders
    attribute: magic
    description: Bottle one small wonder for later.
    given: true
    requires: *alchemist
  poisons:
    name: Poisons and Drugs
    attribute: magic
    description: "Bring sleep, truth, dreams or death, by the drop."
    given: true
    requires: *alchemist

  might:
    name: Might
    attribute: magic
    description: "For one scene you are Mighty, with +3 Strength."
    requires: &crusader [{test: path.crusader or path.jihadist, reason: It is for Crusaders and Jihadists.}]
  fortitude:
    name: Fortitude
    attribute: magic
    description: "For one scene you are Fortified, with +3 Endurance."
    requires: *crusader
  healing:
    name: Healing
    attribute: magic
    description: "Pray over a wound, once, and restore half the quality in Constitution."
    given: true
    requires: *crusader
  inspiration:
    name: Inspiration
    attribute: magic
    description: Those who hear you are Inspired for a scene.
    given: true
    requires: *crusader
  purify:
    name: Purify
    attribute: magic
    description: "Cleanse water, food or a place of what fouls it."
    given: true
    requires: *crusader
  shield:
    name: Shield
    attribute: magic
    description: Take half the quality off a blow aimed at somebody near you.
    given: true
    requires: *crusader
  locate:
    name: Locate
    attribute: magic
    description: Feel which way a person or thing that you know lies.
    given: true
    requires: *crusader

  find_relics:
    name: Find Relics
    attribute: magic
    description: "Sense a true relic nearby, and tell it from a forgery."
    given: true
    requires: &relic_hunter [{test: path.relic_hunter, reason: It is for Relic Hunters.}]
  use_relics:
    name: Use Relics
    attribute: magic
    description: Ask a relic for the grace that its saint was known for.
    given: true
    requires: *relic_hunter

  astrology:
    name: Astrology
    attribute: magic
    description: Cast the chart of a person or an undertaking.
    given: true
    requires: &oracle [{test: path.oracle, reason: It is for Oracles.}]
  sight:
    name: Sight
    attribute: magic
    description: "Glimpse what is far off, long past or yet to be."
    given: true
    requires: *oracle
  oracle_luck:
    name: Luck
    attribute: magic
    description: "Tip a chance for somebody else, who rolls again."
    given: true
    requires:
      - {test: path.oracle, reason: It is for Oracles.}
      - {test: not path.oracle or luck == 16 - magic, reason: An Oracle's Luck is 16 − Magic.}

  correspondences:
    name: Correspondences
    attribute: magic
    description: Reach a person or place through a thing that was once part of it.
    requires: &esotericist [{test: path.esotericist, reason: It is for Esotericists.}]
  hidden_meanings:
    name: Hidden Meanings
    attribute: magic
    description: "Read any cipher, dead script or dream."
    requires: *esotericist
  dream_walking:
    name: Dream Walking
    attribute: magic
    description: "Visit a sleeper whom you have met, and talk."
    requires: *esotericist

  starlight:
    name: Starlight
    attribute: magic
    description: "Call light to guide, to dazzle or to show a thing's true shape."
    requires: &magus [{test: path.magus, reason: It is for Magi.}]
  illusion:
    name: Illusion
    attribute: magic
    description: Raise a mirage that lasts until it is touched.
    requires: *magus
  talismans:
    name: Talismans
    attribute: magic
    description: "Catch a planet's favour in metal, for +2 to one check later."
    requires: *magus

  enthral:
    name: Enthral
    attribute: magic
    description: Hold listeners still for as long as the song lasts.
    requires: &minstrel [{test: path.minstrel, reason: It is for Minstrels.}]
  stir_hearts:
    name: Stir Hearts
    attribute: magic
    description: "Turn a room to grief, mirth, courage or peace."
    requires: *minstrel
  lullaby:
    name: Lullaby
    attribute: magic
    description: "Sing a person, beast or Djinn to sleep."
    requires: *minstrel

  charm_snakes:
    name: Charm Snakes
    attribute: magic
    description: "Enchant snakes, and speak with them."
    given: true
    requires: [{test: quasi_path.snake_charmer, reason: It is for Snake Charmers.}]
  puppetry:
    name: Puppetry
    attribute: magic
    description: Control the body of somebody you can see. They oppose with Willpower.
    given: true
    requires: [{test: quasi_path.puppeteer, reason: It is for Puppeteers.}]
  foretell:
    name: Foretell
    attribute: magic
    description: Tell one true thing about somebody's future.
    given: true
    requires: [{test: quasi_path.fortune_teller, reason: It is for Fortune Tellers.}]
  lay_on_hands:
    name: Laying On of Hands
    attribute: magic
    description: "Touch a wound or sickness, once, and restore the quality in Constitution."
    given: true
    requires: [{test: quasi_path.healer, reason: It is for Healers.}]
  spirit_speech:
    name: Spirit Speech
    attribute: magic
    description: "See and speak with ghosts, spirits and Djinn."
    given: true
    requires: [{test: quasi_path.mystic, reason: It is for Mystics.}]

  flight:
    name: Flight
    attribute: magic
    description: Rise on the air like a spark.
    given: true
    requires:
      - &half_djinn {test: origin.half_djinn, reason: It is for Half-Djinn.}
      - {test: not (power.shape_change or power.control_fire or power.control_winds), reason: A Half-Djinn has exactly one power.}
  shape_change:
    name: Shape Change
    attribute: magic
    description: Take the form of a beast or a stranger.
    given: true
    requires:
      - *half_djinn
      - {test: not (power.flight or power.control_fire or power.control_winds), reason: A Half-Djinn has exactly one power.}
  control_fire:
    name: Control of Fire
    attribute: magic
    description: "Raise, steer or smother a flame."
    given: true
    requires:
      - *half_djinn
      - {test: not (power.flight or power.shape_change or power.control_winds), reason: A Half-Djinn has exactly one power.}
  control_winds:
    name: Control of Winds
    attribute: magic
    description: "Fill a sail, turn an arrow or lift the dust."
    given: true
    requires:
      - *half_djinn
      - {test: not (power.flight or power.shape_change or power.control_fire), reason: A Half-Djinn has exactly one power.}
  radiance:
    name: Radiance
    attribute: magic
    description: Shine so that liars falter and Shaitan give ground. They oppose with Willpower.
    requires: [{test: origin.half_angel, reason: It is for Half-Angels.}]
  undying:
    name: Undying
    attribute: magic
    description: Roll at each dawn after you die. On a success you wake, with the quality as Constitution.
    requires: [{test: origin.immortal, reason: It is for Immortals.}]
