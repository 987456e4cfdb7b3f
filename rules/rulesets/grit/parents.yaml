# A parent's occupation sets class, which is given. The weights and the first lessons are house.
lifepath:
  tables:
    parent:
      ploughhand:
        name: Ploughhand
        weight: 24
        story: Was the child of a ploughhand, and so a serf.
        characteristics:
          social_class: [serf]
        skills: {farming: 1, beasts: 1}
        money: 2d6 * 2
        records:
          origins: {name: Ploughhand's child, detail: 'Three days for the lord, three for yourself and one for the
              gods.'}
      shepherd:
        name: Shepherd
        weight: 9
        story: Was the child of a shepherd, and so a serf.
        characteristics:
          social_class: [serf]
        skills: {beasts: 1, weather: 1}
        money: 2d6 * 2
        records:
          origins: {name: Shepherd's child, detail: 'Long silences, and then wolves.'}
      woodcutter:
        name: Woodcutter
        weight: 6
        story: Was the child of a woodcutter, and so a serf.
        characteristics:
          social_class: [serf]
        skills: {woodcraft: 1, axe: 1}
        money: 2d6 * 3
        records:
          origins: {name: Woodcutter's child, detail: 'Timber, charcoal and no one looking over your shoulder.'}
      servant:
        name: Servant
        weight: 7
        story: Was the child of a servant, and so a serf.
        characteristics:
          social_class: [serf]
        skills: {cookery: 1, intrigue: 1}
        money: 2d6 * 3
        records:
          origins: {name: Servant's child, detail: 'Up first, abed last, and told everything by accident.'}
      miner:
        name: Miner
        weight: 4
        story: Was the child of a miner, and so a serf.
        characteristics:
          social_class: [serf]
        skills: {mining: 1, climb: 1}
        money: 2d6 * 4
        records:
          origins: {name: Miner's child, detail: 'Lead, tin and bad air.'}
      fisher:
        name: Fisher
        weight: 6
        story: Was the child of a fisher, and so free.
        characteristics:
          social_class: [free]
        skills: {seamanship: 1, swim: 1}
        money: 2d6 * 3
        records:
          origins: {name: Fisher's child, detail: Cold hands and a share of the catch.}
      hunter:
        name: Hunter
        weight: 4
        story: Was the child of a hunter, and so free.
        characteristics:
          social_class: [free]
        skills: {track: 1, bow: 1}
        money: 2d6 * 4
        records:
          origins: {name: Hunter's child, detail: 'Meat for the hall, with or without leave.'}
      carter:
        name: Carter
        weight: 4
        story: Was the child of a carter, and so free.
        characteristics:
          social_class: [free]
        skills: {beasts: 1, haggle: 1}
        money: 2d6 * 4
        records:
          origins: {name: Carter's child, detail: Every rut between here and the sea.}
      pedlar:
        name: Pedlar
        weight: 3
        story: Was the child of a pedlar, and so free.
        characteristics:
          social_class: [free]
        skills: {haggle: 1, intrigue: 1}
        money: 2d6 * 5
        records:
          origins: {name: Pedlar's child, detail: 'Needles, ribbons and news.'}
      sailor:
        name: Sailor
        weight: 3
        story: Was the child of a sailor, and so free.
        characteristics:
          social_class: [free]
        skills: {seamanship: 1, climb: 1}
        money: 2d6 * 5
        records:
          origins: {name: Sailor's child, detail: 'Foreign ports, seen from the hold.'}
      brewer:
        name: Brewer
        weight: 4
        story: Was the child of a brewer, and so free.
        characteristics:
          social_class: [free]
        skills: {brewing: 1, cookery: 1}
        money: 2d6 * 5
        records:
          origins: {name: Brewer's child, detail: Everyone comes to you in the end.}
      midwife:
        name: Midwife
        weight: 2
        story: Was the child of a midwife, and so free.
        characteristics:
          social_class: [free]
        skills: {physic: 1, herblore: 1}
        money: 2d6 * 4
        records:
          origins: {name: Midwife's child, detail: 'Sent for at night, in all weathers.'}
      soldier:
        name: Soldier
        weight: 4
        story: Was the child of a soldier, and so free.
        characteristics:
          social_class: [free]
        skills: {spear: 1, shield: 1}
        money: 2d6 * 7
        records:
          origins: {name: Soldier's child, detail: 'Mostly standing in the rain, at a gate.'}
      archer:
        name: Archer
        weight: 3
        story: Was the child of an archer, and so free.
        characteristics:
          social_class: [free]
        skills: {bow: 1, dagger: 1}
        money: 2d6 * 6
        records:
          origins: {name: Archer's child, detail: 'Twelve shafts a minute, and a crooked back.'}
      reeve:
        name: Reeve
        weight: 2
        story: Was the child of a reeve, and so free.
        characteristics:
          social_class: [free]
        skills: {law: 1, farming: 1}
        money: 2d6 * 8
        records:
          origins: {name: Reeve's child, detail: Blamed from above and below.}
      miller:
        name: Miller
        weight: 3
        story: Was the child of a miller, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {haggle: 1, woodcraft: 1}
        money: 2d6 * 9
        records:
          origins: {name: Miller's child, detail: 'One sack in sixteen, and a thumb on the scale.'}
      smith:
        name: Smith
        weight: 3
        story: Was the child of a smith, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {smithing: 1, club: 1}
        money: 2d6 * 8
        records:
          origins: {name: Smith's child, detail: 'Nails, mostly. A sword once a year.'}
      carpenter:
        name: Carpenter
        weight: 3
        story: Was the child of a carpenter, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {woodcraft: 1, climb: 1}
        money: 2d6 * 7
        records:
          origins: {name: Carpenter's child, detail: 'Cradles, roofs and coffins.'}
      mason:
        name: Mason
        weight: 2
        story: Was the child of a mason, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {masonry: 1, climb: 1}
        money: 2d6 * 9
        records:
          origins: {name: Mason's child, detail: You will not see it finished.}
      weaver:
        name: Weaver
        weight: 3
        story: Was the child of a weaver, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {textiles: 1, haggle: 1}
        money: 2d6 * 6
        records:
          origins: {name: Weaver's child, detail: 'The wealth of the Marches, an inch at a time.'}
      tanner:
        name: Tanner
        weight: 2
        story: Was the child of a tanner, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {hidework: 1, haggle: 1}
        money: 2d6 * 7
        records:
          origins: {name: Tanner's child, detail: 'Good money, downwind.'}
      merchant:
        name: Merchant
        weight: 2
        story: Was the child of a merchant, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {haggle: 1, script: 1}
        money: 2d6 * 14
        records:
          origins: {name: Merchant's child, detail: 'A fortune, most of it at sea.'}
      physician:
        name: Physician
        weight: 1
        story: Was the child of a physician, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {physic: 1, herblore: 1}
        money: 2d6 * 11
        records:
          origins: {name: Physician's child, detail: Paid whether they live or not.}
      clerk:
        name: Clerk
        weight: 2
        story: Was the child of a clerk, and so of guild stock.
        characteristics:
          social_class: [guild]
        skills: {script: 1, law: 1}
        money: 2d6 * 7
        records:
          origins: {name: Clerk's child, detail: Nothing has happened until you write it down.}
      priest:
        name: Priest
        weight: 2
        story: Was the child of a priest, and so free.
        characteristics:
          social_class: [free]
        skills: {ritual: 1, oratory: 1}
        money: 2d6 * 5
        records:
          origins: {name: Priest's child, detail: 'Namings, burials and a roof that needs mending.'}
      knight:
        name: Knight
        weight: 5
        story: Was the child of a knight, and so of gentle blood.
        characteristics:
          social_class: [gentle]
        skills: {sword: 1, ride: 1}
        money: 2d6 * 15
        records:
          origins: {name: Knight's child, detail: 'Forty days of war a year, and debts for the rest.'}
      minstrel:
        name: Minstrel
        weight: 2
        story: Was the child of a minstrel, and so an outcast.
        characteristics:
          social_class: [outcast]
        skills: {music: 1, oratory: 1}
        money: 2d6 * 4
        records:
          origins: {name: Minstrel's child, detail: 'Welcome everywhere, for one night.'}
      thief:
        name: Thief
        weight: 3
        story: Was the child of a thief, and so an outcast.
        characteristics:
          social_class: [outcast]
        skills: {stealth: 1, sleight: 1}
        money: 2d6 * 5
        records:
          origins: {name: Thief's child, detail: 'Short hours, and perhaps a short life.'}
      hedge_witch:
        name: Hedge witch
        weight: 2
        story: Was the child of a hedge witch, and so an outcast.
        characteristics:
          social_class: [outcast]
        skills: {herblore: 1, physic: 1}
        money: 2d6 * 3
        records:
          origins: {name: Hedge witch's child, detail: Shunned by day and visited by night.}
      mage:
        name: Mage
        weight: 1
        story: Was the child of a mage, and so of gentle blood.
        characteristics:
          social_class: [gentle]
        skills: {old_tongue: 1, script: 1}
        money: 2d6 * 6
        records:
          origins: {name: Mage's child, detail: Ten years of grammar for a little light.}
