organization:
  founding:
    suggestions:
      purpose:
        - {text: "Hold this valley against all comers", interests: [fights]}
        - {text: "Unite the river towns under one law", interests: [intrigue, trade]}
        - {text: "Find out whether anything is left on the coast", interests: [exploration]}
        - {text: "Get the old roads carrying goods again", interests: [trade, exploration]}
        - {text: "Learn why the gods hate machines", interests: [mystery]}
      patron:
        - {text: "A warlord who wants to be remembered as a king", interests: [fights, intrigue]}
        - {text: "The council of a town that cannot agree on anything", interests: [intrigue]}
        - {text: "A barge queen who buys whatever we dig up", interests: [trade, exploration]}
        - {text: "A voice on a radio with no battery", interests: [mystery]}
      headquarters:
        - {text: "A prison, with the locks turned round", interests: [fights]}
        - {text: "The top of a dam that three towns drink from", interests: [intrigue, trade]}
        - {text: "A train that still moves, now and then", interests: [exploration]}
        - {text: "A library where the Warp rewrites the books", interests: [mystery]}
      reputation:
        - {text: "The last raiders are still on the gate", interests: [fights]}
        - {text: "We broker every truce in the valley", interests: [intrigue]}
        - {text: "If it still exists, we can get it", interests: [trade, exploration]}
        - {text: "The gods look away when we pass", interests: [mystery]}

    burdens:
      refugees:
        name: Forty more mouths
        kind: obligation
        points: 1
        description: "You promised them shelter until spring."
        hook: "One of the refugees is building something in the cellar, and the sky has begun to notice."
      grain_tithe:
        name: A tithe of grain
        kind: obligation
        points: 2
        description: "The town upriver leaves the sluice open in return."
        hook: "The tithe barge vanishes on the way, and the river begins to drop."
      gods_errand:
        name: A promise to a god
        kind: obligation
        points: 3
        description: "It spared you once."
        hook: "The god wants a machine destroyed. It is keeping a hospital alive."
      claim_jumpers:
        name: Claim jumpers
        kind: enemy
        points: 1
        description: "They follow you to every dig."
        hook: "They got there first this time, and only one has come back out."
      machine_breakers:
        name: The machine breakers
        kind: enemy
        points: 2
        description: "They think that you will bring the gods down on everyone."
        hook: "Their preacher foretells the day that the stronghold will burn, and people start to leave."
      road_king:
        name: The king of the motorway
        kind: enemy
        points: 3
        description: "You did not pay the toll."
        hook: "He has found a working tank, and a mage who can veil it for one hour."
