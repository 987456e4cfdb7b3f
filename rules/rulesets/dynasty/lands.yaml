# Shires and small states in a country of mills, manors and matchlocks.
lands:
  faiths:
    established: {name: Established Church, text: keep to the Established Church, weight: 8}
    old: {name: Old Faith, text: hold to the Old Faith, weight: 4}
    chapel: {name: Chapel, text: go to Chapel, weight: 4}
    brethren: {name: Quiet Brethren, text: sit with the Quiet Brethren, weight: 2}
    doubters: {name: Freethinkers, text: lie in on Sundays}
  facts:
    size:
      label: Size
      rows:
        tiny: {name: A day across, text: a morning's ride, weight: 2, days: 1, people: [8000, 25000]}
        small: {name: Two days across, text: two days by carrier's cart, weight: 5, days: 2, people: [22000, 80000]}
        middling: {name: Four days across, text: four days by carrier's cart, weight: 3, days: 4, people: [70000, 220000]}
        great: {name: Six days across, text: six days by carrier's cart, days: 6, people: [200000, 500000]}
    terrain:
      label: Land
      rows:
        corn: {name: Corn country, text: "open corn country, with a spire in every direction", weight: 4, looks: [fields, forest]}
        wolds: {name: Wolds, text: "rolling sheepwalk, where the churches are too big for the villages", weight: 3, looks: [hills, fields]}
        weald: {name: Weald, text: a country of oak woods and deep clay lanes, weight: 3, looks: [forest, fields]}
        moors: {name: Moors, text: "high moorland, cut by a few green dales", weight: 2, looks: [mountains, hills]}
        levels: {name: Levels, text: "half-drained marsh, all sky and windmills", weight: 2, looks: [marsh, fields]}
    water:
      label: Water
      rows:
        coast: {name: Sea coast, text: from the hills to the sea, weight: 2, looks: [coast]}
        mouth: {name: Estuary, text: down a tidal river to the sea, weight: 3, looks: [coast, river]}
        river: {name: River, text: along a river busy with barges, weight: 4, looks: [river]}
        mere: {name: Mere, text: around a great mere, weight: 2, looks: [lake]}
        dry: {name: Brooks only, text: far from any water that would float a barge, weight: 2, when: {terrain: [corn, wolds, weald, moors]}}
    government:
      label: Government
      rows:
        shire: {name: Shire, text: A lord lieutenant and a bench of squires govern it, weight: 5}
        duchy: {name: Duchy, text: One ducal family has governed it for nine generations, weight: 3}
        see: {name: Palatinate, text: A bishop governs it as a prince, weight: 2, when: {court: [established, old]}}
        corporation: {name: Free corporation, text: Twelve aldermen govern it and elect one another, weight: 2}
    inheritance:
      label: Inheritance
      rows:
        eldest: {name: Eldest takes all, text: "The eldest takes everything, and the rest take to the road", weight: 5}
        shared: {name: Equal shares, text: "Land is shared among all the children, down to strips a yard wide", weight: 3}
        youngest: {name: Youngest takes all, text: The house goes to the youngest child, weight: 2}
        daughters: {name: Through daughters, text: Land passes from mother to daughter}
    wealth:
      label: Fortunes
      rows:
        ruined: {name: Ruined, text: has left it with grass in its market places}
        fading: {name: Fading, text: is not what it was, weight: 3}
        steady: {name: Steady, text: keeps it decently, weight: 5}
        booming: {name: Booming, text: is putting glass in every window, weight: 3}
    arms:
      label: Arms
      rows:
        none: {name: None, text: a constable with a stick, weight: 2}
        bands: {name: Trained bands, text: trained bands that drill near an inn, weight: 6}
        garrison: {name: Garrison, text: a garrison of matchlocks, weight: 2}
        forts: {name: New forts, text: a ring of new forts}
    schooling:
      label: Schooling
      rows:
        none: {name: Hardly any, text: hardly anyone can sign a name, weight: 3}
        grammar: {name: Grammar schools, text: each market town has its grammar school, weight: 5}
        university: {name: A university, text: it has a small and quarrelsome university}
        all: {name: Everyone reads, text: even the ploughboys read}
    trouble:
      label: Talk of the day
      rows:
        hedges: {name: Enclosure, text: "the new hedges, which are pulled up every night"}
        suit: {name: A lawsuit, text: a lawsuit now in its third generation}
        elopement: {name: An elopement, text: an heiress who has run off with a surveyor}
        plague: {name: Plague, text: two houses shut up with a cross on the door}
        bubble: {name: A speculation, text: shares in a voyage that is a year overdue}
        claimant: {name: A claimant, text: a sailor who says that he is the drowned heir}
        witch: {name: A witch-finder, text: a witch-finder who is paid by the head}
        canal: {name: A canal, text: "a canal, and whose meadow it shall cross"}
  goods:
    corn: {name: corn, weight: 3, when: {terrain: [corn, levels, wolds]}}
    cloth: {name: broadcloth, weight: 3, when: {terrain: [wolds, moors, weald]}}
    timber: {name: ship timber, weight: 3, when: {terrain: [weald]}}
    guns: {name: iron guns, weight: 2, when: {terrain: [weald, moors]}}
    coal: {name: coal, weight: 3, when: {terrain: [moors]}}
    cattle: {name: fat cattle, weight: 2, when: {terrain: [levels, moors, corn]}}
    cider: {name: cider, weight: 2, when: {terrain: [corn, weald]}}
    cod: {name: salt cod, weight: 3, when: {water: [coast, mouth]}}
    books: {name: books, when: {schooling: [grammar, university, all]}}
    lace: {name: lace}
    malt: {name: malt}
    gloves: {name: gloves}
  sites:
    market: {name: Market town, weight: 5, text: "A corn hall, a butter cross and eleven inns, all asleep six days in seven."}
    minster: {name: Minster town, weight: 2, text: "A great church with a small town attached, and no secrets in either."}
    estate: {name: Estate village, weight: 3, text: "It was moved half a mile to improve the view from the house."}
    looms: {name: Weaving town, weight: 3, text: "Every upper storey is one long window, with a loom behind it."}
    spa: {name: Spa, text: "People come for the waters, and leave engaged."}
    coach: {name: Post town, weight: 2, text: "It lives by changing horses, and hears all the news first."}
    mills: {name: Mill town, at: river, weight: 4, text: "Seven mills share one river, and their owners share a lawyer."}
    wharf: {name: River port, at: river, weight: 3, text: "The barges can get no higher, so everything is unloaded and taxed here."}
    port: {name: Seaport, at: coast, weight: 6, text: "Tall houses along a quay, each with a window that watches for one ship."}
    cove: {name: Fishing village, at: coast, weight: 2, text: "It lands very little fish, and is never short of brandy."}
    mere: {name: Mere town, at: lake, weight: 5, text: "Fowlers and reed cutters, who skate to church in winter."}
    pits: {name: Pit village, weight: 5, when: {terrain: [moors]}, text: "Black rows under a horse gin. The families are hired by the year, all together."}
  ties:
    - {relation: vassal_of, weight: 3, when: {size: [tiny, small]}, note: For a rent of one rose and the right to wardships.}
    - {relation: vassal_of, reverse: true, weight: 2, when: {size: [middling, great]}, note: It came with a bride.}
    - {relation: claims, weight: 2, note: Under a will whose last page is missing.}
    - {relation: claims, reverse: true, weight: 2, note: As security for a loan that was or was not repaid.}
    - {relation: hostile_to, weight: 2, note: A betrothal was broken at the church door.}
    - {relation: hostile_to, weight: 2, note: They took different sides in the late troubles.}
    - {relation: allied_with, weight: 3, note: The leading families have married each other for a century.}
    - {relation: trades_with, weight: 3, note: One spins what the other weaves.}
    - {relation: funds, secret: true, reverse: true, note: Holds the mortgage on nearly everything.}
  description:
    - [{text: "It is {terrain}."}]
    - [{text: "It stretches {water}, and is {size} from end to end."}, {text: "It is {size} from end to end."}]
    - - {when: {faith_share: {min: 60}}, text: "Most of its {population} people {faith}, and {schooling}."}
      - {when: {faith_share: {max: 59}}, text: "Its {population} people are much divided in religion, and {schooling}."}
    - [{text: "{government}, with the help of {arms}."}, {text: "{government}."}]
    - [{text: "{inheritance}."}]
    - [{text: "The trade in {export} {wealth}."}]
    - [{text: "At every dinner table the talk is of {trouble}."}, {text: "The county is divided over {trouble}."}]
  oddities:
    few_at_court: {title: A family apart, when: {court_share: {max: 12}}, question: "Those who govern {court}, like only {court_share}% of the people. Which ancestor chose that, and why?"}
    stray_export: {title: Goods from nowhere, when: {stray_exports: {min: 1}}, question: "It sells {stray_export}, and produces none. Which family knows the way of it?"}
    dear_forts: {title: Forts and no money, when: {wealth: [ruined, fading], arms: [forts]}, question: "Trade is failing, and it has built a ring of forts. Against whom?"}
    unlettered: {title: Rich and unlettered, when: {wealth: [booming], schooling: [none]}, question: "Fortunes are being made, and hardly anyone can write. Who keeps the books?"}
    lettered: {title: Scholars in rags, when: {wealth: [ruined, fading], schooling: [all, university]}, question: "There is no money, yet {schooling}. Who endowed it, and on what condition?"}
    whole_duchy: {title: An undivided house, when: {government: [duchy], inheritance: [shared]}, question: "Land is shared among all the children, yet the duchy has stayed whole for nine generations. What becomes of the others?"}
    empty_see: {title: A bishop without a flock, when: {government: [see], faith: [chapel, brethren, doubters]}, question: "A bishop rules, and most people {faith}. What does the bishop get instead of tithes?"}
    armed_brethren: {title: Quiet and armed, when: {faith: [brethren], arms: [garrison, forts]}, question: "The Brethren will not touch a weapon. Who mans {arms}?"}
    crowded_moor: {title: A crowded moor, when: {terrain: [moors], population: {min: 100000}}, question: "What brought {population} people to live on a moor?"}
    roadless: {title: Trade without transport, when: {water: [dry], wealth: [booming]}, question: "It has no port and no barges, and it is booming. What is so light and so dear?"}
    unwatched: {title: Nobody steals, when: {wealth: [booming], arms: [none]}, question: "There is money everywhere, and one constable. Why is nothing ever stolen?"}
    daughters_see: {title: Mothers and mitres, when: {inheritance: [daughters], government: [see, corporation]}, question: "Women own the land, and hold none of the offices. Who really decides?"}
  words:
    head: [Alder, Amber, Ash, Bram, Brook, Chad, Chil, Cran, Elm, Fair, Farn, Glad, Hather, Hart, Kings, Lang, Lark, Mar, Mel, Oak, Pen, Rother, Sax, Shep, Stour, Thorn, Wen, Whit, Wil, Wood]
    tail: [borough, bury, by, combe, don, field, ham, hurst, ley, stead, stoke, ton, well, wick, worth]
    rank: [Great, Little, Long, Nether, Upper, Maiden, Bishop's, King's]
    place:
      - "{head}{tail}"
      - {when: {site: [estate, looms, coach, pits]}, words: ["{rank} {head}{tail}"]}
      - {when: {site: [market]}, words: ["Chipping {head}{tail}", "Market {head}{tail}"]}
      - {when: {site: [minster]}, words: ["{head}minster"]}
      - {when: {site: [spa]}, words: ["{head}{tail} Wells"]}
      - {when: {site: [mills, wharf]}, words: ["{head}ford", "{head}bridge"]}
      - {when: {site: [port, cove]}, words: ["{head}mouth", "{head}haven"]}
    realm:
      - {when: {government: [shire]}, words: ["County of {capital}", "{head}shire"]}
      - {when: {government: [duchy]}, words: ["Duchy of {capital}"]}
      - {when: {government: [see]}, words: ["Palatinate of {capital}"]}
      - {when: {government: [corporation]}, words: ["Liberty of {capital}"]}
    local: ["{woman} {family}", "{man} {family}"]
    ruler:
      - {when: {government: [shire], sex: [female]}, words: ["Dame {woman} {family}"]}
      - {when: {government: [shire], sex: [male]}, words: ["Sir {man} {family}"]}
      - {when: {government: [duchy], sex: [female]}, words: ["Duchess {woman} {family}"]}
      - {when: {government: [duchy], sex: [male]}, words: ["Duke {man} {family}"]}
      - {when: {government: [see]}, words: ["Bishop {local}"]}
      - {when: {government: [corporation]}, words: ["Mayor {local}"]}
    manner: [Has outlived three spouses and kept the land of each, Is building a house that will never be finished, Knows everyone's grandmother and what she did, Came up from the counting house and is not allowed to forget it, Collects clocks and is always late, Has eleven children to place, Governs from a bed with the gout, Writes forty letters a day]
    aim: [a grandchild before winter, a title that will pass down, the marsh drained, an old verdict reversed, a pedigree that goes back far enough, to buy out a hated cousin, a portrait that flatters, to see the accounts balance once]
    ruler_story: ["{manner}. Wants {aim}."]
    ruler_secret: [Was born a month before the wedding and has the page from the register., Has a second family two towns away., Burned the true will., Has been bankrupt for six years., Hides a preacher of another church behind the panelling., Made the family fortune by wrecking., Is paying a former nurse for her silence., Means to leave everything to a servant.]
    sight: [Two families own it and use different sides of the street., Its church spire is twisted and there are three stories why., The almshouse is finer than the manor., Its hiring fair makes more marriages than the parson., Everyone has one of four surnames., The town clock was bought with a fine for adultery., A bequest gives every bride a spade., It burned down in living memory and somebody did well out of it., The bell-ringers are a power in the land., Its parish register has been trimmed with a razor., A flitch of bacon awaits any couple who have not quarrelled for a year., The schoolmaster has a telescope and enemies., Its maze has a resident., The same family has been sexton since the plague.]
    habit: [has a daughter to marry off, holds everybody's mortgage, is related to both sides of every case, takes apprentices and loses them, has a list of who was not at church, is looking for an heir, was a foundling and is still asking questions, never forgets a Christmas goose, is writing to the capital about you, sleeps through the sessions]
    town_story: ["{sight} The magistrate, {local}, {habit}."]
