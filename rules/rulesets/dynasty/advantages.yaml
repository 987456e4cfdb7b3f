# `frequency` is the percentage of people who have it. None shifts an attribute, so that
# attributes stay as the averaging dice made them.
advantages:
  ambidextrous: {name: Ambidextrous, cost: 2, frequency: 1, shifts: {checks.craft: 1}, description: "Either hand will do. +1 to crafts."}
  animal_friend: {name: Animal friend, cost: 2, frequency: 5, shifts: {checks.animals: 2, checks.riding: 1}, description: "Other people's dogs follow you home. +2 Animal handling, +1 Riding."}
  beautiful: {name: Beautiful, cost: 4, frequency: 2, shifts: {checks.courtship: 3, checks.social: 1}, excludes: [comely, pockmarked], description: "Talk stops when you come in. +1 to social skills, and 3 more to Courtship."}
  comely: {name: Comely, cost: 2, frequency: 12, shifts: {checks.courtship: 2}, description: "Worth a second look. +2 Courtship."}
  born_leader: {name: Born leader, cost: 3, frequency: 3, shifts: {checks.command: 3}, excludes: [shy], description: "In a fire, people turn to you. +3 Command."}
  charming: {name: Charming, cost: 4, frequency: 4, shifts: {checks.social: 1}, excludes: [tactless], description: "Forgiven before you have apologised. +1 to social skills."}
  common_sense: {name: Common sense, cost: 3, frequency: 8, excludes: [impulsive], description: "Once a session, the GM warns you of a foolish plan."}
  danger_sense: {name: Danger sense, cost: 4, frequency: 1, description: "Roll Observation before any ambush, even asleep."}
  direction: {name: Sense of direction, cost: 1, frequency: 5, description: "You are never lost, in fog or in a city."}
  expectations: {name: Expectations, cost: 3, frequency: 4, description: "You are in the will of somebody rich, old and changeable."}
  fearless: {name: Fearless, cost: 2, frequency: 5, excludes: [timid], description: "+3 to stand firm against threats and horrors."}
  fertile: {name: Fruitful, cost: 2, frequency: 8, excludes: [childless], description: "Children come easily to you, and tend to thrive."}
  figures: {name: Head for figures, cost: 2, frequency: 5, shifts: {checks.accounts: 2, checks.gambling: 2}, description: "Wrong sums itch. +2 Accounts and Gambling."}
  fleet: {name: Fleet-footed, cost: 2, frequency: 5, shifts: {speed: 1, checks.athletics: 1}, excludes: [lame], description: "You win the ribbon at every fair. +1 Speed and Athletics."}
  green_fingers: {name: Green fingers, cost: 2, frequency: 6, shifts: {checks.farming: 2, checks.herbs: 2}, description: "Your walking stick took root. +2 Farming and Herb lore."}
  hardy: {name: Hardy, cost: 3, frequency: 8, excludes: [sickly], description: "+3 to Health rolls against sickness and bad water."}
  healing_hands: {name: Healing hands, cost: 3, frequency: 3, shifts: {checks.healing: 2}, description: "The sick grow quiet at your touch. +2 to healing skills."}
  honest_face: {name: Honest face, cost: 2, frequency: 5, shifts: {checks.deceit: 2}, description: "Deserved or not. +2 Deceit."}
  keen_eyes: {name: Keen-eyed, cost: 3, frequency: 7, shifts: {checks.senses: 2}, excludes: [short_sighted], description: "You name the rider while others see dust. +2 Observation and Hunting."}
  linguist: {name: Gift of tongues, cost: 1, frequency: 3, shifts: {checks.languages: 3}, description: "A month in port, and you swear like a native. +3 Languages."}
  long_lived: {name: Long-lived stock, cost: 2, frequency: 5, description: "Your grandmother buried three physicians. Expect ten more good years."}
  lucky: {name: Lucky, cost: 5, frequency: 2, excludes: [unlucky], description: "Once a session, roll again and keep the better result."}
  memory: {name: Long memory, cost: 4, frequency: 3, shifts: {checks.learned: 1}, excludes: [absent_minded], description: "Once read is enough. +1 to learned skills."}
  musical: {name: Musical, cost: 2, frequency: 7, shifts: {checks.music: 3, checks.dancing: 1}, description: "You sang before you spoke. +3 Music, +1 Dancing."}
  night_eyes: {name: Night eyes, cost: 2, frequency: 3, description: "Ignore candlelight, and count darkness as −2."}
  patron: {name: Great godparent, cost: 4, frequency: 3, description: "Once a year, someone far above you will do you a favour."}
  quick: {name: Quick reflexes, cost: 5, frequency: 3, shifts: {checks.combat: 1}, description: "You catch the cup before it lands. +1 to fighting skills."}
  reads_people: {name: Reads people, cost: 4, frequency: 4, description: "On first meeting someone, roll Observation to learn what they want."}
  silver_voice: {name: Silver voice, cost: 2, frequency: 4, shifts: {checks.oratory: 2, checks.music: 1}, excludes: [stammer], description: "You could read out the tithes and be thanked. +2 Oratory, +1 Music."}
  tough: {name: Tough, cost: 3, frequency: 6, shifts: {hit_points: 4}, excludes: [frail], description: "You once finished the furrow on a broken toe. +4 hit points."}

  absent_minded: {name: Absent-minded, cost: -2, frequency: 5, shifts: {checks.observation: -2}, description: "You have left a horse in town more than once. −2 Observation."}
  bad_back: {name: Bad back, cost: -2, frequency: 6, shifts: {checks.labour: -3, checks.athletics: -1}, description: "It goes without warning. −3 Labour, −1 Athletics."}
  bad_temper: {name: Bad temper, cost: -2, frequency: 8, description: "When crossed, roll Intelligence or say the unforgivable thing."}
  baseborn: {name: Baseborn, cost: -3, frequency: 5, description: "Your parents never married. You inherit only what is willed to you by name."}
  childless: {name: Slow to have children, cost: -2, frequency: 5, description: "An heir may have to be a niece, a nephew or a ward."}
  clumsy: {name: Clumsy, cost: -3, frequency: 4, shifts: {checks.dancing: -3, checks.stealth: -2, checks.craft: -1}, excludes: [ambidextrous], description: "The good glass is put away when you visit. −3 Dancing, −2 Stealth, −1 to crafts."}
  dependant: {name: Dependant, cost: -3, frequency: 10, description: "An aged parent or an orphaned child has nobody but you."}
  drinker: {name: Drinker, cost: -3, frequency: 7, description: "Where there is drink, roll Health or end the evening Drunk."}
  envious: {name: Envious, cost: -2, frequency: 5, description: "Roll Intelligence to help anyone who has done better than you."}
  frail: {name: Frail, cost: -3, frequency: 4, shifts: {hit_points: -4}, description: "You were christened in a hurry. −4 hit points."}
  gambler: {name: Gambler, cost: -2, frequency: 4, description: "Roll Intelligence to refuse a wager."}
  grasping: {name: Grasping, cost: -2, frequency: 6, description: "Roll Intelligence to turn down a profit, however it smells."}
  gullible: {name: Gullible, cost: -2, frequency: 4, shifts: {checks.haggling: -3}, excludes: [reads_people], description: "You own a share in a silver mine. −3 Haggling."}
  hard_of_hearing: {name: Hard of hearing, cost: -2, frequency: 4, shifts: {checks.gossip: -3, checks.observation: -1}, description: "Whispers are wasted on you. −3 Gossip, −1 Observation."}
  impulsive: {name: Impulsive, cost: -2, frequency: 7, description: "When others stop to plan, roll Intelligence or begin without them."}
  inherited_feud: {name: Inherited feud, cost: -3, frequency: 4, description: "Another family wishes yours harm, and holds you to account."}
  lame: {name: Lame, cost: -4, frequency: 2, shifts: {speed: -2, checks.athletics: -3, checks.dancing: -3}, description: "You walk with a stick. −2 Speed, −3 Athletics and Dancing."}
  melancholy: {name: Melancholy, cost: -3, frequency: 5, description: "After any setback, roll Health or be Tired for a week."}
  miserly: {name: Miserly, cost: -2, frequency: 4, excludes: [spendthrift], description: "Roll Intelligence to pay for anything that could wait."}
  pockmarked: {name: Pockmarked, cost: -1, frequency: 9, shifts: {checks.courtship: -1}, description: "You lived, and cannot catch it again. −1 Courtship."}
  proud: {name: Proud, cost: -2, frequency: 7, description: "Roll Intelligence to apologise, or to ask for help."}
  secret: {name: Ruinous secret, cost: -3, frequency: 3, description: "If it comes out, you are Disgraced. One other person knows."}
  short_sighted: {name: Short-sighted, cost: -3, frequency: 8, shifts: {checks.senses: -2, checks.archery: -3, checks.firearms: -3}, description: "You have bowed to a gatepost. −2 Observation and Hunting, −3 to shoot."}
  shy: {name: Shy, cost: -3, frequency: 8, shifts: {checks.social: -1}, description: "You think of the answer on the way home. −1 to social skills."}
  sickly: {name: Sickly, cost: -3, frequency: 5, description: "−3 to Health rolls against sickness."}
  spendthrift: {name: Spendthrift, cost: -2, frequency: 5, description: "On market day, roll Intelligence or spend a quarter of your purse."}
  stammer: {name: Stammer, cost: -2, frequency: 1, shifts: {checks.oratory: -3, checks.command: -1}, description: "It leaves you when you sing. −3 Oratory, −1 Command."}
  tactless: {name: Tactless, cost: -2, frequency: 5, shifts: {checks.etiquette: -2, checks.deceit: -2}, description: "You only said what everyone was thinking. −2 Etiquette and Deceit."}
  timid: {name: Timid, cost: -3, frequency: 6, shifts: {checks.combat: -1}, description: "Roll Intelligence to walk into danger. −1 to fighting skills."}
  unlucky: {name: Unlucky, cost: -4, frequency: 2, description: "Once a session, the GM may have you reroll a success."}
