organization:
  founding:
    suggestions:
      purpose:
        - {text: "Take back what was ours, by the sword if need be", interests: [fights]}
        - {text: "Put one of our own at the king's elbow", interests: [intrigue]}
        - {text: "Find a way over the mountains before our rivals do", interests: [exploration, trade]}
        - {text: "Never go hungry in winter again", interests: [trade]}
        - {text: "Learn what emptied the upland villages", interests: [mystery]}
      patron:
        - {text: "A marcher lord with a war coming", interests: [fights]}
        - {text: "The queen's sister, who is not at court", interests: [intrigue]}
        - {text: "A wool guild that wants new markets", interests: [trade, exploration]}
        - {text: "An abbess who collects forbidden books", interests: [mystery]}
      headquarters:
        - {text: "A half-burnt keep on the border", interests: [fights]}
        - {text: "A town house across the street from the sheriff", interests: [intrigue]}
        - {text: "An inn where the paved road ends", interests: [exploration, trade]}
        - {text: "A manor that was suspiciously cheap", interests: [mystery]}
      reputation:
        - {text: "Slow to anger, and hard to stop", interests: [fights]}
        - {text: "We know where everyone's bodies are buried", interests: [intrigue, mystery]}
        - {text: "Honest weight and a hard bargain", interests: [trade]}
        - {text: "We will go anywhere, in any weather", interests: [exploration]}

    burdens:
      bridge:
        name: The upkeep of a bridge
        kind: obligation
        points: 1
        description: "It came with the land."
        hook: "The spring flood takes out a pier, and lays bare a walled-up skeleton with a signet ring."
      ward:
        name: A noble ward
        kind: obligation
        points: 2
        description: "You must keep the child safe until it comes of age."
        hook: "Two uncles arrive on the same day, each with a writ for the child."
      forty_days:
        name: Forty days' service
        kind: obligation
        points: 3
        description: "Your lord may call you to war each year."
        hook: "The summons comes at harvest, and their lord is marching against the king."
      reeve:
        name: The reeve
        kind: enemy
        points: 1
        description: "He counts your sheep twice."
        hook: "He has found an older deed to their best field, and its ink is barely dry."
      outlaws:
        name: The outlaws in the forest
        kind: enemy
        points: 2
        description: "You gave one of them to the hangman."
        hook: "The outlaws take a servant, and want the gate left open as ransom."
      blood_feud:
        name: A blood feud
        kind: enemy
        points: 3
        description: "Nobody agrees who began it."
        hook: "The other house offers a wedding to end it, and is quietly hiring archers."
