organization:
  base_budget: 12
  budget_per_player: 2
  rating_costs: [1, 3, 6, 10, 15]

  kinds:
    family: {name: Family, description: "One name, one purse and several opinions. It was here before you, and must be here after."}
    trading_house: {name: Trading house, description: "Partners bound by ledgers, and wherever possible by marriage."}
    guild: {name: Guild, description: "You keep up the standard of the craft, and keep down the number of people who practise it."}

  treasury:
    upkeep_per_point: 3
    patron_percent: 67
    member_wage: 2
    specialist_wage: 4
    point_price: 60
    wealth:
      levels:
        - {name: Ruined, worth: 0}
        - {name: Poor, worth: 4}
        - {name: Respectable, worth: 15}
        - {name: Comfortable, worth: 60}
        - {name: Rich, worth: 240}
        - {name: Great, worth: 960}
  areas:
    land:
      name: Land
      interests: [trade]
      skills: [farming, animals, hunting]
      description: The only wealth that the neighbours respect.
      assets:
        1: [{name: Strip and common right, kind: base, description: "Beans, a pig and grazing for one cow."}]
        2: [{name: Freehold farm, kind: base, description: "Sixty acres that nobody can turn you off."}]
        3: [{name: Mill and meadows, kind: base, description: "The whole valley must bring its corn to you."}]
        4: [{name: Manor, kind: base, description: "A village of tenants, and a court to fine them in."}]
        5: [{name: Barony, kind: base, description: "A day's ride from edge to edge."}]
    seat:
      name: Seat
      interests: [intrigue]
      skills: [stewardship, carpentry]
      description: Where everyone comes home to quarrel.
      assets:
        1: [{name: Cottage, kind: base, description: "Two rooms and a loft."}]
        2: [{name: Town house, kind: base, description: "A shop below, and glass in the windows."}]
        3: [{name: Hall, kind: base, description: "Twelve hearths, and a hiding place behind one."}]
        4: [{name: Moated house, kind: base, description: "It could stand a short siege."}]
        5: [{name: Great house, kind: base, description: "Built for a royal visit, which may yet happen."}]
    trade:
      name: Trade
      interests: [trade, exploration]
      skills: [accounts, haggling]
      description: Money that moves.
      assets:
        1: [{name: Market stall, kind: base, description: "The dry corner, every Thursday."}]
        2: [{name: Workshop, kind: base, description: "Four apprentices and a mark that buyers know."}]
        3: [{name: Warehouse and barge, kind: base, description: "Buy at harvest, and sell in spring."}]
        4: [{name: Merchant ship, kind: ship, description: "Two voyages a year, God willing."}]
        5: [{name: Bank, kind: base, description: "The Crown owes you more than it can repay."}]
    standing:
      name: Standing
      interests: [intrigue]
      skills: [etiquette, oratory]
      description: What the name is worth.
      assets:
        1: [{name: Good name, kind: connection, description: "Credit at the chandler's."}]
        2: [{name: Parish office, kind: connection, description: "You keep the poor box and the keys."}]
        3: [{name: Coat of arms, kind: connection, description: "The heralds found you a crusader."}]
        4: [{name: Seat on the bench, kind: connection, description: "You try your neighbours' cases."}]
        5: [{name: Place at court, kind: connection, description: "A word with the sovereign, most mornings."}]
    household:
      name: Household
      interests: [fights]
      skills: [cooking, midwifery, command]
      description: People who wear your colours.
      assets:
        1: [{name: Old nurse, kind: specialist, description: "Raised you all, and is not impressed."}]
        2: [{name: Cook and groom, kind: specialist, description: "Hot dinners and a saddled horse."}]
        3: [{name: Steward, kind: specialist, description: "Things go on properly while you are away."}]
        4: [{name: Armed retainers, kind: specialist, stock: watchman, skills: [command], description: "A dozen, with their own horses."}]
        5: [{name: Trained band, kind: specialist, stock: musketeer, skills: [command], description: "A hundred pikes who muster at your word."}]
    learning:
      name: Learning
      interests: [mystery]
      skills: [letters, law, physic]
      description: A start for the next generation.
      assets:
        1: [{name: Hornbook and primer, kind: gear, description: "Every child learns to read."}]
        2: [{name: Deed chest, kind: gear, description: "Proof of everything that you own."}]
        3: [{name: Tutor, kind: specialist, description: "Taught hours, under your own roof."}]
        4: [{name: Library, kind: base, description: "Six hundred volumes, some of them forbidden."}]
        5: [{name: Endowed college, kind: base, description: "Its graduates remember who fed them."}]
    alliances:
      name: Alliances
      interests: [intrigue]
      skills: [courtship, genealogy, gossip]
      description: Who will come when you send.
      assets:
        1: [{name: Good neighbours, kind: connection, description: "Hands at harvest and buckets at a fire."}]
        2: [{name: Cousins in town, kind: connection, description: "A bed, and the news a week early."}]
        3: [{name: A fortunate marriage, kind: connection, description: "In-laws who cannot afford to see you fail."}]
        4: [{name: A bishop in the family, kind: connection, description: "Licences, livings and annulments."}]
        5: [{name: Royal blood, kind: connection, description: "Ninth in line, which is near enough to be watched."}]
