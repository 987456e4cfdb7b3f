# Small states beyond the well-known ones. The keys of `faiths` are the values of a birthplace.
lands:
  faiths:
    muslims: {name: Muslims, text: Muslim, weight: 9}
    christians: {name: Christians, text: Christian, weight: 7}
    jews: {name: Jews, text: Jewish, weight: 2}
    druze: {name: Druze, text: Druze, weight: 2}
  facts:
    size:
      label: Size
      rows:
        tiny: {name: One valley, text: can be crossed between one noon and the next, weight: 2, days: 1, people: [6000, 20000]}
        small: {name: Two days across, text: takes two days to cross, weight: 4, days: 2, people: [18000, 70000]}
        middling: {name: Four days across, text: takes a caravan four days to cross, weight: 4, days: 4, people: [60000, 240000]}
        great: {name: A week across, text: takes a week to cross, weight: 2, days: 7, people: [200000, 800000]}
    terrain:
      label: Land
      rows:
        wheat: {name: Wheat plain, text: a plain of red earth and wheat, weight: 3, looks: [fields, hills]}
        olives: {name: Olive hills, text: a country of terraced hills and very old olive trees, weight: 4, looks: [hills, forest]}
        cedars: {name: Cedar mountains, text: "a land of gorges, cedars and late snow", weight: 3, looks: [mountains, forest]}
        basalt: {name: Basalt steppe, text: "a steppe of black stone, littered with Roman towns", weight: 2, looks: [hills, ruins]}
        desert: {name: Desert, text: a string of wells with desert in between, weight: 2, looks: [desert, mountains]}
        reeds: {name: Reed marsh, text: "a hot lowland of reeds, buffalo and sugar cane", looks: [marsh, fields]}
    water:
      label: Water
      rows:
        coast: {name: Sea coast, text: beside the sea, weight: 3, looks: [coast]}
        mouth: {name: River and coast, text: along a short river that hurries to the sea, weight: 2, looks: [coast, river]}
        river: {name: River, text: along a river of groaning waterwheels, weight: 3, looks: [river]}
        lake: {name: Lake, text: around a lake known for sudden storms, weight: 2, looks: [lake], when: {terrain: [wheat, olives, cedars, basalt, reeds]}}
        cisterns: {name: Cisterns only, text: far from any water but its cisterns, weight: 2, when: {terrain: [wheat, olives, basalt, desert]}}
    government:
      label: Government
      rows:
        emirate: {name: Emirate, text: An emir's household governs, weight: 6, when: {court: [muslims, druze]}}
        tribes: {name: League of tribes, text: A sheikh chosen by the clans governs, weight: 2, when: {court: [muslims, druze]}}
        fief: {name: Frankish fief, text: A Frankish house and its High Court govern, weight: 6, when: {court: [christians]}}
        order: {name: Military order, text: An order of knights governs, weight: 2, when: {court: [christians]}}
        elders: {name: Council of elders, text: Seven elders and their president govern, weight: 5, when: {court: [jews]}}
        commune: {name: Merchant commune, text: A commune of merchants governs}
    law:
      label: Law
      rows:
        own: {name: Each faith its own, text: and each faith keeps its own judges, weight: 5}
        strict: {name: Strict, text: and the market inspector is feared more than the army, weight: 3}
        venal: {name: For sale, text: and a verdict costs about as much as a mule, weight: 2}
        feud: {name: Blood feud, text: but a day from the capital every family is its own court, weight: 2}
    wealth:
      label: Wealth
      rows:
        poor: {name: Poor, text: poor, weight: 3}
        modest: {name: Modest, text: comfortable in a good year, weight: 5}
        rich: {name: Rich, text: rich, weight: 3}
        fabulous: {name: Fabulous, text: rich beyond decency}
    arms:
      label: Arms
      rows:
        none: {name: No army, text: keeps no army at all}
        levy: {name: Village levy, text: relies on villagers with their fathers' bows, weight: 4}
        horse: {name: Horsemen, text: fields a few squadrons of excellent horse, weight: 4}
        castles: {name: Castles, text: has a castle on every height, weight: 3}
        guns: {name: Hired gunners, text: pays a standing corps of gunners, weight: 2}
    djinn:
      label: The Djinn
      rows:
        shy: {name: Seldom seen, text: "The Djinn keep to the ruins, and people knock before drawing water", weight: 5}
        neighbours: {name: Neighbours, text: "Djinn keep stalls in the market, and it is rude to ask which", weight: 3}
        bound: {name: Bound to labour, text: "Bound Djinn turn the mills, and are counting the years", weight: 2}
        banned: {name: Sorcery banned, text: Summoning is punished with exile, weight: 2}
        gone: {name: None at all, text: No Djinn will cross its border}
    trouble:
      label: Talk of the day
      rows:
        heirs: {name: Two heirs, text: "two heirs, born on one night in different houses"}
        locusts: {name: Locusts, text: "the locusts, which have been seen three days to the south"}
        caravan: {name: A lost caravan, text: a caravan whose camels came in without it}
        coin: {name: Bad coin, text: "the new dirhams, which turn green"}
        relic: {name: A disputed tomb, text: a newly found tomb that three faiths revere}
        corsairs: {name: Corsairs, text: corsairs who seem to know every sailing, weight: 2, when: {water: [coast, mouth]}}
        wells: {name: Failing wells, text: "the wells, which drop a hand's breadth each week"}
        wedding: {name: A costly wedding, text: a state wedding for which everyone has been taxed twice}
        ghuls: {name: Ghuls on the road, text: voices that call travellers off the north road}
        press: {name: A printing press, text: "a printing press, and what somebody has printed on it"}
  goods:
    wheat: {name: wheat, weight: 3, when: {terrain: [wheat, basalt, reeds]}}
    oil: {name: olive oil, weight: 3, when: {terrain: [olives, wheat]}}
    timber: {name: cedar, weight: 3, when: {terrain: [cedars]}}
    silk: {name: raw silk, weight: 2, when: {terrain: [cedars, olives]}}
    sugar: {name: sugar, weight: 3, when: {terrain: [reeds]}}
    cotton: {name: cotton, weight: 2, when: {terrain: [wheat, reeds]}}
    horses: {name: horses, weight: 2, when: {terrain: [basalt, desert, wheat]}}
    dates: {name: dates, weight: 3, when: {terrain: [desert, reeds]}}
    fish: {name: salt fish, weight: 2, when: {water: [coast, mouth, lake, river]}}
    iron: {name: iron, when: {terrain: [cedars, basalt, desert]}}
    glass: {name: glass}
    paper: {name: paper}
    saltpetre: {name: saltpetre}
    carpets: {name: carpets}
  birthplace: dara
  sites:
    port: {name: Port, at: coast, weight: 6, birthplace: haifa, text: "A port behind a Roman mole, where six languages are shouted before breakfast."}
    cove: {name: Fishing town, at: coast, weight: 2, birthplace: haifa, text: "A town of sponge divers and net menders, stacked above a cove."}
    bridge: {name: Bridge town, at: river, weight: 4, birthplace: dara, text: "It holds the only bridge for a day in either direction, and charges accordingly."}
    gardens: {name: Garden town, at: river, weight: 3, birthplace: hattin, text: "A town lost among apricot orchards, where water is shared out by the hour."}
    shore: {name: Lake town, at: lake, weight: 6, birthplace: tiberias, text: "A lakeside town of boats, baths and invalids."}
    khan: {name: Caravan town, weight: 3, birthplace: dara, text: "It grew up around a khan, and still empties and fills with the caravans."}
    fortress: {name: Fortress town, weight: 2, birthplace: krak_yakub, text: "Its houses crowd under a castle, which every conqueror has made a little larger."}
    shrine: {name: Pilgrim town, weight: 2, birthplace: el_kuds, text: "Pilgrims of several faiths come to its tomb, and differ politely about who lies there."}
    schools: {name: Town of schools, birthplace: safed, text: "A town of copyists and students, where lamp oil costs more than bread."}
    ruin: {name: Town in ruins, weight: 2, birthplace: gadara, text: "It fills one corner of an ancient city, and stables its goats in the rest."}
    eyrie: {name: Mountain town, weight: 4, birthplace: st_mamas, when: {terrain: [cedars, olives]}, text: "It climbs so steeply that each roof is the next family's yard."}
    oasis: {name: Oasis, weight: 5, birthplace: homs, when: {terrain: [desert, basalt]}, text: "Palms, mud walls and one spring, which is guarded like a treasury."}
  ties:
    - {relation: vassal_of, weight: 3, when: {size: [tiny, small]}, note: "Sends forty horses every spring, and not the best forty."}
    - {relation: vassal_of, reverse: true, weight: 2, when: {size: [middling, great]}, note: An heir is kept at court as an honoured guest.}
    - {relation: claims, weight: 2, note: "By a grandmother's dowry, never paid."}
    - {relation: claims, reverse: true, weight: 2, note: "By a charter of the old Kingdom, which nobody has been allowed to read."}
    - {relation: hostile_to, weight: 2, note: Over a spring that rises on one side and flows to the other.}
    - {relation: hostile_to, weight: 2, note: A guest was killed under safe conduct.}
    - {relation: allied_with, weight: 2, note: "Sealed by two marriages, one of them happy."}
    - {relation: allied_with, secret: true, note: In public they are barely civil.}
    - {relation: trades_with, weight: 3, note: One toll covers both roads.}
    - {relation: trades_with, weight: 2, note: Their autumn fair is held on the border itself.}
    - {relation: funds, secret: true, reverse: true, note: A mule load of silver comes each month by night.}
  description:
    - [{text: "It is {terrain}. It lies {water}, and {size}."}, {text: "The realm lies {water}, and {size}. It is {terrain}."}, {text: "It is {terrain}."}]
    - - {when: {faith_share: {min: 80}}, text: "Nearly all of its {population} people are {faith}."}
      - {when: {faith_share: {min: 60, max: 79}}, text: "Most of its {population} people are {faith}."}
      - {when: {faith_share: {min: 51, max: 59}}, text: "Just over half of its {population} people are {faith}."}
      - {when: {faith_share: {max: 50}}, text: "No one faith holds a majority of its {population} people."}
    - [{text: "{government}, {law}."}, {text: "{government}."}]
    - [{text: "The realm is {wealth} and {arms}. It sells {exports}."}, {text: "Its trade in {exports} leaves it {wealth}, and it {arms}."}, {text: "It {arms}."}]
    - [{text: "{djinn}."}]
    - [{text: "The coffee houses talk of nothing but {trouble}."}, {text: "This year's worry is {trouble}."}]
  oddities:
    few_at_court: {title: A court apart, when: {court_share: {max: 12}}, question: "The court is {court}, like only {court_share}% of the people. What bargain keeps it in place?"}
    stray_export: {title: Goods from nowhere, when: {stray_exports: {min: 1}}, question: "It is known for {stray_export}, which this land cannot yield. Where do the loads come from?"}
    unguarded: {title: Unguarded riches, when: {wealth: [rich, fabulous], arms: [none, levy]}, question: "It is {wealth}, and {arms}. Why has nobody taken it?"}
    dear_guns: {title: An army beyond its means, when: {wealth: [poor], arms: [guns, castles]}, question: "It is poor, yet it {arms}. Who is really paying, and for what?"}
    thirsty: {title: Too many for the water, when: {water: [cisterns], population: {min: 100000}}, question: "How do {population} people live on what the cisterns catch?"}
    rich_waste: {title: Gold in the waste, when: {terrain: [desert, basalt], wealth: [fabulous]}, question: "Hardly anything grows here. What made it so rich?"}
    no_djinn: {title: Where the Djinn will not go, when: {djinn: [gone]}, question: "No Djinn will cross the border, even under command. What do they know?"}
    idle_binding: {title: Servants and no profit, when: {djinn: [bound], wealth: [poor]}, question: "Bound Djinn labour day and night, and the realm stays poor. What are they making?"}
    peaceful_order: {title: Knights without swords, when: {government: [order], arms: [none, levy]}, question: "An order of knights rules, and the realm {arms}. Where have the knights gone?"}
    poor_merchants: {title: Merchants without money, when: {government: [commune], wealth: [poor]}, question: "Merchants govern, and there is nothing to be made. Why do they stay?"}
    rich_feud: {title: Trade without law, when: {law: [feud], wealth: [rich, fabulous]}, question: "Every family is its own court, yet trade thrives. Who makes a contract stick?"}
    marsh_horse: {title: Horsemen in the reeds, when: {terrain: [reeds, cedars], arms: [horse]}, question: "There is hardly room to gallop in {terrain}. Where does its cavalry expect to fight?"}
    great_unarmed: {title: Held by nothing, when: {size: [middling, great], arms: [none]}, question: "It {size}, and has not one soldier. What holds it together?"}
  words:
    prefix: [Ain, Tell, Kafr, Bayt, Qalat, Ras, Marj, Burj, Jisr, Wadi]
    stem: [Zaytun, Rumman, Sawda, Hamra, Safra, Nakhl, Ghazal, Yasmin, Sumaq, Qamar, Nasr, Layl, Dhahab, Hajar, Ward, Sindyan, Hamam, Nura, Tut, Jawz]
    old_name: [Arsuna, Baalshira, Qadmira, Marqiya, Salkhara, Zerdana, Sarmeda, Hazarta, Kafira, Mardaya, Tibnaya, Ashtara, Nahrin, Duraya, Ramitha, Yabruda, Barzuya, Tadmira, Rafana, Shayzara, Kanatha, Labwa, Maarra, Sufira, Zabdal, Hirmiz, Andara, Baqrin]
    frankish: [Beauregard, Montjoie, Blanchefort, Belmarais, Roche Amaury, Chastel Perdu, Valsec, Fontfroide, Mirabeau, Tour Rouge, Clairpuits, Montfaucon]
    lunar: [Ghar, Hawa, Fidda, Qasab, Bustan, Malik, Asal, Karm, Hadid, Milh]
    hebrew: [Tamar, Rimon, Gefen, Shaked, Erez, Dvash, Hadas, Arava]
    place:
      - "{old_name}"
      - "{prefix} {stem}"
      - {when: {faith: [muslims, druze]}, words: ["{prefix} al-{lunar}"]}
      - {when: {court: [christians]}, words: ["{frankish}"]}
      - {when: {faith: [jews]}, words: ["Kfar {hebrew}", "Ein {hebrew}"]}
    realm:
      - {when: {government: [emirate]}, words: ["Emirate of {capital}"]}
      - {when: {government: [tribes]}, words: ["Sheikhdom of {capital}"]}
      - {when: {government: [fief], size: [tiny, small]}, words: ["Lordship of {capital}"]}
      - {when: {government: [fief], size: [middling, great]}, words: ["County of {capital}"]}
      - {when: {government: [order]}, words: ["Commandery of {capital}"]}
      - {when: {government: [elders]}, words: ["Commonwealth of {capital}"]}
      - {when: {government: [commune]}, words: ["Commune of {capital}"]}
    title:
      - {when: {government: [emirate], sex: [male]}, words: [Emir]}
      - {when: {government: [emirate], sex: [female]}, words: [Emira]}
      - {when: {government: [tribes], sex: [male]}, words: [Sheikh]}
      - {when: {government: [tribes], sex: [female]}, words: [Sheikha]}
      - {when: {government: [fief], size: [tiny, small], sex: [male]}, words: [Lord]}
      - {when: {government: [fief], size: [tiny, small], sex: [female]}, words: [Lady]}
      - {when: {government: [fief], size: [middling, great], sex: [male]}, words: [Count]}
      - {when: {government: [fief], size: [middling, great], sex: [female]}, words: [Countess]}
      - {when: {government: [order]}, words: [Commander]}
      - {when: {government: [elders]}, words: [Elder]}
      - {when: {government: [commune]}, words: [Consul]}
    ruler:
      - {when: {court: [muslims], sex: [male]}, words: ["{title} {muslim_man} ibn {father}"]}
      - {when: {court: [muslims], sex: [female]}, words: ["{title} {muslim_woman} bint {father}"]}
      - {when: {court: [christians], sex: [male]}, words: ["{title} {frankish_man} {frankish_family}"]}
      - {when: {court: [christians], sex: [female]}, words: ["{title} {frankish_woman} {frankish_family}"]}
      - {when: {court: [jews], sex: [male]}, words: ["{title} {jewish_man} {jewish_family}"]}
      - {when: {court: [jews], sex: [female]}, words: ["{title} {jewish_woman} {jewish_family}"]}
      - {when: {court: [druze], sex: [male]}, words: ["{title} {druze_man} {druze_family}"]}
      - {when: {court: [druze], sex: [female]}, words: ["{title} {druze_woman} {druze_family}"]}
    manner: [Hears petitions at dawn and forgets none, "A fine poet, and cannot be told otherwise", Walks the markets in a disguise that fools nobody, "Young, quick and badly advised", "Very old, and has buried three successors", Prefers falcons to people, Counts the treasury in person every week, Generous to the point of alarm, Decides nothing without an astrologer, Was a hostage abroad for twelve years and misses it, Has never been seen to lose at chess]
    aim: [to see the old aqueduct run again, a foreign marriage for the heir, a library to shame Damascus, to be left out of the next war, cannon from Acre at any price, to go on pilgrimage and still have a realm afterwards, the return of a runaway sibling, to bring the silk caravans this way, a quiet end to an old feud]
    ruler_story: ["{manner}. Wants {aim}."]
    ruler_secret: [Owes the throne to a Marid whose fee falls due this year., Has pledged next year's taxes to two different lenders., Is half Djinn and dares not be seen near a fire., "Knows that the rightful heir is alive, and keeps a bakery.", Writes the satires that the guards are ordered to tear down., "Is going blind, and only the secretary knows.", Sells the secrets of every ally to every other., "Lost the state seal a year ago. Somebody is using it."]
    sight: [Its bathhouse is heated by something that nobody has fed in a century., The gates shut at dusk and open again for a song., Every door is painted blue against the evil eye., Its storks are protected by law and know it., A Roman emperor's head serves as the mounting block., Its pastry cooks have been at war since their grandfathers' day., "One street is left empty, and swept, for the Djinn.", The pigeon post here is read before it is delivered., "Its water clock is wrong, and the whole town keeps its time.", Half the cellars join up., A chain hangs in the courthouse that is said to shrink from liars., The dyers turn the gutters a different colour each day., Its soap is stacked in towers taller than the houses., Nobody whistles here after dark., The baker's oven has not gone out since Saladin's day., Every roof has a pigeon loft and a grudge., A storyteller has been telling one tale here for nine years., Its cats are fed by a trust that owns half the shops., The hospital pays musicians to play to the sleepless., One well answers questions but only on Thursdays., The old north gate is walled up and still guarded., Snow is sold in the market all summer.]
    local:
      - {when: {faith: [muslims]}, words: ["{muslim_man} {muslim_family}", "{muslim_woman} {muslim_family}"]}
      - {when: {faith: [christians]}, words: ["{eastern_man} {eastern_family}", "{armenian_woman} {armenian_family}", "{frankish_man} {frankish_family}"]}
      - {when: {faith: [jews]}, words: ["{jewish_man} {jewish_family}", "{jewish_woman} {jewish_family}"]}
      - {when: {faith: [druze]}, words: ["{druze_man} {druze_family}", "{druze_woman} {druze_family}"]}
      - "{eastern_woman} {eastern_family}"
    habit: [bought the post and means to get the money back, knows every debt in town, is honest and much resented, fears a visit from the capital, collects travellers' tales and pays in dinners, has a cousin for every purpose, has not slept well since the earthquake, was once a bandit and keeps in touch, is looking for discreet strangers, does whatever the cook advises, breeds horses at the town's expense, is writing a history of the place and inventing most of it, has asked three times to be replaced, keeps a jar that nobody may dust, remembers every face]
    town_story: ["{sight} The governor, {local}, {habit}."]
