# Damage is rolled, less armour, and comes off hit points.
gear:
  knife: {name: Knife, price: 1, weight: 0.5, weapon: {skill: knife, damage: 1d4 + bonus.strength}}
  dagger: {name: Dagger, price: 6, weight: 1, weapon: {skill: knife, damage: 1d6 + bonus.strength}}
  cudgel: {name: Cudgel, price: 1, weight: 2, weapon: {skill: brawling, damage: 1d6 + bonus.strength, lethal_percent: 50}}
  staff: {name: Quarterstaff, price: 1, weight: 4, weapon: {skill: polearms, damage: 1d6 + 1 + bonus.strength, lethal_percent: 50}}
  pitchfork: {name: Pitchfork, price: 2, weight: 4, weapon: {skill: polearms, damage: 1d6 + 1 + bonus.strength}}
  halberd: {name: Halberd, price: 14, weight: 7, weapon: {skill: polearms, damage: 2d6 + 2 + bonus.strength}}
  broadsword: {name: Broadsword, price: 25, weight: 3, weapon: {skill: sword, damage: 2d6 + bonus.strength}}
  rapier: {name: Rapier, price: 50, weight: 2.5, weapon: {skill: sword, damage: 1d6 + 3 + bonus.dexterity}}
  bow: {name: Bow, price: 6, weight: 2, weapon: {skill: archery, damage: 1d6 + 2 + bonus.strength, range: 80 yards}}
  crossbow: {name: Crossbow, price: 20, weight: 7, description: Two rounds to span., weapon: {skill: archery, damage: 2d6 + 1, range: 60 yards}}
  pistol: {name: Wheel-lock pistol, price: 70, weight: 3, description: Three rounds to load., weapon: {skill: firearms, damage: 2d6 + 1, range: 15 yards}}
  fowling_piece: {name: Fowling piece, price: 45, weight: 7, description: Three rounds to load., weapon: {skill: firearms, damage: 2d6 + 2, range: 40 yards}}
  musket: {name: Musket, price: 30, weight: 12, description: "Four rounds to load, and useless in rain.", weapon: {skill: firearms, damage: 4d6, range: 70 yards}}

  jerkin: {name: Leather jerkin, price: 5, weight: 3, armour: {protection: 1}}
  buff_coat: {name: Buff coat, price: 35, weight: 8, armour: {protection: 2}}
  jack: {name: Jack of plates, price: 50, weight: 17, armour: {protection: 3}}
  cuirass: {name: Cuirass and helmet, price: 120, weight: 26, armour: {protection: 5}}

  tools: {name: Tools of a trade, price: 20, weight: 10, shifts: {checks.craft: 1}, description: "+1 to crafts."}
  physic_chest: {name: Physic chest, price: 30, weight: 6, shifts: {checks.healing: 1}, description: "+1 to healing skills."}
  snares: {name: Snares and nets, price: 2, weight: 2, shifts: {checks.hunting: 1}, description: "+1 Hunting, and hard to explain."}
  scales: {name: Coin scales, price: 10, weight: 1, shifts: {checks.haggling: 1}, description: "+1 Haggling."}
  law_book: {name: Book of statutes, price: 25, weight: 4, shifts: {checks.law: 1}, description: "+1 Law."}
  finery: {name: Court clothes, price: 150, weight: 6, shifts: {checks.etiquette: 1, checks.courtship: 1}, description: "+1 Etiquette and Courtship."}
  writing_case: {name: Writing case, price: 8, weight: 2, description: "Quills, ink, sand and wax."}
  signet: {name: Signet ring, price: 60, description: "Whoever holds it speaks for the family."}
  miniature: {name: Portrait miniature, price: 40, description: "Sent ahead of a match, and seldom accurate."}
  prayer_book: {name: Family prayer book, price: 10, weight: 2, description: "The births are written inside the cover."}
  fiddle: {name: Fiddle, price: 12, weight: 2}
  cards: {name: Pack of cards, price: 1}
  lantern: {name: Horn lantern, price: 2, weight: 1.5}
  cloak: {name: Wool cloak, price: 5, weight: 4}
  rope: {name: Rope, price: 1, weight: 3, description: Ten yards.}
  nag: {name: Farm horse, price: 50, description: "Twenty miles a day, at its own pace."}
  horse: {name: Saddle horse, price: 160, description: "Forty miles a day."}
