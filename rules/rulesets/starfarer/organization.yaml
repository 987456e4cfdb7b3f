organization:
  base_budget: 12
  budget_per_player: 2
  rating_costs: [1, 3, 6, 10, 15]

  kinds:
    news_agency:
      name: News agency
      description: "You get there first and tell everyone. Somebody always wishes that you had not."
    research_company:
      name: Research company
      description: "You are paid to find out what it is, ideally before it wakes."
    courier_service:
      name: Courier service
      description: "No signal outruns a ship, so whatever cannot wait travels with you."
    espionage_agency:
      name: Espionage agency
      description: "Officially you import machine parts. The parts are quite good."
    trivox_studio:
      name: TriVox studio
      description: "You shoot dramas on location, and the locations shoot back."
    mercenary_company:
      name: Mercenary company
      description: "You fight other people's wars, and read the contract twice."
    bioroid_bureau:
      name: Bioroid design bureau
      description: "You design living things to order, and answer for what they become."
    military_service:
      name: Military service
      description: "One ship, one flag, and orders written months ago by somebody far away."

  treasury:
    upkeep_per_point: 300
    patron_percent: 67
    member_wage: 200
    specialist_wage: 400
    point_price: 5000
    wealth:
      levels:
        - {name: Broke, worth: 0}
        - {name: Scraping by, worth: 300}
        - {name: Solvent, worth: 1250}
        - {name: Prosperous, worth: 5000}
        - {name: Rich, worth: 20000}
        - {name: Magnate, worth: 80000}
  areas:
    transport:
      name: Transport
      interests: [exploration, trade]
      skills: [pilot, astrogation, drives, drive]
      description: "Getting there, and getting away."
      assets:
        1: [{name: Ground crawler, kind: vehicle, stock: crawler, skills: [drive], description: "Six wheels, four bunks and a smell that never leaves."}]
        2: [{name: Orbital shuttle, kind: ship, stock: shuttle, skills: [pilot], description: "Takes eight people from any flat field to orbit."}]
        3: [{name: Jump courier, kind: ship, stock: courier, skills: [pilot, astrogation, drives], description: "A small starship: fast, cramped and yours."}]
        4: [{name: Armed freighter, kind: ship, stock: freighter, skills: [pilot, astrogation, drives, gunnery], description: "Holds for cargo, a bay for the shuttle and a turret for doubters."}]
        5: [{name: Frigate, kind: ship, stock: frigate, skills: [pilot, astrogation, drives, gunnery], description: "A warship with its own crew. Ports notice when it arrives."}]
    arms:
      name: Arms
      interests: [fights]
      skills: [firearms, gunnery, tactics, demolitions]
      description: "Weapons, armour and people who can use them."
      assets:
        1: [{name: Sidearm locker, kind: gear, skills: [firearms], description: "A pistol and a vest for everyone."}]
        2: [{name: Armoury, kind: gear, skills: [firearms, tactics], description: "Rifles, hard armour and a range to practise on."}]
        3: [{name: Heavy weapons, kind: gear, skills: [gunnery, demolitions], description: "Launchers, breaching charges and the permits for most of them."}]
        4: [{name: Security platoon, kind: specialist, stock: veteran, skills: [tactics], description: "Thirty veterans who will hold a position for you."}]
        5: [{name: Powered armour, kind: gear, skills: [firearms, tactics], description: "Six suits that walk through walls, with a drop pod each."}]
    intelligence:
      name: Intelligence
      interests: [intrigue, mystery]
      skills: [investigate, security, disguise, streetwise]
      description: "Knowing what others would rather you did not."
      assets:
        1: [{name: Dockside informants, kind: connection, skills: [streetwise, investigate], description: "A friend in every port who watches the arrivals board."}]
        2: [{name: Surveillance kit, kind: gear, skills: [investigate, security], description: "Bugs, trackers and drones the size of a moth."}]
        3: [{name: Cover identities, kind: gear, skills: [disguise], description: "Papers and histories that survive a second look."}]
        4: [{name: Listening post, kind: base, skills: [investigate, security], description: "A station that sifts a whole system's traffic."}]
        5: [{name: Highly placed source, kind: connection, skills: [investigate], description: "Somebody in the room where it is decided."}]
    medicine:
      name: Medicine
      interests: [fights, exploration]
      skills: [medicine, first_aid, biology]
      description: "Bringing people back in one piece."
      assets:
        1: [{name: Trauma kits, kind: gear, skills: [first_aid], description: "Sealant, splints and something for the pain."}]
        2: [{name: Sickbay, kind: base, description: "Two beds and a medic who has seen worse."}]
        3: [{name: Surgical theatre, kind: base, description: "A surgeon, and the tools to work in any gravity."}]
        4: [{name: Cold berths, kind: gear, skills: [medicine, first_aid], description: "They keep the dying no worse for as long as the power holds."}]
        5: [{name: Regrowth tanks, kind: gear, skills: [medicine, biology], description: "A new limb in a month, a new lung in a week."}]
    library:
      name: Library
      interests: [mystery, exploration]
      skills: [research, history, languages]
      description: "Charts, records and people who have read them."
      assets:
        1: [{name: Pilot's almanac, kind: gear, description: "Ports, laws and customs, only a few years out of date."}]
        2: [{name: Research desk, kind: specialist, description: "An archivist who answers by morning."}]
        3: [{name: Field laboratory, kind: gear, skills: [research, biology], description: "Assays and gene readers, packed in three crates."}]
        4: [{name: Survey archive, kind: base, description: "Raw logs from every expedition, the failed ones included."}]
        5: [{name: Ark memory core, kind: gear, description: "A mind that made the first crossing, and remembers some of it."}]
    workshops:
      name: Workshops
      interests: [trade, exploration]
      skills: [mechanics, electronics, repair]
      description: "Mending what broke and making what is missing."
      assets:
        1: [{name: Tool crib, kind: gear, description: "The right spanner, if somebody put it back."}]
        2: [{name: Machine shop, kind: base, description: "Rebuilds any vehicle, given time."}]
        3: [{name: Fabricator, kind: gear, description: "Prints most parts overnight from a sample."}]
        4: [{name: Prototype lab, kind: base, description: "Builds things that have no name yet."}]
        5: [{name: Orbital dock, kind: base, description: "Refits a starship with no questions from outsiders."}]
    staff:
      name: Staff
      interests: [trade]
      skills: [command, organize, logistics]
      description: "The people who keep things running while you are away."
      assets:
        1: [{name: Office manager, kind: specialist, description: "Pays the bills and knows where everyone is."}]
        2: [{name: Counsel on retainer, kind: specialist, skills: [law], description: "Answers calls from cells at any hour."}]
        3: [{name: Relief crew, kind: specialist, description: "Competent hands to mind the ship or the shop."}]
        4: [{name: Specialists on call, kind: specialist, description: "An expert in nearly anything, within the week."}]
        5: [{name: Branch offices, kind: base, description: "A desk, a safe and a local guide on a dozen worlds."}]
    headquarters:
      name: Headquarters
      interests: [trade, intrigue]
      skills: [construction, communications, operate]
      description: "Somewhere to come home to."
      assets:
        1: [{name: Rented rooms, kind: base, description: "Over a noodle bar, handy for the port."}]
        2: [{name: Warehouse, kind: base, description: "A landing pad, a stout door and room for secrets."}]
        3: [{name: Walled compound, kind: base, description: "Quarters for fifty, with its own power and water."}]
        4: [{name: Hidden refuge, kind: base, description: "A second base that is on no chart."}]
        5: [{name: Orbital station, kind: base, description: "Your own air, your own docks and your own law."}]
    influence:
      name: Influence
      interests: [intrigue]
      skills: [negotiate, politics, law, etiquette]
      description: "Doors that open at your name."
      assets:
        1: [{name: Good local name, kind: connection, description: "Shopkeepers give credit, and the police knock first."}]
        2: [{name: Guild licence, kind: connection, description: "Priority at the docks and a hearing in any dispute."}]
        3: [{name: Friends in the press, kind: connection, description: "Your side of the story runs first."}]
        4: [{name: A minister's ear, kind: connection, description: "One large favour a year, if you ask nicely."}]
        5: [{name: Diplomatic standing, kind: connection, description: "Sealed bags, safe conduct and a seat at the treaty table."}]
