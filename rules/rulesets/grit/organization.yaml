organization:
  base_budget: 12
  budget_per_player: 2
  rating_costs: [1, 3, 6, 10, 15]
  kinds:
    family: {name: Family, description: 'Blood, in-laws and servants who have been there longer than either. You
        hold a little, and mean to hand on more.'}
    free_company: {name: Free company, description: 'You fight for whoever pays, and spend the winters trying to
        collect.'}
    merchant_fellowship: {name: Merchant fellowship, description: 'You share the risk of the road under one seal,
        and count each other''s change.'}
  areas:
    land:
      name: Land
      skills: [farming, beasts, forage]
      description: Fields, rents and the people who go with them.
      assets:
        1:
          - {name: A croft, description: 'Four acres, a pig and a right to gather sticks.'}
        2:
          - {name: A farm, description: Sixty acres and a plough team.}
        3:
          - {name: A mill, description: Everyone for five miles must come to you.}
        4:
          - {name: A manor, description: 'Thirty households, and a court to hear them in.'}
        5:
          - {name: A barony, description: 'Six manors, a market and a gallows.'}
    stronghold:
      name: Stronghold
      skills: [masonry, woodcraft]
      description: Somewhere to bar the door.
      assets:
        1:
          - {name: A rented loft, description: 'Dry, with a second way out.'}
        2:
          - {name: A timber hall, description: Twenty can sleep round its fire.}
        3:
          - {name: A moated house, description: It will stop anything short of an army.}
        4:
          - {name: A stone tower, description: 'Four floors, a well and a year''s grain.'}
        5:
          - {name: A castle, description: The king would like to know why.}
    arms:
      name: Arms
      skills: [sword, spear, bow, smithing]
      description: Iron, and people to wear it.
      assets:
        1:
          - {name: An arms chest, description: A spear and an iron cap for everyone.}
        2:
          - {name: Six retainers, description: 'Steady enough, if paid.'}
        3:
          - {name: An armourer, description: Mail is mended overnight.}
        4:
          - {name: A company of archers, description: Thirty bows and a sergeant.}
        5:
          - {name: A banner, description: Ten knights ride when you send for them.}
    carriage:
      name: Carriage
      skills: [ride, seamanship, weather]
      description: Hooves, wheels and keels.
      assets:
        1:
          - {name: Two mules, description: One of them bites.}
        2:
          - {name: A wagon, description: 'With oxen, and a false floor.'}
        3:
          - {name: A stable, description: 'A riding horse each, and a groom.'}
        4:
          - {name: A river barge, description: 'Twenty tons, and a cabin.'}
        5:
          - {name: A cog, description: 'She can cross the sea, in summer.'}
    trade:
      name: Trade
      skills: [haggle, law]
      description: Ways of making a penny breed.
      assets:
        1:
          - {name: A market stall, description: You hear prices before they change.}
        2:
          - {name: A workshop, description: Two journeymen and a guild mark.}
        3:
          - {name: A warehouse, description: You can wait for a better year.}
        4:
          - {name: A toll charter, description: A bridge pays you while you sleep.}
        5:
          - {name: A counting house, description: Your letter is as good as silver in three kingdoms.}
    favour:
      name: Favour
      skills: [oratory, intrigue]
      description: Friends in halls and temples.
      assets:
        1:
          - {name: A friendly reeve, description: Small matters are not written down.}
        2:
          - {name: A priest's ear, description: 'Sanctuary, and a good word at the pulpit.'}
        3:
          - {name: A sheriff's debt, description: One charge a year goes astray.}
        4:
          - {name: A baron's table, description: You sit above the salt.}
        5:
          - {name: A voice at court, description: 'The king has heard of you, and kindly.'}
    learning:
      name: Learning
      skills: [script, physic, herblore, ritual]
      description: Books, cures and things better left alone.
      assets:
        1:
          - {name: A herb garden, description: Remedies for the common ills.}
        2:
          - {name: A sickroom, description: 'Clean straw, boiled water and a nurse.'}
        3:
          - {name: Twelve books, description: More than most abbeys have.}
        4:
          - {name: A resident scholar, description: 'Reads any script, eventually.'}
        5:
          - {name: A locked library, description: Spells can be learned here.}
    whispers:
      name: Whispers
      skills: [stealth, locks, awareness]
      description: Knowing first.
      assets:
        1:
          - {name: An alehouse ear, description: 'The parish gossip, a day early.'}
        2:
          - {name: Pedlars, description: News from every market in the Marches.}
        3:
          - {name: A goblin warren, description: Messages pass under any wall.}
        4:
          - {name: A servant in the castle, description: Reads what is left on the table.}
        5:
          - {name: The chancellor's clerk, description: You see the writ before the sheriff does.}
