organization:
  base_budget: 12
  budget_per_player: 2
  rating_costs: [1, 3, 6, 10, 15]
  modifier_step: 5
  kinds:
    family: {name: Family, description: 'Blood, in-laws and servants who have been there longer than either. You
        hold a little, and mean to hand on more.'}
    free_company: {name: Free company, description: 'You fight for whoever pays, and spend the winters trying to
        collect.'}
    merchant_fellowship: {name: Merchant fellowship, description: 'You share the risk of the road under one seal,
        and count each other''s change.'}
  treasury:
    upkeep_per_point: 15
    patron_percent: 67
    member_wage: 12
    specialist_wage: 24
    point_price: 240
    wealth:
      levels:
        - {name: Beggared, worth: 0}
        - {name: Poor, worth: 15}
        - {name: Getting by, worth: 60}
        - {name: Comfortable, worth: 240}
        - {name: Rich, worth: 960}
        - {name: Lordly, worth: 3840}
  areas:
    land:
      name: Land
      interests: [trade]
      skills: [farming, beasts, forage]
      description: Fields, rents and the people who go with them.
      assets:
        1:
          - {name: A croft, kind: base, description: 'Four acres, a pig and a right to gather sticks.'}
        2:
          - {name: A farm, kind: base, description: Sixty acres and a plough team.}
        3:
          - {name: A mill, kind: base, description: Everyone for five miles must come to you.}
        4:
          - {name: A manor, kind: base, description: 'Thirty households, and a court to hear them in.'}
        5:
          - {name: A barony, kind: base, description: 'Six manors, a market and a gallows.'}
    stronghold:
      name: Stronghold
      interests: [fights]
      skills: [masonry, woodcraft]
      description: Somewhere to bar the door.
      assets:
        1:
          - {name: A rented loft, kind: base, description: 'Dry, with a second way out.'}
        2:
          - {name: A timber hall, kind: base, description: Twenty can sleep round its fire.}
        3:
          - {name: A moated house, kind: base, description: It will stop anything short of an army.}
        4:
          - {name: A stone tower, kind: base, description: 'Four floors, a well and a year''s grain.'}
        5:
          - {name: A castle, kind: base, description: The king would like to know why.}
    arms:
      name: Arms
      interests: [fights]
      skills: [sword, spear, bow, smithing]
      description: Iron, and people to wear it.
      assets:
        1:
          - {name: An arms chest, kind: gear, description: A spear and an iron cap for everyone.}
        2:
          - {name: Six retainers, kind: specialist, stock: gate_guard, description: 'Steady enough, if paid.'}
        3:
          - {name: An armourer, kind: specialist, skills: [smithing], description: Mail is mended overnight.}
        4:
          - {name: A company of archers, kind: specialist, stock: outlaw_archer, skills: [bow], description: Thirty bows and a sergeant.}
        5:
          - {name: A banner, kind: specialist, stock: robber_knight, description: Ten knights ride when you send for them.}
    carriage:
      name: Carriage
      interests: [exploration, trade]
      skills: [ride, seamanship, weather]
      description: Hooves, wheels and keels.
      assets:
        1:
          - {name: Two mules, kind: vehicle, skills: [ride], description: One of them bites.}
        2:
          - {name: A wagon, kind: vehicle, skills: [ride], description: 'With oxen, and a false floor.'}
        3:
          - {name: A stable, kind: base, skills: [ride], description: 'A riding horse each, and a groom.'}
        4:
          - {name: A river barge, kind: ship, skills: [seamanship, weather], description: 'Twenty tons, and a cabin.'}
        5:
          - {name: A cog, kind: ship, skills: [seamanship, weather], description: 'She can cross the sea, in summer.'}
    trade:
      name: Trade
      interests: [trade]
      skills: [haggle, law]
      description: Ways of making a penny breed.
      assets:
        1:
          - {name: A market stall, kind: base, description: You hear prices before they change.}
        2:
          - {name: A workshop, kind: base, description: Two journeymen and a guild mark.}
        3:
          - {name: A warehouse, kind: base, description: You can wait for a better year.}
        4:
          - {name: A toll charter, kind: connection, description: A bridge pays you while you sleep.}
        5:
          - {name: A counting house, kind: base, description: Your letter is as good as silver in three kingdoms.}
    favour:
      name: Favour
      interests: [intrigue]
      skills: [oratory, intrigue]
      description: Friends in halls and temples.
      assets:
        1:
          - {name: A friendly reeve, kind: connection, description: Small matters are not written down.}
        2:
          - {name: A priest's ear, kind: connection, description: 'Sanctuary, and a good word at the pulpit.'}
        3:
          - {name: A sheriff's debt, kind: connection, description: One charge a year goes astray.}
        4:
          - {name: A baron's table, kind: connection, description: You sit above the salt.}
        5:
          - {name: A voice at court, kind: connection, description: 'The king has heard of you, and kindly.'}
    learning:
      name: Learning
      interests: [mystery]
      skills: [script, physic, herblore, ritual]
      description: Books, cures and things better left alone.
      assets:
        1:
          - {name: A herb garden, kind: base, description: Remedies for the common ills.}
        2:
          - {name: A sickroom, kind: base, description: 'Clean straw, boiled water and a nurse.'}
        3:
          - {name: Twelve books, kind: gear, description: More than most abbeys have.}
        4:
          - {name: A resident scholar, kind: specialist, description: 'Reads any script, eventually.'}
        5:
          - {name: A locked library, kind: base, description: Spells can be learned here.}
    whispers:
      name: Whispers
      interests: [intrigue, mystery]
      skills: [stealth, locks, awareness]
      description: Knowing first.
      assets:
        1:
          - {name: An alehouse ear, kind: connection, description: 'The parish gossip, a day early.'}
        2:
          - {name: Pedlars, kind: connection, description: News from every market in the Marches.}
        3:
          - {name: A goblin warren, kind: connection, description: Messages pass under any wall.}
        4:
          - {name: A servant in the castle, kind: connection, description: Reads what is left on the table.}
        5:
          - {name: The chancellor's clerk, kind: connection, description: You see the writ before the sheriff does.}
