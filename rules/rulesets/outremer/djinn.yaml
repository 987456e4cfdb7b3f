# The Djinn, in rising order. Whatever is tagged `summonable` or `bindable` opposes the attempt
# with Willpower. The four sapient ranks and the number of animal ranks are given; figures are house.
stock:
  lesser_djinn_animal:
    name: Lesser Djinn animal
    description: "A flicker of smokeless fire in the shape of a cat, hawk or lizard. Alchemists bind them into small constructs."
    kind: spirit
    tags: [djinn, summonable, bindable, animal]
    attributes: {strength: 3, coordination: 7, agility: 11, endurance: 4, intelligence: 3, charisma: 4, luck: 8, magic: 4}
    skills: {brawl: 1, dodge: 2, stealth: 3, observe: 2}
    attacks: {hot_claws: {name: Hot claws, skill: brawl, damage: 4}}
  greater_djinn_animal:
    name: Greater Djinn animal
    description: "A lion, stallion or great serpent, whose tracks are glass."
    kind: spirit
    tags: [djinn, summonable, bindable, animal]
    attributes: {strength: 13, coordination: 7, agility: 10, endurance: 11, intelligence: 3, charisma: 5, luck: 7, magic: 6}
    skills: {brawl: 3, dodge: 1, track: 3, willpower: 1}
    attacks: {burning_bite: {name: Burning bite, skill: brawl, damage: 12}}
    armour: {protection: 2}
  ghul:
    name: Ghul
    description: "The least of the sapient Djinn. It keeps to ruins and graveyards, and calls to travellers in a friend's voice."
    kind: spirit
    tags: [djinn, summonable, bindable, sapient]
    attributes: {strength: 11, coordination: 7, agility: 9, endurance: 10, intelligence: 6, charisma: 7, luck: 6, magic: 7}
    skills: {brawl: 3, stealth: 3, deceive: 3, track: 2, willpower: 1}
    given: true
    powers: {shape_change: 2}
    attacks: {claws: {name: Claws, skill: brawl, damage: 10}}
    armour: {protection: 2}
  djinn:
    name: Djinn
    description: "Made of smokeless fire, with free will, a family and a faith, which may be any. In human shape, it may be your neighbour."
    kind: spirit
    tags: [djinn, summonable, bindable, sapient]
    attributes: {strength: 11, coordination: 10, agility: 11, endurance: 10, intelligence: 10, charisma: 10, luck: 8, magic: 9}
    skills: {swords: 3, dodge: 2, persuade: 3, trade: 3, unseen_lore: 4, willpower: 2}
    given: true
    powers: {shape_change: 3, flight: 3, control_winds: 2}
    gear: {sabre: 1}
    armour: {protection: 4}
  marid:
    name: Marid
    description: "A proud lord of seas and storms, who can be flattered but not hurried."
    kind: spirit
    tags: [djinn, summonable, bindable, sapient]
    attributes: {strength: 17, coordination: 10, agility: 10, endurance: 16, intelligence: 11, charisma: 12, luck: 8, magic: 11}
    skills: {brawl: 4, command: 3, intimidate: 4, sail: 4, unseen_lore: 5, willpower: 3}
    given: true
    powers: {shape_change: 4, flight: 3, control_winds: 5}
    attacks: {breaking_wave: {name: Breaking wave, skill: brawl, damage: 22}}
    armour: {protection: 7}
  ifrit:
    name: Ifrit
    description: "The highest rank: a prince of fire, who remembers Solomon and everyone who has tried it since."
    kind: spirit
    tags: [djinn, summonable, bindable, sapient]
    attributes: {strength: 20, coordination: 12, agility: 13, endurance: 18, intelligence: 13, charisma: 13, luck: 9, magic: 13}
    skills: {swords: 5, dodge: 2, command: 5, intimidate: 5, law: 4, unseen_lore: 6, willpower: 5}
    given: true
    powers: {shape_change: 5, flight: 5, control_fire: 6}
    attacks: {sword_of_flame: {name: Sword of flame, skill: swords, damage: 28}}
    armour: {protection: 10}
  shaitan:
    name: Shaitan
    description: A Djinn who refuses God and follows Iblis. This one prefers suggesting things to doing them.
    kind: spirit
    tags: [djinn, summonable, bindable, sapient, shaitan]
    attributes: {strength: 10, coordination: 10, agility: 11, endurance: 10, intelligence: 12, charisma: 14, luck: 7, magic: 11}
    skills: {deceive: 5, persuade: 5, insight: 4, disguise: 4, brawl: 2, willpower: 3}
    given: true
    powers: {shape_change: 4, flight: 2, illusion: 4}
    attacks: {searing_touch: {name: Searing touch, skill: brawl, damage: 14}}
    armour: {protection: 4}
  golem:
    name: Golem
    description: "River clay, woken by a Kabbalist's word. It does exactly what it was told, until it is told to stop."
    kind: construct
    tags: [golem, follower]
    attributes: {strength: 16, coordination: 5, agility: 4, endurance: 18, intelligence: 2, charisma: 1, luck: 5, magic: 6}
    skills: {brawl: 3, athletics: 3, willpower: 2}
    attacks: {clay_fist: {name: Clay fist, skill: brawl, damage: 14}}
    armour: {protection: 6}
  brass_hound:
    name: Brass hound
    description: "An Alchemist's construct, with a Djinn animal bound inside. It is warm to the touch, and likes to be polished."
    kind: construct
    tags: [alchemical, follower]
    attributes: {strength: 9, coordination: 6, agility: 9, endurance: 10, intelligence: 3, charisma: 3, luck: 6, magic: 5}
    skills: {brawl: 2, track: 4, observe: 2}
    attacks: {brass_jaws: {name: Brass jaws, skill: brawl, damage: 10}}
    armour: {protection: 6}
