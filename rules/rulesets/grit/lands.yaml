# The lordships of the Tarn Marches. A faith is the god that a household puts first.
lands:
  faiths:
    annis: {name: Annis, text: Annis the Hearthkeeper, weight: 8}
    corwen: {name: Corwen, text: Corwen the Shield, weight: 5}
    ysmay: {name: Ysmay, text: Ysmay of the Lamp, weight: 2}
    hob: {name: Old Hob, text: Old Hob Tally, weight: 3}
    marra: {name: Marra, text: Marra Deepwater, weight: 2}
    antlered: {name: The Antlered One, text: the Antlered One, weight: 2}
    dunmar: {name: Dunmar, text: Dunmar the Maker, weight: 3}
    ferrywoman: {name: The Ferrywoman, text: the Grey Ferrywoman}
    skarn: {name: Skarn, text: Skarn the Red}
    underleaf: {name: Underleaf, text: Mother Underleaf}
  facts:
    size:
      label: Size
      rows:
        tiny: {name: A day across, text: A carter can cross it in a day, weight: 3, days: 1, people: [3000, 9000]}
        small: {name: Two days across, text: It takes two days to cross in summer, weight: 4, days: 2, people: [8000, 28000]}
        middling: {name: Four days across, text: "It takes four days to cross, if the fords allow", weight: 3, days: 4, people: [24000, 70000]}
        great: {name: A week across, text: It takes a week of bad roads to cross, days: 7, people: [60000, 120000]}
    terrain:
      label: Land
      rows:
        vale: {name: Barley vale, text: "barley country, ploughed to the last yard", weight: 4, looks: [fields, forest]}
        downs: {name: Sheep downs, text: "bare chalk downs, with a barrow on every skyline", weight: 3, looks: [hills, fields]}
        fells: {name: High fells, text: "all crag, scree and weather", weight: 3, looks: [mountains, hills]}
        wood: {name: Old forest, text: "oak forest, with the fields let into it like windows", weight: 3, looks: [forest, hills]}
        fen: {name: Fen, text: "fen, and is dry land only by agreement", weight: 2, looks: [marsh, forest]}
        waste: {name: Harried waste, text: moor and burnt villages from a war that nobody won, looks: [hills, ruins]}
    water:
      label: Water
      rows:
        coast: {name: Sea coast, text: A grey sea gnaws one side of it, weight: 2, looks: [coast]}
        mouth: {name: River and coast, text: Its river crawls out to sea over a bar full of wrecks, weight: 2, looks: [coast, river]}
        river: {name: River, text: A brown river floods it every Thaw, weight: 4, looks: [river]}
        tarn: {name: Tarn, text: At its heart is a tarn that has never been sounded, weight: 2, looks: [lake]}
        becks: {name: Becks only, text: None of its streams would float a boat, weight: 2, when: {terrain: [downs, fells, wood, waste]}}
    government:
      label: Government
      rows:
        barony: {name: Barony, text: A baron holds it by the sword and a doubtful charter, weight: 6, when: {size: [tiny, small]}}
        earldom: {name: Earldom, text: An earl rules it through a dozen quarrelsome knights, weight: 8, when: {size: [middling, great]}}
        abbey: {name: Temple lands, text: A temple owns every furrow, weight: 2}
        liberty: {name: Chartered liberty, text: The guilds bought its charter and run it like a shop, weight: 2}
        clans: {name: Clan moot, text: The clans shout it out at a moot each Shearing, weight: 4, when: {terrain: [fells, fen, wood, waste]}}
    law:
      label: Law
      rows:
        custom: {name: Old custom, text: and the law is whatever the oldest person remembers, weight: 4}
        gallows: {name: The gallows, text: and the gallows is kept in better repair than the bridge, weight: 3}
        fines: {name: Fines for everything, text: "and every crime has its price, posted at the gate", weight: 3}
        outlaws: {name: Outlaws, text: but after dark the roads belong to outlaws, weight: 2}
    wealth:
      label: Wealth
      rows:
        starving: {name: Starving, text: eat bark bread by Wolfmoon}
        poor: {name: Poor, text: see meat on feast days, weight: 4}
        modest: {name: Getting by, text: mostly own shoes, weight: 4}
        rich: {name: Fat, text: have chimneys and second helpings, weight: 2}
    arms:
      label: Arms
      rows:
        none: {name: None, text: has nobody under arms}
        levy: {name: Levy, text: can raise a levy with billhooks between harvests, weight: 5}
        bows: {name: Archers, text: makes every child practise the bow, weight: 3}
        knights: {name: Knights, text: keeps mailed knights behind stone walls, weight: 3}
        hired: {name: Free company, text: has a free company in its pay}
    others:
      label: Other peoples
      rows:
        few: {name: Few, text: "Goblin-kin pass through at harvest, and are counted out again", weight: 5}
        goblins: {name: Goblin-kin, text: Goblin-kin have their own street in every town, weight: 2}
        delvers: {name: Delvers, text: "Delvers hold everything below plough depth, by treaty", weight: 2}
        fey: {name: Fey, text: Certain groves are left to the fey and appear on no tax roll, weight: 2}
    trouble:
      label: Trouble
      rows:
        murrain: {name: Murrain, text: a murrain is working through the cattle}
        heir: {name: No heir, text: there is no heir and no shortage of cousins}
        wolves: {name: Wolves, text: the wolves have stopped being afraid of fire}
        tax: {name: A new tax, text: "there is a new tax on hearths, and people are bricking them up"}
        preacher: {name: A preacher, text: a barefoot preacher is asking who made the lords}
        barrow: {name: An opened barrow, text: somebody has opened a barrow from the inside}
        soldiers: {name: Unpaid soldiers, text: soldiers are drifting home unpaid}
        blight: {name: Black rye, text: "the rye has come up black, and those who eat it dance"}
        raiders: {name: Sea raiders, text: strange sails have been seen off the point, weight: 2, when: {water: [coast, mouth]}}
  goods:
    barley: {name: barley, weight: 4, when: {terrain: [vale, downs]}}
    wool: {name: wool, weight: 4, when: {terrain: [downs, fells, waste, vale]}}
    timber: {name: timber, weight: 4, when: {terrain: [wood]}}
    furs: {name: furs, weight: 2, when: {terrain: [wood, fells, waste, fen]}}
    iron: {name: iron, weight: 2, when: {terrain: [fells, wood]}}
    lead: {name: lead, weight: 2, when: {terrain: [fells]}}
    eels: {name: eels, weight: 4, when: {terrain: [fen]}}
    peat: {name: peat, weight: 2, when: {terrain: [fen, waste, fells]}}
    herring: {name: herring, weight: 3, when: {water: [coast, mouth]}}
    salt: {name: salt, weight: 2, when: {water: [coast, mouth]}}
    hides: {name: hides}
    cheese: {name: cheese}
    pots: {name: pottery}
  birthplace: vale
  sites:
    market: {name: Market town, weight: 4, birthplace: town, text: "One wide street, which fills with cattle on market day and with the consequences afterwards."}
    castle: {name: Castle town, weight: 2, birthplace: vale, text: "A keep on a mound, and a town that exists to do its laundry."}
    temple: {name: Temple town, weight: 2, birthplace: vale, text: "It lives on pilgrims, and sells each of them a tin badge."}
    cross: {name: Crossroads village, weight: 2, birthplace: vale, text: "An inn, a forge and a gibbet, where two bad roads meet."}
    ford: {name: Ford town, at: river, weight: 4, birthplace: vale, text: "Travellers wait here for the river to drop, and are never told when it has."}
    mills: {name: Mill town, at: river, weight: 2, birthplace: town, text: "The fulling hammers go day and night, so everyone here shouts."}
    haven: {name: Haven, at: coast, weight: 6, birthplace: coast, text: "Tarred huts and a crooked quay. Even the bread tastes of herring."}
    pans: {name: Salters' village, at: coast, weight: 2, birthplace: coast, text: "The salt pans smoke all year, and nothing here ever rots."}
    staithe: {name: Lakeside village, at: lake, weight: 6, birthplace: fens, text: "It stands half on piles over the tarn, and its people will not fish the middle."}
    mine: {name: Mining town, weight: 6, birthplace: hills, when: {terrain: [fells]}, text: "A street of grey hovels under a hill that is mostly holes."}
    fold: {name: Drovers' village, weight: 4, birthplace: hills, when: {terrain: [fells, downs, waste]}, text: "Stone pens for ten thousand sheep, and beds for about forty people."}
    assart: {name: Forest clearing, weight: 6, birthplace: forest, when: {terrain: [wood]}, text: "Charcoal burners and swineherds, who must cut the forest back each spring."}
    isle: {name: Fen island, weight: 6, birthplace: fens, when: {terrain: [fen]}, text: "A hump of clay at the end of a causeway that is under water twice a day."}
  ties:
    - {relation: vassal_of, weight: 3, when: {size: [tiny, small]}, note: Owes ten lances and a pair of white gloves.}
    - {relation: vassal_of, reverse: true, weight: 3, when: {size: [middling, great]}, note: Homage was done late and through the teeth.}
    - {relation: claims, weight: 2, note: Through a marriage that the other side says never happened.}
    - {relation: claims, reverse: true, weight: 2, note: The boundary stones walk a little every year.}
    - {relation: hostile_to, weight: 2, note: It began with a pig.}
    - {relation: hostile_to, weight: 2, note: A hostage died in their keeping.}
    - {relation: allied_with, weight: 2, note: Each fosters the other's children.}
    - {relation: allied_with, secret: true, note: They have already agreed how to divide a third party.}
    - {relation: trades_with, weight: 3, note: The drove road is kept open even in wartime.}
    - {relation: funds, secret: true, note: Pays them to raid somebody else.}
  description:
    - [{text: "This land is {terrain}."}]
    - [{text: "{water}."}]
    - [{text: "{size}."}]
    - [{text: "Its {population} people {wealth}, and pray first to {faith}."}, {text: "Its {population} people {wealth}."}, {text: "Its people {wealth}."}]
    - [{text: "{government}, {law}."}, {text: "{government}."}]
    - [{text: "It sends {exports} to market, and {arms}."}, {text: "It is known for {export}, and {arms}."}, {text: "It {arms}."}]
    - [{text: "{others}."}]
    - [{text: "This year {trouble}."}, {text: "Just now, {trouble}."}]
  oddities:
    few_at_court: {title: The lord's own god, when: {court_share: {max: 10}}, question: "The great hall prays to {court}, as only {court_share}% of the people do. What did that god do for the family?"}
    stray_export: {title: Goods from nowhere, when: {stray_exports: {min: 1}}, question: "It sends {stray_export} to market, and has none of its own. Whose is it?"}
    unguarded: {title: Fat and unfenced, when: {wealth: [rich], arms: [none, levy]}, question: "It is the richest land for miles, and {arms}. What are its neighbours afraid of?"}
    dear_swords: {title: Swords before bread, when: {wealth: [starving, poor], arms: [hired]}, question: "Its people {wealth}, yet it {arms}. What has the company been promised?"}
    dry_marra: {title: A sea god inland, when: {faith: [marra], water: [becks, tarn]}, question: "They pray to Marra Deepwater, days from any tide. What came up out of the ground here?"}
    bare_antlers: {title: A forest god without trees, when: {faith: [antlered], terrain: [vale, downs, waste]}, question: "They worship the Antlered One in open country. What happened to the forest?"}
    meek_skarn: {title: Peaceful plunderers, when: {faith: [skarn], arms: [none, levy]}, question: "They pray to Skarn the Red, and hardly own a sword. On whom are they waiting to be revenged?"}
    hungry_vale: {title: Famine amid plenty, when: {terrain: [vale, downs], wealth: [starving]}, question: "The fields are good, and the people eat bark. Where does the harvest go?"}
    rich_waste: {title: Fat on nothing, when: {terrain: [waste, fells, fen], wealth: [rich]}, question: "The land would not keep a goat, and its people {wealth}. What have they found?"}
    fen_knights: {title: Knights in the mire, when: {terrain: [fen], arms: [knights]}, question: "A mailed horseman would sink here. Why are so many kept?"}
    shy_knights: {title: Idle knights, when: {law: [outlaws], arms: [knights, hired]}, question: "It {arms}, and outlaws hold the roads. Who is sharing with whom?"}
    crowded: {title: Too many mouths, when: {terrain: [fells, waste], population: {min: 45000}}, question: "What do {population} people eat, in such a place?"}
    fen_delvers: {title: Delvers under water, when: {terrain: [fen], others: [delvers]}, question: "Any hole here fills in an hour. What are the delvers digging for?"}
  words:
    head: [Ash, Barrow, Black, Brack, Cold, Crow, Dun, Eel, Elder, Fern, Gall, Grim, Hart, Hazel, Holly, Kettle, Marl, Mickle, Nettle, Oak, Otter, Raven, Rush, Sallow, Stan, Thorn, Wether, Withy, Wolf, Yar]
    tail: [by, cote, den, garth, ham, holt, beck, field, stead, stow, thorpe, thwaite, ton, wick, worth]
    wet_tail: [ford, wath, bridge, weir]
    salt_tail: [hythe, mouth, ness, haven]
    place:
      - "{head}{tail}"
      - {when: {site: [ford, mills]}, words: ["{head}{wet_tail}"]}
      - {when: {site: [haven, pans]}, words: ["{head}{salt_tail}"]}
      - {when: {site: [staithe, isle]}, words: ["{head}mere", "{head}holm"]}
      - {when: {site: [market]}, words: ["Market {head}{tail}"]}
      - {when: {site: [castle]}, words: ["Castle {head}{tail}"]}
      - {when: {site: [cross]}, words: ["{head}{tail} Cross"]}
    realm:
      - {when: {government: [barony]}, words: ["Barony of {capital}"]}
      - {when: {government: [earldom]}, words: ["Earldom of {capital}"]}
      - {when: {government: [abbey]}, words: ["Soke of {capital}"]}
      - {when: {government: [liberty]}, words: ["Liberty of {capital}"]}
      - {when: {government: [clans]}, words: ["{head}dale", "{head}moor"]}
    forename:
      - {when: {sex: [female]}, words: ["{woman}"]}
      - {when: {sex: [male]}, words: ["{man}"]}
    surname: [Atwell, Crake, Dunnock, Gathercole, Hardcastle, Makepeace, Oxley, Pennyfather, Ruddock, Scathelock, Tarrant, Underhay, Wakelin, Catchpole, Frith, Longstaff, Mudge, Proudfoot, Shrike, Wagstaff]
    ruler:
      - {when: {government: [barony], sex: [female]}, words: ["Baroness {woman} de {house}"]}
      - {when: {government: [barony], sex: [male]}, words: ["Baron {man} de {house}"]}
      - {when: {government: [earldom], sex: [female]}, words: ["Countess {woman} de {house}"]}
      - {when: {government: [earldom], sex: [male]}, words: ["Earl {man} de {house}"]}
      - {when: {government: [abbey], sex: [female]}, words: ["Prioress {woman}"]}
      - {when: {government: [abbey], sex: [male]}, words: ["Prior {man}"]}
      - {when: {government: [liberty]}, words: ["Mayor {forename} {surname}"]}
      - {when: {government: [clans]}, words: ["Speaker {forename} {surname}"]}
    manner: [Hunts six days a week and judges on the seventh, Cannot read and has never been cheated, Lost a hand at a siege and tells it differently each time, Is nineteen and frightened, "Is devout, thrifty and without mercy", Laughs easily and forgets nothing, Has not left the upper chamber in three years, Works in the fields at harvest and expects guests to, Is ruled by a toothache, Keeps a goblin as chief counsellor]
    aim: [a stone bridge to be remembered by, a good match for a bad son, the mill that grandfather lost at dice, one winter without a funeral, a fair to rival Tarnmouth's, the head of a certain outlaw, to be forgiven by a sister, to die out of debt]
    ruler_story: ["{manner}. Wants {aim}."]
    ruler_secret: [Was changed in the cradle and has met the other one., Forged the charter., Let an elder brother drown., Has a wound that will not close and a year to live., Takes a third of what the outlaws steal., Hears other people's thoughts and wishes it would stop., Sold the seed corn., Goes masked to Mother Underleaf's rites.]
    sight: [Its bell was stolen from the next town and is rung at them., The well is good but has a name and must be greeted., A standing stone blocks the main street., The ale is famous and nobody asks what is in it., Every third house has been empty since the sweating year., Its geese are better watchmen than its watchmen., The stocks have a waiting list., A giant's thighbone holds up the tithe barn., They bury their dead standing up., The tannery can be smelt a league off., Its midsummer football match usually kills someone., A hermit lives on the gatehouse roof., No door here has a lock and no stranger is left alone., The smith is said to be the third of that name and the same man., Rooks hold court in the elms and people attend., A lamp is kept burning for someone who left sixty years ago.]
    habit: [has a thumb on every scale, is honest and has no friends, owes money to the miller, can be had for a ham, was an outlaw until it stopped paying, is deaf when it suits, knows where the last reeve is buried, wants someone to carry a letter, hangs first and counts after, is covering for a child, waters the ale and the evidence, has never been farther than the boundary stone]
    town_story: ["{sight} The reeve, {forename} {surname}, {habit}."]
