organization:
  founding:
    suggestions:
      purpose:
        - {text: "Win the small wars before they become large ones", interests: [fights]}
        - {text: "Find out who really runs the colonies", interests: [intrigue, mystery]}
        - {text: "Chart what lies past the last beacon", interests: [exploration]}
        - {text: "Get rich on routes that nobody else will fly", interests: [trade, exploration]}
        - {text: "Learn why the lost colonies fell silent", interests: [mystery, exploration]}
      patron:
        - {text: "An admiral who needs things done unofficially", interests: [fights, intrigue]}
        - {text: "A shipping magnate with one rival too many", interests: [trade, intrigue]}
        - {text: "The Survey Institute, when its grant comes through", interests: [exploration]}
        - {text: "A numbered account that has never missed a payment", interests: [mystery]}
      headquarters:
        - {text: "A decommissioned fort on a contested moon", interests: [fights]}
        - {text: "Two floors of an embassy that is not ours", interests: [intrigue]}
        - {text: "The last fuel stop before the charts end", interests: [exploration, trade]}
        - {text: "A derelict that we found with its lights on", interests: [mystery]}
      reputation:
        - {text: "We finish what other people start", interests: [fights]}
        - {text: "We were never there", interests: [intrigue]}
        - {text: "On time, intact and no questions", interests: [trade]}
        - {text: "We come back from places that others do not", interests: [exploration, mystery]}

    burdens:
      mortgage:
        name: A mortgage on everything
        kind: obligation
        points: 2
        description: "The bank owns the hull, the desks and the name."
        hook: "The bank sends an auditor to travel with them, and she is looking for something other than money."
      distress_calls:
        name: Sworn to answer distress calls
        kind: obligation
        points: 1
        description: "It is a condition of the licence."
        hook: "A call comes from a ship that was broken up for scrap nine years ago."
      reserve_commission:
        name: A reserve commission
        kind: obligation
        points: 3
        description: "The navy may call you up at a day's notice."
        hook: "The call comes, and the target is their best client."
      customs_inspector:
        name: A customs inspector
        kind: enemy
        points: 1
        description: "You made him look foolish once."
        hook: "He finally finds contraband in their hold, and they did not put it there."
      former_partner:
        name: The founder whom you bought out
        kind: enemy
        points: 2
        description: "She knows every code and every habit."
        hook: "She is taking contracts in their name, and leaving angry clients on three worlds."
      syndicate:
        name: A smuggling syndicate
        kind: enemy
        points: 3
        description: "Your evidence jailed its heir."
        hook: "The heir is out, and has bought the port where they are laid up for repairs."
