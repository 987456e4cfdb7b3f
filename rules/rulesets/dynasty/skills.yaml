# One skill point buys one rank.
skill_rules: {base: attribute - 3, untrained: attribute - 5, maximum: 10}

skills:
  accounts: {name: Accounts, attribute: intelligence, tags: [learned], description: "Keeping a ledger, and seeing through someone else's."}
  animals: {name: Animal handling, attribute: intelligence, tags: [outdoor], specialties: [Horses, Sheep, Hounds, Hawks], description: "Breeding, breaking and doctoring beasts."}
  archery: {name: Archery, attribute: dexterity, tags: [physical, combat], description: "Bow and crossbow: quiet, and good in the rain."}
  athletics: {name: Athletics, attribute: health, tags: [physical], description: "Running, climbing and swimming."}
  boating: {name: Boating, attribute: dexterity, tags: [physical, outdoor], description: "Oar, pole and sail."}
  brawling: {name: Brawling, attribute: strength, tags: [physical, combat], description: "Fists, cudgels and furniture."}
  brewing: {name: Brewing, attribute: intelligence, tags: [craft], description: "Ale, cider and strong waters."}
  carousing: {name: Carousing, attribute: health, tags: [social], description: "Making friends by midnight, and recalling what they said."}
  carpentry: {name: Carpentry, attribute: dexterity, tags: [craft], description: "From a cradle to a mill wheel."}
  command: {name: Command, attribute: intelligence, tags: [social], description: "Being obeyed by frightened people."}
  cooking: {name: Cooking, attribute: intelligence, tags: [craft], description: "Feeding forty, or making a ham last until spring."}
  courtship: {name: Courtship, attribute: health, tags: [social], description: "Winning a heart, and then its parents."}
  dancing: {name: Dancing, attribute: dexterity, tags: [physical, social], description: "The only way to talk in private at a feast."}
  deceit: {name: Deceit, attribute: intelligence, tags: [social], description: "Lies, disguises and a straight face."}
  etiquette: {name: Etiquette, attribute: intelligence, tags: [social], description: "Who sits where, and how low to bow."}
  farming: {name: Farming, attribute: intelligence, tags: [outdoor], description: "Soil, seed and when to cut the hay."}
  firearms: {name: Firearms, attribute: dexterity, tags: [combat], specialties: [Pistol, Musket], description: "Loading, aiming and keeping powder dry."}
  gambling: {name: Gambling, attribute: intelligence, description: "Cards, dice and when to go home."}
  genealogy: {name: Genealogy, attribute: intelligence, tags: [learned], description: "Arms, descents and who inherits if the boy dies."}
  gossip: {name: Gossip, attribute: intelligence, tags: [social], description: "Gathering news, and planting it."}
  haggling: {name: Haggling, attribute: intelligence, tags: [social], description: "The worth of a bale, a horse or a dowry."}
  herbs: {name: Herb lore, attribute: intelligence, tags: [healing], description: "What cures, and how much of it kills."}
  hunting: {name: Hunting, attribute: intelligence, tags: [outdoor, senses], description: "Tracks, snares and nights in the open."}
  knife: {name: Knife, attribute: dexterity, tags: [physical, combat], description: "Everyone carries one to dinner."}
  labour: {name: Labour, attribute: strength, tags: [physical], description: "Digging, reaping and hauling until dark."}
  languages: {name: Languages, attribute: intelligence, tags: [learned], description: "One foreign or dead tongue for each rank."}
  law: {name: Law, attribute: intelligence, tags: [learned], specialties: [Wills, Land, Debt], description: "Deeds, wills and delay."}
  letters: {name: Letters, attribute: intelligence, tags: [learned], description: "One rank reads and writes. More can persuade, or forge."}
  midwifery: {name: Midwifery, attribute: intelligence, tags: [healing], description: "Bringing two people through the night."}
  music: {name: Music, attribute: dexterity, specialties: [Fiddle, Lute, Voice], description: "For the chapel or the barn."}
  observation: {name: Observation, attribute: intelligence, tags: [senses], description: "The mud on a hem, or the glance across a table."}
  oratory: {name: Oratory, attribute: intelligence, tags: [social], description: "Moving a jury, a parish or a mob."}
  physic: {name: Physic, attribute: intelligence, tags: [learned, healing], description: "First aid, fevers and the setting of bones."}
  polearms: {name: Polearms, attribute: strength, tags: [physical, combat], description: "Staff, bill and pitchfork."}
  riding: {name: Riding, attribute: dexterity, tags: [physical, outdoor], description: "Arriving together with the horse."}
  smithing: {name: Smithing, attribute: strength, tags: [craft], description: "Shoes, hinges, locks and blades."}
  stealth: {name: Stealth, attribute: dexterity, tags: [physical], description: "Back stairs, latches and other people's pockets."}
  stewardship: {name: Stewardship, attribute: intelligence, description: "Running a house or an estate at a profit."}
  sword: {name: Sword, attribute: dexterity, tags: [physical, combat], specialties: [Rapier, Broadsword], description: "For war, or for the meadow at dawn."}
  theology: {name: Theology, attribute: intelligence, tags: [learned], description: "Scripture, rites and which cousins may marry."}
  weaving: {name: Weaving, attribute: dexterity, tags: [craft], description: "Wheel, loom and needle."}
