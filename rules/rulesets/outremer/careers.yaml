lifepath:
  steps:
    profession:
      kind: pick
      table: profession
      stage: Career
      title: Which profession?
      help: Each term lasts two years, with two ranks, pay and a chance of promotion.
      then: [term]

    term:
      kind: grant
      years: 2
      counts: {profession.years: 2}
      then: [review, pay, event, service_record, training]

    review: {kind: require, test: profession.grade < 4, then: [promotion]}
    promotion:
      kind: check
      label: Promotion
      dice: 2d6 + profession.aptitude
      target: 7 + profession.grade
      success: {counts: {profession.grade: 1}, story: "Rose to {profession.grade}."}

    # What is left after two years of living.
    pay: {kind: grant, money: floor(2d6 * profession.pay * (2 + profession.grade) / 4)}

    event: {kind: roll, label: Life event, table: event, once: true}

    service_record:
      kind: grant
      records: {careers: {name: "{profession}", detail: "{profession.grade}, {profession.years} years"}}

    training:
      kind: spend
      over: skills
      opened_by: [profession]
      budget: 2
      unit: ranks
      maximum: 2
      stage: Career
      title: What did these two years teach you?
      help: One rank for each year. No skill passes rank 8 before play.
      story: Got better at {choice}.

  tables:
    profession:
      soldier:
        name: Soldier
        description: Hold a wall or a ford for whoever pays on time.
        requires: [{test: endurance >= 5, reason: Captains ask for Endurance 5.}]
        weight: 1 + 3 * skill.spears + skill.firearms + skill.swords
        tags: [martial]
        values: {aptitude: bonus.endurance, pay: 12, grade: 0, years: 0}
        labels: {grade: [Recruit, Pikeman, Sergeant, Ensign, Captain]}
        opens: [spears, firearms, swords, brawl, gunnery, tactics, first_aid, gamble, command]
        story: Took the drummer's coin and became a soldier.
      knight:
        name: Knight or Faris
        description: "Serve a prince, an emir or an order, on horseback."
        requires: [{test: strength >= 7, reason: Armour asks for Strength 7.}]
        weight: 1 + 3 * skill.swords + skill.ride + skill.spears
        tags: [martial, courtly]
        values: {aptitude: bonus.strength, pay: 25, grade: 0, years: 0}
        labels: {grade: [Squire, Lancer, Knight, Banneret, Marshal]}
        opens: [swords, ride, spears, archery, command, etiquette, tactics, dodge]
        story: Swore service, and was lent a horse.
      caravaneer:
        name: Caravaneer
        description: "Bring silk, pepper and pilgrims in from the desert."
        weight: 1 + 3 * skill.animals + skill.navigate + skill.survival
        tags: [travelling]
        values: {aptitude: bonus.endurance, pay: 16, grade: 0, years: 0}
        labels: {grade: [Camel Driver, Outrider, Guide, Quartermaster, Caravan Master]}
        opens: [animals, navigate, survival, ride, trade, languages, archery, observe]
        story: Left with the spring caravan.
      merchant:
        name: Merchant
        description: Buy where it is common and sell where it is not.
        requires: [{test: charisma >= 6, reason: Customers ask for Charisma 6.}]
        weight: 1 + 3 * skill.trade + skill.accounts + skill.persuade
        tags: [trading, travelling]
        values: {aptitude: bonus.charisma, pay: 28, grade: 0, years: 0}
        labels: {grade: [Pedlar, Stallholder, Factor, Merchant, Provost of the Market]}
        opens: [trade, accounts, persuade, languages, insight, law, deceive]
        story: Borrowed a bale of cloth and went into trade.
      sailor:
        name: Sailor
        description: "Work the ships between Acre, Cyprus and anywhere that pays."
        weight: 1 + 3 * skill.sail + skill.navigate + skill.athletics
        tags: [afloat]
        values: {aptitude: bonus.coordination, pay: 13, grade: 0, years: 0}
        labels: {grade: [Deckhand, Topman, Boatswain, Mate, Shipmaster]}
        opens: [sail, navigate, athletics, knives, gunnery, brawl, languages, gamble]
        story: Went to sea.
      smith:
        name: Smith
        description: Make the blades and barrels that the whole Levant fights with.
        requires: [{test: strength >= 6, reason: The forge asks for Strength 6.}]
        weight: 1 + 3 * skill.smithing + skill.craft + skill.firearms
        tags: [crafting]
        values: {aptitude: bonus.coordination, pay: 20, grade: 0, years: 0}
        labels: {grade: [Bellows Hand, Striker, Journeyman, Master Smith, Warden of the Forges]}
        opens: [smithing, craft, firearms, swords, trade, locks, gunnery]
        story: Took a place at a forge.
      artisan:
        name: Artisan
        description: "Blow glass, weave silk or cut stone."
        weight: 1 + 3 * skill.craft + skill.building + skill.trade
        tags: [crafting, trading]
        values: {aptitude: bonus.coordination, pay: 16, grade: 0, years: 0}
        labels: {grade: [Apprentice, Hand, Journeyman, Master, Guild Elder]}
        opens: [craft, building, trade, calligraphy, accounts, streetwise, observe]
        story: Was taken on in a workshop.
      physician:
        name: Physician
        description: "Treat whoever is carried in, and ask their faith only to get the diet right."
        requires: [{test: skill.medicine + skill.herbs + skill.first_aid >= 2, reason: "Patients expect two ranks among Medicine, Herbs and First aid."}]
        weight: 1 + 3 * skill.medicine + skill.first_aid + skill.herbs
        tags: [healing, learned]
        values: {aptitude: bonus.intelligence, pay: 24, grade: 0, years: 0}
        labels: {grade: [Dresser, Bonesetter, Physician, Chief of the Ward, Court Physician]}
        opens: [medicine, first_aid, herbs, insight, research, observe]
        story: Began to practise medicine.
      scribe:
        name: Scribe
        description: "Write the letters, deeds and treaties, and remember them."
        requires: [{test: intelligence >= 6, reason: A chancery asks for Intelligence 6.}]
        weight: 1 + 3 * skill.calligraphy + skill.law + skill.languages
        tags: [learned, courtly]
        values: {aptitude: bonus.intelligence, pay: 17, grade: 0, years: 0}
        labels: {grade: [Copyist, Letter Writer, Notary, Secretary, Chancellor]}
        opens: [calligraphy, law, languages, accounts, research, history, etiquette]
        story: Cut a pen and set up as a scribe.
      cleric:
        name: Religious teacher
        description: "Serve your community as priest, imam, rabbi, shaykh or learned woman."
        requires: [{test: skill.scripture >= 1, reason: A congregation expects Scripture 1.}]
        weight: 1 + 3 * skill.scripture + skill.law + skill.persuade
        tags: [learned, religious]
        values: {aptitude: bonus.charisma, pay: 11, grade: 0, years: 0}
        labels: {grade: [Student, Reader, Teacher, Counsellor, Elder]}
        opens: [scripture, law, persuade, insight, history, willpower, unseen_lore]
        story: Was called to teach and serve.
      courtier:
        name: Courtier
        description: Carry compliments between people who may soon be at war.
        requires: [{test: charisma >= 8, reason: The court asks for Charisma 8.}]
        weight: 1 + 3 * skill.etiquette + skill.persuade + skill.deceive
        tags: [courtly]
        values: {aptitude: bonus.charisma, pay: 26, grade: 0, years: 0}
        labels: {grade: [Attendant, Cupbearer, Envoy, Chamberlain, Vizier]}
        opens: [etiquette, persuade, deceive, insight, poetry, ride, swords, languages]
        story: Found a patron and went to court.
      spy:
        name: Spy
        description: Count another ruler's guns while selling him apricots.
        requires: [{test: intelligence >= 7, reason: Spymasters ask for Intelligence 7.}]
        weight: 1 + 3 * skill.disguise + skill.deceive + skill.observe
        tags: [shady, travelling]
        values: {aptitude: bonus.intelligence, pay: 21, grade: 0, years: 0}
        labels: {grade: [Informer, Courier, Agent, Resident, Spymaster]}
        opens: [disguise, deceive, observe, stealth, locks, languages, knives, insight]
        story: Agreed to write a certain cousin a letter every month.
      thief:
        name: Thief
        description: Live by the roofs and other people's carelessness.
        weight: 1 + 3 * skill.stealth + skill.sleight + skill.locks
        tags: [shady]
        values: {aptitude: bonus.agility, pay: 14, grade: 0, years: 0}
        labels: {grade: [Lookout, Cutpurse, Housebreaker, Fence, Elder of the Rooftops]}
        opens: [stealth, sleight, locks, streetwise, acrobatics, knives, dodge, intimidate]
        story: Fell in with thieves.
      entertainer:
        name: Entertainer
        description: "Sing, tumble and tell tales, stopping at the best part for coins."
        weight: 1 + 3 * skill.music + skill.poetry + skill.acrobatics
        tags: [performing, travelling]
        values: {aptitude: bonus.charisma, pay: 12, grade: 0, years: 0}
        labels: {grade: [Hat Carrier, Street Player, Coffeehouse Favourite, Troupe Leader, Court Performer]}
        opens: [music, poetry, acrobatics, sleight, disguise, persuade, streetwise]
        story: Joined a troupe of players.
      farmer:
        name: Farmer
        description: "Tend trees that your grandmother planted, and plant for your grandchildren."
        weight: 1 + 3 * skill.farming + skill.animals + skill.herbs
        tags: [rural]
        values: {aptitude: bonus.endurance, pay: 11, grade: 0, years: 0}
        labels: {grade: [Field Hand, Sharecropper, Smallholder, Press Owner, Village Elder]}
        opens: [farming, animals, herbs, building, athletics, brawl, trade]
        story: Went to work on the land.
      hunter:
        name: Hunter
        description: Know the hills better than the people who own them.
        weight: 1 + 3 * skill.track + skill.archery + skill.survival
        tags: [rural, travelling]
        values: {aptitude: bonus.coordination, pay: 12, grade: 0, years: 0}
        labels: {grade: [Beater, Trapper, Tracker, Falconer, Master of the Hunt]}
        opens: [track, archery, survival, stealth, animals, observe, spears]
        story: Took to the hills with a bow.
