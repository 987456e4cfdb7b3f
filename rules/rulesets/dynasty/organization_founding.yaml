organization:
  founding:
    suggestions:
      purpose:
        - {text: "Win back the lands that grandfather lost", interests: [fights, intrigue]}
        - {text: "Marry our way to a title", interests: [intrigue]}
        - {text: "Plant the name on the far side of the sea", interests: [exploration, trade]}
        - {text: "Be too rich to be ignored", interests: [trade]}
        - {text: "Clear the name of an old disgrace", interests: [mystery]}
      patron:
        - {text: "A duke who is counting his friends' pikes", interests: [fights]}
        - {text: "A dowager who arranges every match in the county", interests: [intrigue]}
        - {text: "A company of merchant adventurers", interests: [trade, exploration]}
        - {text: "A benefactor known only to our lawyer", interests: [mystery]}
      headquarters:
        - {text: "A fortified farm on the wrong side of the border", interests: [fights]}
        - {text: "A narrow house within sight of the palace", interests: [intrigue]}
        - {text: "A counting house on the quay", interests: [trade, exploration]}
        - {text: "The old hall, with one wing bricked up", interests: [mystery]}
      reputation:
        - {text: "Quick to take offence, and good at it", interests: [fights]}
        - {text: "Always on the winning side, eventually", interests: [intrigue]}
        - {text: "Our word is as good as coin", interests: [trade]}
        - {text: "There is one in every generation who wanders off", interests: [exploration, mystery]}

    burdens:
      poor_cousins:
        name: Poor cousins
        kind: obligation
        points: 1
        description: "They are family, and they know it."
        hook: "A cousin has pledged the family's name for a venture that sailed last week."
      betrothal:
        name: A cradle betrothal
        kind: obligation
        points: 2
        description: "The heir was promised to a neighbour's child."
        hook: "The wedding day is named, and the heir has been married in secret for a year."
      crown_debt:
        name: A debt to the Crown
        kind: obligation
        points: 3
        description: "It has been growing for two reigns."
        hook: "The Crown will cancel it, if they will lodge a royal prisoner who must not see the spring."
      neighbour:
        name: A litigious neighbour
        kind: enemy
        points: 1
        description: "The suit over the hedge is in its twelfth year."
        hook: "His lawyer turns up a will that puts the whole estate in doubt."
      elder_line:
        name: The disinherited line
        kind: enemy
        points: 2
        description: "They say that all of this is theirs."
        hook: "A charming stranger who is courting the youngest has the family's nose."
      chancellor:
        name: The Lord Chancellor
        kind: enemy
        points: 3
        description: "Your father laughed at him in public."
        hook: "He names the head of the house to an office in which three men have been beheaded."
