# `drill` is the hours of intensive training that a calling begins with. The tags say which
# attributes a ready-made character has at 12.
lifepath:
  tables:
    template:
      farmhand:
        name: Farmhand
        description: You know every field in the parish, and own none of them.
        when: position.labouring
        weight: 2
        tags: [strong, hale]
        values: {drill: 0}
        story: Stood in line at the hiring fair, and was taken on by {neighbour}.
        skills: {labour: 4, farming: 3, animals: 3, brawling: 2, polearms: 1, carousing: 1}
        opens: [labour, farming, animals, brawling, polearms, carousing, carpentry, athletics]
        gear: {knife: 1, pitchfork: 1}
        records: {careers: {name: Farmhand, detail: "Hired by {neighbour}."}}
      servant:
        name: Servant
        description: You hear everything, because nobody notices that you are there.
        when: position.labouring
        weight: 2
        tags: [deft, clever]
        values: {drill: 0}
        keywords: [maid, valet, cook]
        story: Went into service with the {family} household.
        skills: {gossip: 4, cooking: 3, observation: 3, etiquette: 2, stealth: 2}
        opens: [gossip, cooking, observation, etiquette, stealth, weaving, deceit, stewardship]
        gear: {knife: 1, lantern: 1}
        records: {careers: {name: Servant, detail: "With the {family} household."}}
      poacher:
        name: Poacher
        description: The squire keeps the deer, and you keep their numbers down.
        when: position.labouring or position.yeoman
        tags: [deft, hale]
        values: {drill: 0}
        keywords: [hunter, thief, outlaw]
        story: Took to going out at night in the woods above {village}.
        skills: {stealth: 4, hunting: 4, archery: 3, knife: 2, deceit: 1}
        opens: [stealth, hunting, archery, knife, deceit, athletics, boating, observation]
        gear: {knife: 1, bow: 1, snares: 1}
        records: {careers: {name: Poacher, detail: "Around {village}."}}
      soldier:
        name: Soldier
        description: Eightpence a day, most of it still owed.
        when: position.labouring or position.yeoman or position.artisan
        tags: [strong, deft]
        values: {drill: 300}
        story: Followed the drum out of {town}.
        skills: {firearms: 3, polearms: 3, brawling: 2, athletics: 2, sword: 1, gambling: 1}
        opens: [firearms, polearms, brawling, athletics, sword, gambling, carousing, command]
        gear: {musket: 1, knife: 1, buff_coat: 1}
        records: {careers: {name: Soldier, detail: "In the {town} regiment."}}
      farmer:
        name: Farmer
        description: The land was your grandmother's, and you mean to add to it.
        when: position.yeoman
        weight: 4
        tags: [hale, clever]
        values: {drill: 0}
        story: Took over the low fields, and the quarrel about the ditch.
        skills: {farming: 4, animals: 3, labour: 2, haggling: 2, stewardship: 2, riding: 1}
        opens: [farming, animals, labour, haggling, stewardship, riding, brewing, polearms]
        gear: {staff: 1, knife: 1, nag: 1}
        records: {careers: {name: Farmer, detail: "On the family's own land."}}
      healer:
        name: Healer
        description: Sent for at both ends of life, and paid in eggs.
        when: position.yeoman or position.artisan or position.burgher
        tags: [clever, hale]
        values: {drill: 100}
        keywords: [midwife, doctor, physician, apothecary]
        story: Carried the bag for old {neighbour}, and in time inherited it.
        skills: {herbs: 4, physic: 3, midwifery: 3, gossip: 2, observation: 1, letters: 1}
        opens: [herbs, physic, midwifery, gossip, observation, letters, brewing, riding]
        gear: {knife: 1, physic_chest: 1}
        records: {careers: {name: Healer, detail: "Taught by {neighbour}."}}
      smith:
        name: Smith
        description: Everyone comes to the forge sooner or later, and waits, and talks.
        when: position.artisan
        weight: 2
        tags: [strong, hale]
        values: {drill: 200}
        story: Was bound apprentice to {neighbour}, at the bellows.
        skills: {smithing: 4, carpentry: 2, brawling: 2, haggling: 2, animals: 2, labour: 1}
        opens: [smithing, carpentry, brawling, haggling, animals, labour, firearms, gossip]
        gear: {cudgel: 1, tools: 1, jerkin: 1}
        records: {careers: {name: Smith, detail: "Apprenticed to {neighbour}."}}
      clothier:
        name: Clothier
        description: Two looms now, and plans for twenty.
        when: position.artisan or position.burgher
        weight: 2
        tags: [deft, clever]
        values: {drill: 200}
        keywords: [weaver, tailor]
        story: Was admitted to the Weavers of {town}, on the strength of a blue broadcloth.
        skills: {weaving: 4, haggling: 3, accounts: 2, gossip: 2, letters: 1, herbs: 1}
        opens: [weaving, haggling, accounts, gossip, letters, herbs, stewardship, carpentry]
        gear: {knife: 1, tools: 1}
        records: {careers: {name: Clothier, detail: "Of the Weavers of {town}."}}
      merchant:
        name: Merchant
        description: Your fortune is at sea, and you sleep accordingly.
        when: position.burgher
        weight: 4
        tags: [clever, hale]
        values: {drill: 100}
        keywords: [trader]
        story: Was given a stool in the counting house, and a small venture in {cargo}.
        skills: {haggling: 4, accounts: 3, letters: 2, languages: 2, boating: 1, law: 1, etiquette: 1}
        opens: [haggling, accounts, letters, languages, boating, law, etiquette, deceit]
        gear: {dagger: 1, scales: 1, writing_case: 1}
        records: {careers: {name: Merchant, detail: "Dealing in {cargo}."}}
      scholar:
        name: Clerk
        description: Bred to the church and the courts, where younger children go.
        when: position.burgher or position.gentry or position.noble
        tags: [clever, deft]
        values: {drill: 200}
        keywords: [lawyer, priest, scholar, parson]
        story: Was sent to the college at {town}, with one trunk and much advice.
        skills: {letters: 3, law: 3, theology: 3, oratory: 2, languages: 2, genealogy: 1}
        opens: [letters, law, theology, oratory, languages, genealogy, accounts, physic]
        gear: {writing_case: 1, law_book: 1}
        records: {careers: {name: Clerk, detail: "Of the college at {town}."}}
      squire:
        name: Landholder
        description: Magistrate, landlord and the chief topic of conversation.
        when: position.gentry or position.noble
        weight: 3
        tags: [clever, hale]
        values: {drill: 0}
        keywords: [squire, lady, lord]
        story: Was handed the keys of the estate, and then shown the accounts.
        skills: {stewardship: 4, riding: 3, etiquette: 2, hunting: 2, law: 1, letters: 1, firearms: 1}
        opens: [stewardship, riding, etiquette, hunting, law, firearms, command, genealogy]
        gear: {fowling_piece: 1, horse: 1, signet: 1}
        records: {careers: {name: Landholder, detail: "Of the family seat."}}
      courtier:
        name: Courtier
        description: You stand in corridors, beautifully, for the good of the family.
        when: position.gentry or position.noble
        weight: 1 + 3 * position.noble
        tags: [deft, clever]
        values: {drill: 200}
        keywords: [duellist, spy]
        story: Was presented at court by {neighbour}, and did not trip.
        skills: {etiquette: 4, dancing: 2, sword: 2, gossip: 2, deceit: 2, courtship: 1, letters: 1}
        opens: [etiquette, dancing, sword, gossip, deceit, courtship, music, gambling]
        gear: {rapier: 1, finery: 1}
        records: {careers: {name: Courtier, detail: "Presented by {neighbour}."}}
