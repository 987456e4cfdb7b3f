organization:
  base_budget: 12
  budget_per_player: 2
  rating_costs: [1, 3, 6, 10, 15]

  kinds:
    family: {name: Family, description: "One name, one purse and several opinions. It was here before you, and must be here after."}
    trading_house: {name: Trading house, description: "Partners bound by ledgers, and wherever possible by marriage."}
    guild: {name: Guild, description: "You keep up the standard of the craft, and keep down the number of people who practise it."}

  areas:
    land:
      name: Land
      skills: [farming, animals, hunting]
      description: The only wealth that the neighbours respect.
      assets:
        1: [{name: Strip and common right, description: "Beans, a pig and grazing for one cow."}]
        2: [{name: Freehold farm, description: "Sixty acres that nobody can turn you off."}]
        3: [{name: Mill and meadows, description: "The whole valley must bring its corn to you."}]
        4: [{name: Manor, description: "A village of tenants, and a court to fine them in."}]
        5: [{name: Barony, description: "A day's ride from edge to edge."}]
    seat:
      name: Seat
      skills: [stewardship, carpentry]
      description: Where everyone comes home to quarrel.
      assets:
        1: [{name: Cottage, description: "Two rooms and a loft."}]
        2: [{name: Town house, description: "A shop below, and glass in the windows."}]
        3: [{name: Hall, description: "Twelve hearths, and a hiding place behind one."}]
        4: [{name: Moated house, description: "It could stand a short siege."}]
        5: [{name: Great house, description: "Built for a royal visit, which may yet happen."}]
    trade:
      name: Trade
      skills: [accounts, haggling]
      description: Money that moves.
      assets:
        1: [{name: Market stall, description: "The dry corner, every Thursday."}]
        2: [{name: Workshop, description: "Four apprentices and a mark that buyers know."}]
        3: [{name: Warehouse and barge, description: "Buy at harvest, and sell in spring."}]
        4: [{name: Merchant ship, description: "Two voyages a year, God willing."}]
        5: [{name: Bank, description: "The Crown owes you more than it can repay."}]
    standing:
      name: Standing
      skills: [etiquette, oratory]
      description: What the name is worth.
      assets:
        1: [{name: Good name, description: "Credit at the chandler's."}]
        2: [{name: Parish office, description: "You keep the poor box and the keys."}]
        3: [{name: Coat of arms, description: "The heralds found you a crusader."}]
        4: [{name: Seat on the bench, description: "You try your neighbours' cases."}]
        5: [{name: Place at court, description: "A word with the sovereign, most mornings."}]
    household:
      name: Household
      skills: [cooking, midwifery, command]
      description: People who wear your colours.
      assets:
        1: [{name: Old nurse, description: "Raised you all, and is not impressed."}]
        2: [{name: Cook and groom, description: "Hot dinners and a saddled horse."}]
        3: [{name: Steward, description: "Things go on properly while you are away."}]
        4: [{name: Armed retainers, description: "A dozen, with their own horses."}]
        5: [{name: Trained band, description: "A hundred pikes who muster at your word."}]
    learning:
      name: Learning
      skills: [letters, law, physic]
      description: A start for the next generation.
      assets:
        1: [{name: Hornbook and primer, description: "Every child learns to read."}]
        2: [{name: Deed chest, description: "Proof of everything that you own."}]
        3: [{name: Tutor, description: "Taught hours, under your own roof."}]
        4: [{name: Library, description: "Six hundred volumes, some of them forbidden."}]
        5: [{name: Endowed college, description: "Its graduates remember who fed them."}]
    alliances:
      name: Alliances
      skills: [courtship, genealogy, gossip]
      description: Who will come when you send.
      assets:
        1: [{name: Good neighbours, description: "Hands at harvest and buckets at a fire."}]
        2: [{name: Cousins in town, description: "A bed, and the news a week early."}]
        3: [{name: A fortunate marriage, description: "In-laws who cannot afford to see you fail."}]
        4: [{name: A bishop in the family, description: "Licences, livings and annulments."}]
        5: [{name: Royal blood, description: "Ninth in line, which is near enough to be watched."}]
