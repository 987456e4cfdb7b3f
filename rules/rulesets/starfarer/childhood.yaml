lifepath:
  steps:
    name:
      kind: text
      stage: Birth
      title: What is your name?
      help: Type one, or let the dice suggest one.
      suggestion: "{person}"
      story: Was given the name {choice}.

    homeworld:
      kind: pick
      table: homeworld
      offered: homeworlds
      stage: Homeworld
      title: Where were you born?
      help: Your world decides some of the skills that you can learn as a child.
      story: Was born on {choice}.
      then: [born]
    born: {kind: grant, records: {origins: {name: "{homeworld}", detail: Homeworld}}}

    attributes:
      kind: pick
      table: nature
      stage: Attributes
      title: What are you made of?
      help: An attribute of 7 or 8 is ordinary. At 9 it adds 1 to your rolls, and at 11 it adds 2.

    buy_attributes:
      kind: spend
      over: attributes
      budget: 60
      unit: points
      minimum: 3
      maximum: 12
      cost: amount + max(0, amount - 9)
      stage: Attributes
      title: Spread 60 points
      help: Each attribute takes 3 to 12, and every point above 9 costs double.
      story: Grew, and found out what came easily.

    upbringing:
      kind: pick
      table: upbringing
      stage: Upbringing
      title: How did you grow up?
      help: Your upbringing leaves its mark, and opens more skills.
      then: [raised]
    raised: {kind: grant, years: 12, records: {origins: {name: "{upbringing}", detail: Upbringing}}}

    background:
      kind: spend
      over: skills
      opened_by: [homeworld, upbringing]
      keys: [athletics, computers, drive, observe]
      budget: 8
      unit: ranks
      maximum: 3
      stage: Background
      title: What did you learn by 18?
      help: Spread 8 ranks, at most 3 in a skill. Rank 1 is a start, and rank 3 seldom fails.
      story: Picked up {choice}.
      then: [youth, come_of_age]
    youth: {kind: roll, label: Youth, table: youth}
    come_of_age: {kind: grant, years: 6}

  tag_skills:
    garden: [animals, biology, farming]
    ocean: [athletics, biology, pilot, seafaring]
    desert: [survival, geology, scrounge]
    frozen: [survival, first_aid, repair]
    hot: [survival, construction]
    airless: [zero_g, repair, operate]
    toxic: [chemistry, first_aid]
    high_gravity: [brawl, construction]
    low_gravity: [acrobatics, zero_g]
    crowded: [streetwise, persuade, languages]
    frontier: [firearms, survival, repair, track]
    high_tech: [electronics, communications, research, robotics]
    low_tech: [animals, blades, mechanics]
    starport: [trade, languages, pilot]
    lawless: [brawl, firearms, gamble]
    strict: [law, etiquette, deceive]

  tables:
    homeworld:
      halcyon:
        name: Halcyon
        description: Orchards, mild rain and a great many rules about hedges.
        tags: [garden, strict]
      tessaly_deep:
        name: Tessaly Deep
        description: One ocean, no land, and raft cities that follow the fish.
        tags: [ocean, frontier]
      cinder:
        name: Cinder
        description: Mining towns that sleep by day and settle their own quarrels.
        tags: [desert, hot, lawless]
      meridian:
        name: Meridian
        description: Nine billion people, and every one of them is ahead of you in the queue.
        tags: [crowded, high_tech, starport]
      pale:
        name: Pale
        description: A small moon, where children learn to check a seal before they learn to read.
        tags: [airless, low_gravity, frozen]
      anvil:
        name: Anvil
        description: Heavy, sulphurous and proud of its steam engines.
        tags: [high_gravity, toxic, low_tech]

    nature:
      rolled:
        name: Roll the dice
        description: Roll 3d4 for each attribute, and discover who you are.
        story: Grew, and found out what came easily.
        attributes:
          strength: 3d4
          coordination: 3d4
          agility: 3d4
          endurance: 3d4
          intelligence: 3d4
          charisma: 3d4
          luck: 3d4
          psi: 3d4
      bought:
        name: Spend 60 points
        description: Build the person that you already have in mind.
        weight: 0
        story: Took after the family in some ways, and in others not at all.
        then: [buy_attributes]

    upbringing:
      ship:
        name: Ship's child
        keywords: [spacer, navigator]
        description: Raised between ports, by the whole crew.
        story: Grew up aboard the {ship}, and could not sleep when the drive was off.
        edges: {shipboard: 1}
        traits: {careful: 1}
        money: 500
        opens: [zero_g, repair, pilot, astrogation, languages, trade]
      street:
        name: Street child
        keywords: [thief, smuggler, criminal, spy, orphan, rogue]
        description: Nobody was watching, so you learned to.
        story: Grew up in the service tunnels, with a gang for a family.
        edges: {cities: 1}
        traits: {sly: 1}
        opens: [streetwise, stealth, scrounge, brawl, deceive, security, acrobatics, sleight]
      homestead:
        name: Homesteader
        keywords: [farmer, scout, explorer, hunter, colonist]
        description: Two days from the nearest neighbour, with chores before dawn.
        story: Grew up on a homestead, where whatever broke stayed broken until one of the family fixed it.
        edges: {wilds: 1}
        traits: {stubborn: 1}
        money: 300
        opens: [farming, animals, survival, firearms, repair, first_aid]
      heir:
        name: Old money
        keywords: [noble, rich, diplomat, duellist, captain]
        description: Tutors, fencing lessons and a name to live up to.
        story: Grew up under the portraits of eleven ancestors, all of them disappointed.
        edges: {high_society: 1}
        traits: {ambitious: 1}
        money: 5000
        opens: [etiquette, blades, history, persuade, pilot, gamble, command]
      garrison:
        name: Garrison child
        keywords: [soldier, marine, mercenary, police]
        description: Seven schools, all behind the same fence.
        story: Grew up on one base after another, and could pack a life in ten minutes.
        edges: {officialdom: 1}
        traits: {loyal: 1}
        money: 800
        opens: [firearms, tactics, brawl, first_aid, communications, intimidate]
      cloister:
        name: Cloister ward
        keywords: [psion, psychic, telepath, monk, scholar]
        description: Left with an order that keeps silence and a very good library.
        story: Grew up in a cloister, among people who often answered before the question came.
        edges: {darkness: 1}
        traits: {calm: 1}
        money: 100
        opens: [empathy, foresight, history, research, languages, write]
      works:
        name: Company town
        keywords: [engineer, mechanic, miner, technician]
        description: The firm owned the house, the school and the air.
        story: Grew up to the sound of the shift siren, in a town with one employer.
        edges: {extremes: 1}
        traits: {honest: 1}
        money: 600
        opens: [mechanics, operate, construction, electronics, organize, demolitions]
      troupe:
        name: Travelling show
        keywords: [singer, actor, musician, dancer, performer]
        description: A new town every week, and sometimes a quick exit.
        story: Grew up in a travelling show, first as a prop and later with lines.
        edges: {underworld: 1}
        traits: {bold: 1}
        money: 200
        opens: [perform, acrobatics, disguise, animals, gamble, persuade]
      clinic:
        name: Clinic child
        keywords: [doctor, medic, nurse, surgeon, physician, healer]
        description: Homework in the waiting room, and holding things still when asked.
        story: Grew up over the clinic, and thought that every family discussed abscesses at dinner.
        edges: {cities: 1}
        traits: {kind: 1}
        money: 1200
        opens: [first_aid, medicine, biology, chemistry, empathy, organize]
      inn:
        name: Dockside inn
        keywords: [cook, chef, merchant, trader, steward, gambler]
        description: Everyone in the cluster came through, and most of them talked.
        story: Grew up under the tables of an inn at {port}, listening.
        edges: {underworld: 1}
        traits: {curious: 1}
        money: 700
        opens: [cook, trade, languages, gamble, persuade, streetwise]
      refugee:
        name: Refugee
        description: Home is a place that the adults argue about.
        story: Grew up in a transit camp that was meant to last six weeks.
        edges: {officialdom: 1}
        traits: {wary: 1}
        opens: [scrounge, languages, negotiate, law, cook, first_aid, politics]
      creche:
        name: Raised by machines
        keywords: [hacker, programmer, robot]
        description: The outpost's adults were always about to come back.
        story: Was brought up by a maintenance robot, and still says thank you to doors.
        edges: {vacuum: 1}
        traits: {honest: 1}
        money: 400
        opens: [robotics, electronics, mathematics, communications, security, art]

    youth:
      best_friend:
        name: A best friend
        story: Did everything with {person}, including the things that were never found out.
        records: {contacts: {name: "{person}", detail: "Your oldest friend, who still knows when you are lying."}}
      second_place:
        name: Second place
        story: Came second to {person} in everything, for six years running.
        records: {rivals: {name: "{person}", detail: "Beat you at school, and likes to bring it up."}}
      stowaway:
        name: Stowaway
        story: Stowed away on the {ship} at fourteen, and was sent home from three systems out.
        traits: {curious: 1}
      the_dare:
        name: The dare
        story: Climbed the beacon mast for a dare, and came down the quick way.
        traits: {bold: 1}
        records: {scars: {name: Crooked wrist, detail: From falling off the beacon mast.}}
      eldest:
        name: The eldest
        story: Raised three younger children while the adults were away on contract.
        traits: {kind: 1}
      growth:
        name: Hard work
        story: Spent every holiday hauling feed sacks for an aunt who paid in advice.
        attributes: {strength: 1}
      expelled:
        name: Expelled
        story: Was expelled for hitting a bully, and has never been sorry.
        traits: {hot_tempered: 1}
      the_dream:
        name: The dream
        story: Dreamed of the reservoir failing, and woke the street an hour before it did.
        attributes: {psi: 1}
      pet:
        name: A pet
        story: Raised something from an egg, and hid it until it was bigger than the shed.
        edges: {wilds: 1}
      pen_friend:
        name: A pen friend
        story: Wrote for years to {person}, four jumps away. They have never met.
        records: {contacts: {name: "{person}", detail: "Knows all your secrets, and not your face."}}
      lost_below:
        name: Lost
        story: Was lost for three days in the levels that are not on the map.
        edges: {darkness: 1}
      sickbed:
        name: A year in bed
        story: Spent a year in bed with ring fever, and read everything in the house twice.
        attributes: {intelligence: 1}
      joyride:
        name: The joyride
        story: Borrowed the skimmer of {person}, and returned most of it.
        records: {debts: {name: "{person}", detail: "One skimmer. It comes up at every family wedding."}}
      evacuated:
        name: Evacuated
        story: Was put on the last ship out, with a label round the neck.
        traits: {wary: 1}
      sibling:
        name: The one who left
        story: Watched {person} leave on the {ship}, promising to send for the rest.
        records: {contacts: {name: "{person}", detail: "Your older half-sibling, last heard of aboard the {ship}."}}
      took_blame:
        name: The blame
        story: Took the blame for a fire that {person} started.
        traits: {loyal: 1}
        records: {contacts: {name: "{person}", detail: "Respectable now, thanks to your silence."}}
      diver:
        name: The deep end
        story: Dived for tourists' coins in the reservoir, and learned to stay down longest.
        edges: {water: 1}
      first_love:
        name: First love
        story: Fell for {person} at sixteen, and was paid by the family to stop.
        money: 800
        records: {rivals: {name: "{person}", detail: "Found out what your price was."}}
      buried_door:
        name: The hollow hill
        story: Fell through a hillside into a room with chairs of the wrong shape.
        edges: {ruins: 1}
      mascot:
        name: The mascot
        story: Was the face of a breakfast cereal on two continents.
        money: 1000
