organization:
  founding:
    suggestions:
      purpose:
        - {text: "Keep the pilgrim roads safe for every faith", interests: [fights]}
        - {text: "Hold the peace between princes who do not want it", interests: [intrigue]}
        - {text: "Reopen the desert road to the east", interests: [exploration, trade]}
        - {text: "Bring the spice trade back through our gate", interests: [trade]}
        - {text: "Learn what the Djinn want from us", interests: [mystery]}
      patron:
        - {text: "An emir with more border than soldiers", interests: [fights]}
        - {text: "A vizier who will deny having met us", interests: [intrigue]}
        - {text: "The widow of a Venetian spice merchant", interests: [trade, exploration]}
        - {text: "A Djinn who pays in coins from no known mint", interests: [mystery]}
      headquarters:
        - {text: "A crusader tower above a disputed ford", interests: [fights]}
        - {text: "Rooms behind a bathhouse in Damascus", interests: [intrigue]}
        - {text: "A caravanserai at the last sweet well", interests: [trade, exploration]}
        - {text: "A house in Acre with more rooms inside than out", interests: [mystery]}
      reputation:
        - {text: "No caravan of ours was ever taken", interests: [fights, trade]}
        - {text: "Trusted by all four faiths, and watched by them too", interests: [intrigue]}
        - {text: "We have been where the maps give up", interests: [exploration]}
        - {text: "People send for us when the priest has failed", interests: [mystery]}

    burdens:
      open_door:
        name: An open door
        kind: obligation
        points: 1
        description: "No traveller may be turned away for three nights."
        hook: "Tonight's guest is a murderer, and tomorrow's is the victim's brother."
      venetian_loan:
        name: A loan from Venice
        kind: obligation
        points: 2
        description: "It is repayable in coin or in kindnesses."
        hook: "The lender asks only for a drawing of the harbour defences."
      djinn_pact:
        name: A pact with a Djinn
        kind: obligation
        points: 3
        description: "One service a year, of its choosing."
        hook: "It wants a certain child brought to a certain ruin, and swears that no harm is meant."
      market_inspector:
        name: The inspector of markets
        kind: enemy
        points: 1
        description: "You would not pay his usual present."
        hook: "He seals their storehouse on the night that something in it must be moved."
      desert_raiders:
        name: A band of desert raiders
        kind: enemy
        points: 2
        description: "You hanged their chief's brother."
        hook: "The raiders hold the only well on the route, and will trade water for one named person."
      unbound_ifrit:
        name: An Ifrit, lately unbound
        kind: enemy
        points: 3
        description: "Your founder put it in the jar."
        hook: "It has taken the shape of one of them, and is making promises all over the city."
