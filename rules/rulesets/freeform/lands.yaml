# Plain tables, to suit any game with kings and roads.
lands:
  faiths:
    temple: {name: The Temple, text: the Temple, weight: 4}
    old: {name: Old Gods, text: the Old Gods, weight: 3}
    ancestors: {name: Ancestors, text: their ancestors, weight: 2}
    sun: {name: The Sun, text: the Sun, weight: 2}
    prophet: {name: New Prophet, text: a new prophet}
  facts:
    size:
      label: Size
      rows:
        small: {name: Two days across, text: a small, weight: 3, days: 2, people: [10000, 60000]}
        middling: {name: Five days across, text: a middling, weight: 3, days: 5, people: [60000, 400000]}
        great: {name: Twelve days across, text: a great, days: 12, people: [400000, 2000000]}
    terrain:
      label: Land
      rows:
        plain: {name: Farmland, text: farms and hedges, weight: 3, looks: [fields, forest]}
        hills: {name: Hills, text: green hills, weight: 2, looks: [hills, forest]}
        peaks: {name: Mountains, text: peaks and passes, weight: 2, looks: [mountains, forest]}
        forest: {name: Forest, text: deep forest, weight: 2, looks: [forest, hills]}
        marsh: {name: Marsh, text: marsh and mist, looks: [marsh, forest]}
        desert: {name: Desert, text: dunes and old ruins, looks: [desert, ruins]}
    water:
      label: Water
      rows:
        coast: {name: Sea coast, text: beside the sea, weight: 2, looks: [coast]}
        mouth: {name: River and coast, text: at the mouth of a river, weight: 2, looks: [coast, river]}
        river: {name: River, text: along a river, weight: 3, looks: [river]}
        lake: {name: Lake, text: around a lake, weight: 2, looks: [lake]}
        wells: {name: Wells only, text: far from open water, when: {terrain: [plain, hills, peaks, desert]}}
    government:
      label: Government
      rows:
        crown: {name: Monarchy, text: An old royal house rules it, weight: 4}
        council: {name: Republic, text: An elected council rules it, weight: 2}
        priests: {name: Theocracy, text: Its priests rule it}
        warlord: {name: Warlord, text: A general seized it and has not let go}
    wealth:
      label: Wealth
      rows:
        poor: {name: Poor, text: poor, weight: 2}
        modest: {name: Modest, text: neither rich nor poor, weight: 3}
        rich: {name: Rich, text: rich, weight: 2}
    arms:
      label: Arms
      rows:
        none: {name: No army, text: no army}
        militia: {name: Militia, text: a militia, weight: 4}
        army: {name: Standing army, text: a standing army, weight: 3}
        fleet: {name: A fleet, text: a war fleet}
    trouble:
      label: Trouble
      rows:
        succession: {name: Succession, text: a disputed succession}
        bandits: {name: Bandits, text: bandits on the high road}
        harvest: {name: Failed harvest, text: a second failed harvest}
        beast: {name: A beast, text: something that takes cattle and leaves no tracks}
        revolt: {name: Revolt, text: a province that has stopped paying its taxes}
        omen: {name: An omen, text: a new star that nobody can explain}
  goods:
    grain: {name: grain, weight: 3, when: {terrain: [plain, hills, marsh]}}
    wine: {name: wine, weight: 2, when: {terrain: [plain, hills]}}
    timber: {name: timber, weight: 3, when: {terrain: [forest, peaks]}}
    silver: {name: silver, weight: 2, when: {terrain: [peaks, hills, desert]}}
    spices: {name: spices, weight: 2, when: {terrain: [desert, forest, marsh]}}
    fish: {name: fish, weight: 2, when: {water: [coast, mouth, river, lake]}}
    cloth: {name: cloth}
    tools: {name: tools}
    salt: {name: salt}
  sites:
    market: {name: Market town, weight: 3, text: "A market town, where the roads of the district meet."}
    fort: {name: Fortress, weight: 2, text: "A fortress, with a town sheltering under its walls."}
    shrine: {name: Holy place, text: "A town of shrines, hostels and souvenir sellers."}
    college: {name: College town, text: "A town of scholars, and of people who rent them rooms."}
    village: {name: Village, weight: 2, text: "A quiet place with one inn, where strangers are news."}
    mine: {name: Mining town, weight: 3, when: {terrain: [peaks, hills, desert]}, text: "A rough town that will last as long as the seam does."}
    bridge: {name: Bridge town, at: river, weight: 4, text: "It guards the river crossing, and lives on the toll."}
    port: {name: Port, at: coast, weight: 5, text: "A busy port, where anything can be bought after dark."}
    shore: {name: Lake town, at: lake, weight: 5, text: "A town of boats and jetties, often lost in mist."}
  ties:
    - {relation: vassal_of, when: {size: [small]}, note: Pays tribute every autumn.}
    - {relation: vassal_of, reverse: true, when: {size: [middling, great]}, note: Conquered within living memory.}
    - {relation: claims, note: By an old marriage.}
    - {relation: claims, reverse: true, note: The two were once one realm.}
    - {relation: hostile_to, weight: 2, note: Raids cross the border every summer.}
    - {relation: allied_with, weight: 2, note: Against a common enemy.}
    - {relation: allied_with, secret: true, note: The treaty is known to six people.}
    - {relation: trades_with, weight: 2, note: Neither could get through a winter alone.}
  description:
    - [{text: "It is {size} realm of {terrain}, {water}."}, {text: "It is a realm of {terrain}."}]
    - [{text: "Its {population} people look chiefly to {faith}."}]
    - [{text: "{government}, and it keeps {arms}."}, {text: "{government}."}]
    - [{text: "It is {wealth}, and sells {exports} to buy {imports}."}, {text: "It is {wealth}."}]
    - [{text: "Its present trouble is {trouble}."}]
  oddities:
    few_at_court: {title: A court apart, when: {court_share: {max: 12}}, question: "Its rulers look to {court}, as only {court_share}% of the people do. How do they keep their place?"}
    stray_export: {title: Goods from nowhere, when: {stray_exports: {min: 1}}, question: "It sells {stray_export}, which this land cannot yield. Where does it get any?"}
    unguarded: {title: Unguarded riches, when: {wealth: [rich], arms: [none, militia]}, question: "It is rich, and keeps {arms}. Why has nobody taken it?"}
    dear_army: {title: An army beyond its means, when: {wealth: [poor], arms: [army, fleet]}, question: "It is poor, and keeps {arms}. Who pays?"}
    dry_fleet: {title: A fleet with no sea, when: {arms: [fleet], water: [wells, lake]}, question: "It keeps a war fleet, and has no way to the sea. What is the fleet for?"}
    lone_general: {title: A general alone, when: {government: [warlord], arms: [none, militia]}, question: "A general holds it with {arms}. What is everyone afraid of?"}
    crowded: {title: Too many mouths, when: {terrain: [desert, peaks, marsh], population: {min: 250000}}, question: "How do {population} people live among {terrain}?"}
  words:
    head: [Al, Bel, Cor, Dar, El, Fen, Gal, Hal, Is, Kar, Lor, Mar, Nor, Or, Pel, Ros, Sel, Tor, Val, Wen]
    tail: [adon, amar, avia, enna, eth, holm, ica, idor, mere, mont, ora, ovar, stan, wick]
    place: ["{head}{tail}"]
    realm:
      - {when: {government: [crown]}, words: ["Kingdom of {capital}"]}
      - {when: {government: [council]}, words: ["Republic of {capital}"]}
      - {when: {government: [priests]}, words: ["Holy {capital}"]}
      - {when: {government: [warlord]}, words: ["March of {capital}"]}
    local:
      - {when: {sex: [female]}, words: [Adela, Brisa, Corinna, Edda, Ilse, Maren, Neve, Oriane, Sunniva, Thea]}
      - {when: {sex: [male]}, words: [Anselm, Bram, Casimir, Doran, Emeric, Joren, Leof, Matthis, Osric, Tavin]}
    ruler:
      - {when: {government: [crown], sex: [female]}, words: ["Queen {local}"]}
      - {when: {government: [crown], sex: [male]}, words: ["King {local}"]}
      - {when: {government: [council]}, words: ["Chancellor {local}"]}
      - {when: {government: [priests]}, words: ["Hierarch {local}"]}
      - {when: {government: [warlord]}, words: ["Marshal {local}"]}
    manner: [Just and very tired, Charming and never on time, Young and eager for glory, Trusts nobody but an old nurse, Would rather be gardening, Remembers every slight]
    aim: [a lasting peace, a lost province, an heir, a monument, a full treasury, a way to step down]
    ruler_story: ["{manner}. Wants {aim}."]
    ruler_secret: [Is an impostor., Is deep in debt to a neighbour., Had the last ruler killed., Is dying., Follows a forbidden faith., Is being blackmailed by a servant.]
    sight: [Its walls are far too big for it., A tower in the square has no door., Its yearly fair draws thieves from three realms., Tunnels run under every street., Its people never speak of last winter., A famous sword hangs in the inn., Bells are forbidden here., It has two of everything because of an old quarrel., The statue in the square faces a new way each spring., Its bread is worth the journey.]
    habit: [needs a quiet favour, takes bribes and gives receipts, distrusts outsiders, was once an adventurer, is out of depth and knows it, reports to a foreign power, is loved by everyone, has not been seen for a week]
    town_story: ["{sight} The mayor, {local}, {habit}."]
