organization:
  base_budget: 12
  budget_per_player: 2
  rating_costs: [1, 3, 6, 10, 15]
  modifier_step: 2

  kinds:
    family: {name: Family, description: "Some by blood and some found in ditches. Everyone eats from the one pot."}
    settlement: {name: Settlement, description: "A wall, a well and two hundred people who think that you have a plan."}
    salvage_company: {name: Salvage company, description: "You bring the old world up in pieces, and sell them before anyone looks down."}

  treasury:
    upkeep_per_point: 12
    patron_percent: 67
    member_wage: 8
    specialist_wage: 16
    point_price: 200
    wealth:
      levels:
        - {name: Starving, worth: 0}
        - {name: Scavenging, worth: 12}
        - {name: Getting by, worth: 50}
        - {name: Well stocked, worth: 200}
        - {name: Rich, worth: 800}
        - {name: Hoarding, worth: 3200}
  areas:
    stronghold:
      name: Stronghold
      interests: [fights]
      skills: [building, lookout]
      description: Somewhere to sleep with your boots off.
      assets:
        1: [{name: Dry cellar, kind: base, description: "One way in, and a bar for it."}]
        2: [{name: Filling station, kind: base, description: "Shutters, a roof to watch from and a pit to hide in."}]
        3: [{name: Container wall, kind: base, description: "Two high, around a hectare."}]
        4: [{name: Stadium, kind: base, description: "Crops on the pitch, and a town in the stands."}]
        5: [{name: Deep shelter, kind: base, description: "It has already survived the end of the world once."}]
    provisions:
      name: Provisions
      interests: [trade, exploration]
      skills: [farming, foraging, scavenging, cooking]
      description: Getting to spring.
      assets:
        1: [{name: Clean well, kind: base, description: "It does not glow, or talk."}]
        2: [{name: Goats and gardens, kind: base, description: "Enough, if nothing goes wrong."}]
        3: [{name: Grain silo, kind: base, description: "A year's bread, and neighbours who know it."}]
        4: [{name: Glasshouses, kind: base, description: "Ten thousand windscreens, and tomatoes in Longdark."}]
        5: [{name: Seed vault, kind: gear, description: "Everything that used to grow."}]
    workshop:
      name: Workshop
      interests: [trade]
      skills: [smithing, mechanics, gunsmithing]
      description: Making do, and making more.
      assets:
        1: [{name: Scrap heap, kind: gear, description: "The part is in there somewhere."}]
        2: [{name: Forge, kind: base, description: "Blades, nails and horseshoes."}]
        3: [{name: Powder mill, kind: base, description: "Built well away from everything else."}]
        4: [{name: Water-driven lathe, kind: gear, description: "Cartridges and spares, made new."}]
        5: [{name: Hidden power plant, kind: base, description: "Electric light, with the curtains drawn."}]
    magic:
      name: Magic
      interests: [mystery]
      skills: [warp_lore, ritual, god_lore]
      description: Living with the Warp.
      assets:
        1: [{name: Storm bell, kind: gear, description: "Rings itself an hour before a warp storm."}]
        2: [{name: Hedge witch, kind: specialist, stock: hired_mage, description: "Sweetens the water and knits small wounds."}]
        3: [{name: Veiled room, kind: base, description: "One place where any machine is safe to run."}]
        4: [{name: Enchanters' bench, kind: base, description: "Silver, amber and two people who know how."}]
        5: [{name: Standing veil, kind: base, description: "The gods believe that your valley is empty."}]
    transport:
      name: Transport
      interests: [exploration]
      skills: [driving, riding, boating, navigation]
      description: The roads are still there, mostly.
      assets:
        1: [{name: Mule and handcart, kind: vehicle, skills: [riding], description: "Slow, but it gets home."}]
        2: [{name: Wagons, kind: vehicle, skills: [driving], description: "Three pickup trucks, drawn by oxen."}]
        3: [{name: River barge, kind: ship, skills: [boating, navigation], description: "Forty tonnes and a swivel gun."}]
        4: [{name: Steam lorry, kind: vehicle, skills: [driving, navigation], description: "With a seat for the mage."}]
        5: [{name: Airship, kind: ship, skills: [navigation], description: "Uncomfortably close to the gods."}]
    arms:
      name: Arms
      interests: [fights]
      skills: [blades, bows, long_guns, tactics]
      description: Being more trouble than you are worth.
      assets:
        1: [{name: Spears and slings, kind: gear, description: "One for everyone over twelve."}]
        2: [{name: Night watch, kind: specialist, stock: militia, description: "Six crossbows and a goose."}]
        3: [{name: Musket company, kind: specialist, stock: militia, skills: [long_guns, tactics], description: "Twenty who will stand and reload."}]
        4: [{name: Cannon, kind: gear, description: "Two, cast from a statue of somebody."}]
        5: [{name: Sealed armoury, kind: gear, description: "Enough to win one battle before it is noticed."}]
    favour:
      name: Favour
      interests: [intrigue, trade]
      skills: [barter, charm, leadership]
      description: How you stand with the neighbours, above and around.
      assets:
        1: [{name: Wayside shrine, kind: base, description: "The offerings are gone by morning."}]
        2: [{name: Market truce, kind: connection, description: "Nobody draws steel at your gate on the full moon."}]
        3: [{name: Resident priest, kind: specialist, description: "Can usually tell what the thunder meant."}]
        4: [{name: League of towns, kind: connection, description: "Five walls that answer one beacon."}]
        5: [{name: A god's indulgence, kind: connection, description: "One machine of your choosing is never noticed."}]
