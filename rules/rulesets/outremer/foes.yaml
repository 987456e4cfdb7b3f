stock:
  bandit:
    name: Bandit
    description: A farmer until the second bad harvest. Runs when the chief does.
    tags: [outlaw]
    attributes: {strength: 7, coordination: 7, agility: 7, endurance: 7, intelligence: 6, charisma: 6, luck: 6, magic: 5}
    skills: {spears: 1, archery: 1, stealth: 1}
    mook: true
    gear: {spear: 1, sling: 1}
  bandit_chief:
    name: Bandit chief
    description: "Calls it a toll, and will give you a receipt."
    tags: [outlaw]
    attributes: {strength: 9, coordination: 8, agility: 9, endurance: 9, intelligence: 8, charisma: 9, luck: 8, magic: 6}
    skills: {swords: 3, firearms: 2, command: 2, intimidate: 3, dodge: 2, ride: 2}
    gear: {sabre: 1, pistol: 1, brigandine: 1}
  watchman:
    name: Town watchman
    description: "Has a lantern, a whistle and four children."
    tags: [guard]
    attributes: {strength: 8, coordination: 7, agility: 7, endurance: 8, intelligence: 6, charisma: 6, luck: 7, magic: 5}
    skills: {spears: 1, brawl: 1, observe: 1}
    mook: true
    gear: {spear: 1, cudgel: 1, quilted_coat: 1, lantern: 1}
  arquebusier:
    name: Arquebusier of Acre
    description: "Well drilled, well paid and helpless in the rain."
    tags: [soldier]
    attributes: {strength: 7, coordination: 9, agility: 7, endurance: 8, intelligence: 7, charisma: 6, luck: 7, magic: 5}
    skills: {firearms: 2, swords: 1}
    mook: true
    gear: {arquebus: 1, rapier: 1, quilted_coat: 1}
  horse_archer:
    name: Horse archer
    description: Most dangerous when apparently leaving.
    tags: [soldier]
    attributes: {strength: 7, coordination: 10, agility: 9, endurance: 8, intelligence: 7, charisma: 6, luck: 7, magic: 6}
    skills: {archery: 3, ride: 3, swords: 2, dodge: 1}
    gear: {composite_bow: 1, sabre: 1, quilted_coat: 1, riding_horse: 1}
  border_knight:
    name: Border knight
    description: "Holds one tower, claims three more, and would much rather ransom you than kill you."
    tags: [soldier, noble]
    attributes: {strength: 10, coordination: 8, agility: 9, endurance: 10, intelligence: 7, charisma: 8, luck: 7, magic: 6}
    skills: {spears: 4, swords: 3, ride: 3, command: 2, dodge: 1}
    gear: {lance: 1, longsword: 1, plated_mail: 1, warhorse: 1}
  corsair:
    name: Corsair
    description: Sails under whichever flag you were hoping to see.
    tags: [outlaw]
    attributes: {strength: 8, coordination: 7, agility: 8, endurance: 8, intelligence: 6, charisma: 6, luck: 7, magic: 5}
    skills: {swords: 2, sail: 2, athletics: 1}
    mook: true
    gear: {sabre: 1, dagger: 1}
  hired_knife:
    name: Hired knife
    description: Has been your most reliable servant for a month.
    tags: [outlaw]
    attributes: {strength: 7, coordination: 10, agility: 11, endurance: 7, intelligence: 9, charisma: 8, luck: 7, magic: 6}
    skills: {knives: 4, stealth: 4, disguise: 3, herbs: 2, dodge: 3}
    gear: {dagger: 2, crossbow: 1}
  grasping_sorcerer:
    name: Grasping sorcerer
    description: "Keeps nine Djinn in nine jars, and dares not sleep."
    tags: [adept]
    attributes: {strength: 5, coordination: 7, agility: 6, endurance: 6, intelligence: 11, charisma: 9, luck: 5, magic: 11}
    skills: {unseen_lore: 4, willpower: 3, deceive: 3, knives: 1}
    characteristics: {path: [sorcerer]}
    powers: {summon_djinn: 4, bind_djinn: 4, command_djinn: 3}
    gear: {dagger: 1, brass_vessel: 9}
  lion:
    name: Lion
    description: "Lies up in the Jordan thickets, near the ford."
    kind: creature
    tags: [beast]
    attributes: {strength: 14, coordination: 7, agility: 10, endurance: 11, intelligence: 3, charisma: 4, luck: 7, magic: 3}
    skills: {brawl: 3, stealth: 3, track: 2}
    attacks: {teeth_and_claws: {name: Teeth and claws, skill: brawl, damage: 14}}
    armour: {protection: 1}
  bear:
    name: Mountain bear
    description: "Pale as straw, and fond of other people's grapes."
    kind: creature
    tags: [beast]
    attributes: {strength: 15, coordination: 5, agility: 6, endurance: 14, intelligence: 3, charisma: 3, luck: 7, magic: 3}
    skills: {brawl: 2, athletics: 2}
    attacks: {paw: {name: Paw, skill: brawl, damage: 13}}
    armour: {protection: 3}
  hyena:
    name: Striped hyena
    description: Follows the slowest member of the party.
    kind: creature
    tags: [beast]
    attributes: {strength: 8, coordination: 5, agility: 8, endurance: 9, intelligence: 3, charisma: 2, luck: 6, magic: 4}
    skills: {brawl: 1, track: 3, stealth: 2}
    mook: true
    attacks: {jaws: {name: Jaws, skill: brawl, damage: 8}}
  boar:
    name: Wild boar
    description: Does not know when it has lost.
    kind: creature
    tags: [beast]
    attributes: {strength: 11, coordination: 4, agility: 7, endurance: 12, intelligence: 2, charisma: 2, luck: 7, magic: 2}
    skills: {brawl: 2}
    attacks: {tusks: {name: Tusks, skill: brawl, damage: 11}}
    armour: {protection: 2}
  viper:
    name: Horned viper
    description: Was in the boot first. Its bite leaves you Poisoned.
    kind: creature
    tags: [beast, snake]
    attributes: {strength: 1, coordination: 6, agility: 11, endurance: 2, intelligence: 2, charisma: 2, luck: 7, magic: 4}
    skills: {knives: 2, stealth: 4}
    attacks: {venomous_bite: {name: Venomous bite, skill: knives, damage: 10}}
    derived: {constitution: 8}
  ghost:
    name: Restless ghost
    description: "Wants one thing put right, and has forgotten how to ask."
    kind: spirit
    tags: [ghost]
    attributes: {strength: 4, coordination: 6, agility: 9, endurance: 8, intelligence: 7, charisma: 8, luck: 3, magic: 10}
    skills: {intimidate: 3, stealth: 5, history: 3, willpower: 2}
    attacks: {grave_chill: {name: Grave chill, skill: willpower, damage: 8}}
    armour: {protection: 12}
