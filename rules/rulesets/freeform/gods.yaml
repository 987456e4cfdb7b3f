# Its sheets have no purse, so what an offering costs is the GM's to say.
gods:
  boons:
    second_chance: {name: Second chance, description: "Roll again. The second roll stands, even if it is worse.", rerolls: true}
    guided_hand: {name: Guided hand, modifier: 2}
