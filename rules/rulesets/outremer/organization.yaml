organization:
  base_budget: 12
  budget_per_player: 2
  rating_costs: [1, 3, 6, 10, 15]

  kinds:
    association:
      name: Association
      description: "Partners of several faiths, who take on what no single community can be seen to."
    knightly_order:
      name: Knightly order
      description: "A rule, a banner and a road to keep safe, on less money than was promised."
    caravan_house:
      name: Caravan house
      description: "You bring the goods through, whoever or whatever holds the wells this year."
    school:
      name: School
      description: "You gather books and pupils, and must now and then go and fetch one back."
    hospital:
      name: Hospital
      description: "You turn nobody away, including patients who set light to the bedding."
    chancery:
      name: Secret chancery
      description: A ruler pays you to hear of wars while they can still be prevented.

  treasury:
    upkeep_per_point: 30
    patron_percent: 67
    member_wage: 20
    specialist_wage: 40
    point_price: 500
    wealth:
      levels:
        - {name: Destitute, worth: 0}
        - {name: Poor, worth: 30}
        - {name: Modest, worth: 125}
        - {name: Prosperous, worth: 500}
        - {name: Rich, worth: 2000}
        - {name: Princely, worth: 8000}
  areas:
    seat:
      name: Seat
      interests: [trade, intrigue]
      skills: [building, accounts, command]
      description: Somewhere to bar the door.
      assets:
        1: [{name: Rooms over a bathhouse, kind: base, description: "Always warm, and full of gossip."}]
        2: [{name: Courtyard house, kind: base, description: "A fountain, a lemon tree and a second way out."}]
        3: [{name: Caravanserai, kind: base, description: "Forty rooms, and news from each of them."}]
        4: [{name: Border tower, kind: base, description: "With a cistern, and a disputed view."}]
        5: [{name: Castle, kind: base, description: Three rulers believe that you hold it for them.}]
    transport:
      name: Transport
      interests: [exploration, trade]
      skills: [ride, sail, navigate, animals]
      description: "Getting there, with the baggage."
      assets:
        1: [{name: String of mules, kind: vehicle, skills: [ride, animals], description: "Six, all named after creditors."}]
        2: [{name: Stable of horses, kind: vehicle, skills: [ride, animals], description: "A mount each, and remounts."}]
        3: [{name: Camel train, kind: vehicle, skills: [ride, navigate, animals], description: Sixty beasts and a guide who knows the wells.}]
        4: [{name: Coasting ship, kind: ship, skills: [sail, navigate], description: Acre to Cyprus in three days.}]
        5: [{name: Flying carpet, kind: vehicle, skills: [navigate], description: "On loan from a Marid, who has not said for how long."}]
    arms:
      name: Arms
      interests: [fights]
      skills: [swords, archery, firearms, tactics]
      description: People and steel for when talk fails.
      assets:
        1: [{name: Old doorkeeper, kind: specialist, stock: watchman, description: "Was a sergeant, and still is."}]
        2: [{name: Armoury, kind: gear, description: Mail and a good blade for every member.}]
        3: [{name: Mounted escort, kind: specialist, stock: horse_archer, description: Twelve riders.}]
        4: [{name: Company of shot, kind: specialist, stock: arquebusier, description: Fifty arquebuses from Acre.}]
        5: [{name: Siege train, kind: gear, skills: [firearms, tactics], description: "Four cannon, and the oxen to argue with."}]
    library:
      name: Library
      interests: [mystery, exploration]
      skills: [research, languages, scripture, history]
      description: What has been written down.
      assets:
        1: [{name: Chest of books, kind: gear, description: Somebody has annotated them rudely.}]
        2: [{name: Copyist, kind: specialist, description: "Can reproduce anything, given a night with it."}]
        3: [{name: Map room, kind: base, description: Includes towns that appear only some years.}]
        4: [{name: Observatory, kind: base, description: A brass quadrant taller than a camel.}]
        5: [{name: Locked gallery, kind: base, description: "Books thought lost, and some that should be."}]
    hidden_arts:
      name: Hidden arts
      interests: [mystery]
      skills: [unseen_lore, willpower, astronomy]
      description: Dealings with the unseen.
      assets:
        1: [{name: Warded threshold, kind: base, description: Nothing comes in unasked.}]
        2: [{name: Laboratory, kind: base, description: "Furnace, flasks and a new roof."}]
        3: [{name: Summoning floor, kind: base, description: "A prepared circle, inlaid in silver."}]
        4: [{name: Guardian golem, kind: specialist, stock: golem, description: It has the night shift.}]
        5: [{name: Treaty with an Ifrit, kind: connection, description: "One favour a year, each way."}]
    influence:
      name: Influence
      interests: [intrigue]
      skills: [etiquette, persuade, law]
      description: Who will receive you.
      assets:
        1: [{name: Friend at the gate, kind: connection, description: For arriving after dusk.}]
        2: [{name: Seat in the guild, kind: connection, description: A voice in the price of things.}]
        3: [{name: Letters from the elders, kind: connection, description: A welcome among each of the four faiths.}]
        4: [{name: Ear of a vizier, kind: connection, description: "A quarter of an hour, when you need it."}]
        5: [{name: Charter of free passage, kind: connection, description: "Sealed in Damascus, Acre and el Kuds alike."}]
    news:
      name: News
      interests: [intrigue, mystery]
      skills: [streetwise, disguise, observe]
      description: Knowing first.
      assets:
        1: [{name: Coffeehouse corner, kind: connection, description: The owner remembers who sat with whom.}]
        2: [{name: Pigeon loft, kind: base, description: Damascus by noon.}]
        3: [{name: Agents in the ports, kind: connection, description: "Every manifest, a day before the customs."}]
        4: [{name: Cipher office, kind: base, description: "Other people's letters, neatly resealed."}]
        5: [{name: Djinn correspondent, kind: specialist, stock: djinn, description: "Anywhere by morning, with embellishments."}]
    care:
      name: Care
      interests: [fights, exploration]
      skills: [medicine, herbs, first_aid]
      description: Mending people.
      assets:
        1: [{name: Medicine chest, kind: gear, description: Mostly labelled.}]
        2: [{name: Herb garden, kind: base, description: With one bed fenced off.}]
        3: [{name: Resident surgeon, kind: specialist, description: "Quick, and proud of it."}]
        4: [{name: Infirmary, kind: base, description: Twenty beds and a lute player.}]
        5: [{name: Healing spring, kind: base, description: It works best on those carried there by an enemy.}]
