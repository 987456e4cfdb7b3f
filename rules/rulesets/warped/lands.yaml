# What has grown up in the ruins, 93 years after the Warp.
lands:
  faiths:
    mother: {name: The Antlered Mother, text: the Antlered Mother, weight: 4}
    thunder: {name: Old Thunder, text: Old Thunder, weight: 4}
    rust: {name: The Lady of Rust, text: the Lady of Rust, weight: 3}
    drowned: {name: The Drowned King, text: the Drowned King, weight: 2}
    crow: {name: The Nine-Eyed Crow, text: the Nine-Eyed Crow, weight: 2}
    ash: {name: Grandfather Ash, text: Grandfather Ash, weight: 3}
    nobody: {name: No god, text: no god at all}
  facts:
    size:
      label: Size
      rows:
        tiny: {name: A day across, text: a day's walk, weight: 3, days: 1, people: [1500, 6000]}
        small: {name: Three days across, text: three days' walk, weight: 4, days: 3, people: [5000, 20000]}
        middling: {name: Five days across, text: five days' walk, weight: 3, days: 5, people: [15000, 50000]}
        great: {name: Ten days across, text: ten days' walk, days: 10, people: [40000, 150000]}
    terrain:
      label: Land
      rows:
        sprawl: {name: Dead city, text: "dead city, with goats on the flyovers", weight: 3, looks: [ruins, forest]}
        prairie: {name: Prairie, text: "prairie, still ruled into squares by roads that go nowhere", weight: 3, looks: [fields, ruins]}
        wildwood: {name: Wildwood, text: forest that came up through the suburbs in a single night, weight: 3, looks: [forest, ruins]}
        glass: {name: Glass desert, text: "sand and green glass, which rings at dawn", weight: 2, looks: [desert, ruins]}
        drowned: {name: Drowned land, text: "swamp, with the tops of street lamps for channel markers", weight: 2, looks: [marsh, ruins]}
        peaks: {name: New mountains, text: mountains that are younger than some of the people, weight: 2, looks: [mountains, forest]}
    water:
      label: Water
      rows:
        coast: {name: New coast, text: The sea has come in to meet it, weight: 2, looks: [coast]}
        mouth: {name: River and coast, text: Its river reaches the sea between rows of rusted cranes, weight: 2, looks: [coast, river]}
        river: {name: River, text: Its river is safe to drink on most days, weight: 4, looks: [river]}
        crater: {name: Crater lake, text: A lake fills the place where a god first landed, weight: 2, looks: [lake]}
        pumps: {name: Wells only, text: Every drop is pumped by hand, weight: 3, when: {terrain: [sprawl, prairie, glass, peaks]}}
    government:
      label: Government
      rows:
        boss: {name: Road boss, text: "A road boss runs it, on tolls and fear", weight: 4}
        meeting: {name: Town meeting, text: "It is run by show of hands, at great length", weight: 3}
        oracle: {name: God's own, text: "A god rules it in person, through a hoarse interpreter", weight: 2}
        mages: {name: Circle of mages, text: Whoever can hold the most spells at once is in charge, weight: 2}
        remnant: {name: Old government, text: "It claims to be the lawful government, and has the forms to prove it", weight: 2}
    tech:
      label: Machines
      rows:
        taboo: {name: Forbidden, text: Anything with a gear in it is smashed at the border, weight: 2}
        forge: {name: Forge and plough, text: Its smiths go no further than beating car springs into ploughs, weight: 5}
        powder: {name: Flintlocks, text: "It makes flintlocks and presses, right up against the ceiling", weight: 4}
        engines: {name: Hidden engines, text: It runs a few engines at night under heavy wards, weight: 2}
        lights: {name: Electric light, text: Its streets have electric light}
    magic:
      label: Magic
      rows:
        dead: {name: Dead, text: spells gutter out within its bounds}
        feared: {name: Feared, text: mages must wear a bell, weight: 3}
        trade: {name: A trade, text: magic is a trade like plumbing, weight: 5}
        wild: {name: Wild, text: magic pools in the low ground after rain, weight: 2}
    people:
      label: Main people
      rows:
        human: {name: Humans, text: human, weight: 6}
        mixed: {name: All sorts, text: of every people that the Warp made, weight: 4}
        delver: {name: Delvers, text: Delvers, weight: 2}
        glimmer: {name: Glimmers, text: Glimmers}
        tor: {name: Tors, text: Tors}
        marsher: {name: Marshers, text: Marshers}
        brindle: {name: Brindles, text: Brindles}
    stores:
      label: Stores
      rows:
        empty: {name: Hungry, text: go hungry, weight: 2}
        thin: {name: Scraping by, text: scrape by, weight: 5}
        full: {name: Well fed, text: eat well, weight: 3}
    trouble:
      label: Trouble
      rows:
        signal: {name: A signal, text: a dead radio has begun reading out names}
        tollmen: {name: Tollmen, text: the Tollmen have doubled their price}
        shelter: {name: An opened shelter, text: a shelter has opened whose people think it is still the first week}
        herd: {name: Warped herds, text: the cattle have started to hold meetings}
        storm: {name: A standing storm, text: a storm has stood over one farm since Thaw}
        salvage: {name: Salvage running out, text: the last good ruin is nearly picked clean}
        godling: {name: A new god, text: something small in a culvert has been answering prayers}
        road: {name: A moving road, text: the old highway has shifted a mile to the east}
  goods:
    wire: {name: copper wire, weight: 3, when: {terrain: [sprawl, wildwood, drowned]}}
    books: {name: books, weight: 2, when: {terrain: [sprawl, glass]}}
    corn: {name: corn, weight: 4, when: {terrain: [prairie]}}
    mules: {name: mules, weight: 2, when: {terrain: [prairie, peaks, glass]}}
    timber: {name: timber, weight: 3, when: {terrain: [wildwood, peaks]}}
    glass: {name: warp glass, weight: 4, when: {terrain: [glass, peaks]}}
    rice: {name: rice, weight: 3, when: {terrain: [drowned]}}
    fish: {name: smoked fish, weight: 2, when: {water: [coast, mouth, river, crater]}}
    powder: {name: gunpowder, weight: 2, when: {tech: [powder, engines, lights]}}
    charms: {name: charms, weight: 2, when: {magic: [trade, wild]}}
    sandals: {name: tyre sandals}
    spirits: {name: moonshine}
    salt: {name: salt}
  birthplace: farm
  sites:
    mall: {name: Walled mall, weight: 3, birthplace: mall, text: "A town under one roof, with a shop for each family and maize in the car park."}
    ramps: {name: Interchange, weight: 3, birthplace: farm, text: "It lives on top of a motorway junction, and pulls up the ladders at night."}
    shelter: {name: Shelter, weight: 2, birthplace: shelter, text: "A steel door in a hillside, and a shanty town of those who trade with it."}
    shrine: {name: God's house, weight: 2, birthplace: temple, text: "It grew up around a stadium in which a god sometimes sleeps."}
    depot: {name: Caravan halt, weight: 3, birthplace: wagons, text: "A ring of dead lorries around a good well, full in summer and snowed in by Longdark."}
    toll: {name: Toll fort, weight: 2, birthplace: raiders, text: "A wall of crushed cars across the only road. The price depends on your boots."}
    airfield: {name: Airfield, birthplace: farm, text: "The best families live in the airliners, towards the front."}
    dam: {name: Dam town, at: river, weight: 5, birthplace: dam, text: "It is strung along the top of a dam, and everyone can tell you about the crack."}
    ferry: {name: Ferry, at: river, weight: 2, birthplace: wagons, text: "A cable ferry works between the stumps of the old bridge."}
    towers: {name: Drowned towers, at: coast, weight: 5, birthplace: towers, text: "Office blocks standing in the tide, joined by rope bridges."}
    hulk: {name: Beached ship, at: coast, weight: 2, birthplace: towers, text: "A container ship lies across the beach, and not every box has been opened."}
    rim: {name: Rim village, at: lake, weight: 5, birthplace: temple, text: "It looks down into the crater, and keeps a watch on the water day and night."}
  ties:
    - {relation: vassal_of, weight: 3, when: {size: [tiny, small]}, note: Pays a tenth of all salvage for protection.}
    - {relation: vassal_of, reverse: true, weight: 2, when: {size: [middling, great]}, note: Surrendered after one demonstration.}
    - {relation: claims, weight: 2, note: On the strength of a road atlas.}
    - {relation: claims, reverse: true, weight: 2, note: Their god says that it was promised.}
    - {relation: hostile_to, weight: 2, note: Somebody started a generator and let the other side take the blame.}
    - {relation: hostile_to, weight: 2, note: Over a sealed warehouse that neither has managed to open.}
    - {relation: allied_with, weight: 2, note: They share a chain of signal fires.}
    - {relation: trades_with, weight: 3, note: A mule train runs along the old railway each month.}
    - {relation: trades_with, secret: true, note: In machines that neither admits to owning.}
    - {relation: funds, secret: true, reverse: true, note: In return for first look at whatever is dug up.}
  description:
    - [{text: "It is {size} of {terrain}."}, {text: "It is all {terrain}."}]
    - [{text: "{water}."}]
    - [{text: "Its {population} people, mostly {people}, {stores} and look to {faith}."}, {text: "Its people are mostly {people}, and {stores}."}]
    - [{text: "{government}."}]
    - [{text: "{tech}, and {magic}."}, {text: "{tech}."}]
    - [{text: "Caravans come for {exports}, and bring {imports}."}, {text: "It pays for {imports} with {exports}."}]
    - [{text: "Word is that {trouble}."}, {text: "The news is that {trouble}."}]
  oddities:
    lights: {title: Above the ceiling, when: {tech: [lights]}, question: "It burns electric light in plain view. Why have the gods not noticed?"}
    dead_wards: {title: Wards without magic, when: {tech: [engines], magic: [dead]}, question: "No spell lasts here, so the wards on its engines cannot work. What is hiding them?"}
    dead_mages: {title: Mages without spells, when: {government: [mages], magic: [dead, feared]}, question: "Mages rule, though {magic}. How did that come about?"}
    godless_god: {title: A god ignored, when: {government: [oracle], faith: [nobody]}, question: "A god rules in person, and most people will not worship. Why does it put up with them?"}
    gods_engines: {title: Under the god's nose, when: {government: [oracle], tech: [engines, lights]}, question: "A god lives here, and so do working machines. What does it want them for?"}
    dry_marshers: {title: Marshers on dry land, when: {people: [marsher], water: [pumps]}, question: "Marshers sicken away from water, and every drop here is pumped. What keeps them?"}
    iron_glimmers: {title: Glimmers among girders, when: {people: [glimmer], terrain: [sprawl]}, question: "Iron burns a Glimmer, and this city is made of it. Why do they stay?"}
    hungry_tors: {title: Hungry giants, when: {people: [tor], stores: [empty, thin]}, question: "A Tor eats for three, and there is not enough for one. What else are they eating?"}
    sunlit_delvers: {title: Delvers in the glare, when: {people: [delver], terrain: [glass, prairie]}, question: "Delvers can hardly see by day, and there is no shade for miles. What drove them up?"}
    fat_desert: {title: Harvests from glass, when: {terrain: [glass], stores: [full]}, question: "Nothing grows here, and everyone eats well. What is on the plates?"}
    dry_king: {title: The Drowned King inland, when: {faith: [drowned], water: [pumps]}, question: "They worship the Drowned King, far from any shore. What has he told them is coming?"}
    few_at_court: {title: A private god, when: {court_share: {max: 10}}, question: "Those in charge look to {court}, as only {court_share}% of the people do. What was the deal?"}
    stray_export: {title: Goods from nowhere, when: {stray_exports: {min: 1}}, question: "It sells {stray_export}, and has no way to come by any. Who supplies it?"}
  words:
    sign: [Yield, No Vacancy, Merge, Dead Slow, Rest Area, Long Stay, Arrivals, Wrong Way, Low Gear, All Day Breakfast, Keep Left, Clearance, Drive Thru, Mind the Gap, Self Storage, Open Late, Hard Shoulder, Weighbridge, Lost Property, Final Notice]
    thing: [Pylon, Diesel, Gasket, Neon, Rebar, Asphalt, Cinder, Hubcap, Antenna, Tarmac, Copper, Piston, Chrome, Gravel, Kerosene, Static]
    spot: [Gap, Hollow, Halt, Stand, Rise, Cross, Rest, Lot, Yard, End]
    place: ["{sign}", "{thing} {spot}", "{thing} {spot}", "Saint {thing}", "Fort {thing}"]
    realm:
      - {when: {government: [boss]}, words: ["{capital} Turnpike", "The {thing} Mile"]}
      - {when: {government: [meeting]}, words: ["Free Towns of {capital}", "{capital} Co-op"]}
      - {when: {government: [oracle]}, words: ["Parish of {capital}", "Holy {capital}"]}
      - {when: {government: [mages]}, words: ["Circle of {capital}", "{capital} Faculty"]}
      - {when: {government: [remnant]}, words: ["{capital} County", "State of {capital}"]}
    local:
      - {when: {people: [human, mixed]}, words: ["{first} {last}", "{first} {last}"]}
      - {when: {people: [delver, mixed]}, words: ["{delver_name} of {deck}"]}
      - {when: {people: [glimmer, mixed]}, words: ["{glimmer_name} at {sky}"]}
      - {when: {people: [tor, mixed]}, words: ["{tor_name} {tor_byname}"]}
      - {when: {people: [marsher, mixed]}, words: ["{marsher_name} {water}"]}
      - {when: {people: [brindle, mixed]}, words: ["{brindle_name} {pack}"]}
    ruler:
      - {when: {government: [boss]}, words: ["Boss {local}"]}
      - {when: {government: [meeting]}, words: ["Chair {local}"]}
      - {when: {government: [oracle]}, words: ["Mouthpiece {local}"]}
      - {when: {government: [mages]}, words: ["Dean {local}"]}
      - {when: {government: [remnant]}, words: ["Acting Governor {local}"]}
    manner: [Wears a crossing guard's sash as regalia, Governs out of a book on managing hotels, Was struck by a god's glance and casts no shadow, Came in with a caravan and won the place at cards, Is old enough to have been told about aeroplanes by a passenger, Never sits with a back to the sky, Mends boots while giving judgement, Is kind until the third interruption]
    aim: [one working tractor, a map that stays true, to see the ocean floor give back a city, a school with a roof, the Tollmen broken, a god of their own, to find out who is still launching the weather balloons, a successor who can count]
    ruler_story: ["{manner}. Wants {aim}."]
    ruler_secret: [Takes orders from a computer in the cellar., Died two years ago and is being kept up as a spell., Has promised the same firstborn to two gods., Used to ride with the Tollmen and still gets a share., Holds the key to a missile and does not know what it opens., Is older than the Warp., Informs on the neighbours' machines to the gods., Knows that the water will fail in three years.]
    sight: [Its traffic lights still change and are obeyed., A fibreglass dinosaur is the oldest citizen., Bottle caps are legal tender here and nowhere else., The library is guarded better than the granary., Rain falls upward on one street., A vending machine is consulted as an oracle., Everyone is named after a brand of tinned food., The wall is made of refrigerators., A ghost bus stops at noon and some people get on., Its bees make something that is not honey., Films are acted from memory on Saturdays., One house is always on fire and never burns., The children share a language that no adult has learned., A satellite dish serves as the public bath., Compasses point at the mayor., Nobody will say what is under the tarpaulin.]
    habit: [keeps one cartridge for a gun that would be noticed, trades news for batteries, has a second shadow that takes notes, wants an escort and will not say where to, fines people for nostalgia, was left here by a god for safe keeping, is the only one who can read, sleeps on the town's seed corn, believes that help is still coming, pays well for keys of any kind]
    town_story: ["{sight} The warden, {local}, {habit}."]
