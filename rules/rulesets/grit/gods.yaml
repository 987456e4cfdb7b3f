# The keys of the gods are those of the Deity characteristic, in soul.yaml.
gods:
  patron: deity
  piety: piety
  boon_cap: max(1, floor(aura / 5))
  ceremony: {morale: heartened}
  boons:
    second_chance: {name: Second chance, description: "Roll a check again. The second roll stands, even if it is worse.", price: 12, rerolls: true}
    guided_hand: {name: Guided hand, price: 6, modifier: 15}
  pantheon:
    name: The Ten
    description: >-
      The gods came over with the Crossing, or were here already and did not move. They are a family,
      with all that follows from that. Nobody in the Marches keeps to one: you thank Annis for supper,
      haggle under Hob and are buried by the Ferrywoman. If one will not hear you, ask a relative.
    gods:
      annis:
        name: Annis the Hearthkeeper
        description: >-
          She has no temples, because she has every kitchen. Her priests are midwives and bonesetters,
          and the only people whom both sides let through a siege. She is married to [[Dunmar the Maker]],
          and still lays a place for their son [[Skarn the Red]], who has not come home.
        favours: [home, harvest, healing]
        disfavours: [war, plunder]
        virtues: [merciful, generous, patient, humble, loyal]
        offering: The first loaf of a baking, given to a stranger.
        penance: Feed everyone who comes to your fire for a month, and eat last.
        relations: {dunmar: 3, corwen: 2, ferrywoman: 1, underleaf: 2, skarn: -1, hob: 1}
      corwen:
        name: Corwen the Shield
        description: >-
          He held the beach at the Crossing until the last child was ashore, and has not sat down since.
          Oaths are sworn on his rim. He is sworn brother to [[Ysmay of the Lamp]], who remembers what
          was promised, and he has been hunting [[Skarn the Red]] for six hundred years.
        favours: [oaths, war, protection]
        disfavours: [secrets, thieves]
        remoteness: 5
        virtues: [brave, just, loyal, merciful, proud]
        offering: A night's watch, stood in somebody else's place.
        penance: Go unarmoured in front of your friends until you have taken a blow meant for one.
        relations: {ysmay: 3, dunmar: 1, skarn: -3, underleaf: -2, hob: -1}
      ysmay:
        name: Ysmay of the Lamp
        description: >-
          She is writing down everything that happens, and is about forty years behind. Prayers to her
          should be brief and in order. Her houses copy books for anyone, and hand over nobody's.
          She sits up late with [[The Grey Ferrywoman]], comparing lists.
        favours: [learning, law]
        disfavours: [luck, fire]
        remoteness: 10
        virtues: [curious, just, patient, humble, brave]
        offering: Lamp oil, and one true thing that she did not know.
        penance: Copy out a book that you disagree with, without a mistake.
        relations: {ferrywoman: 2, dunmar: 1, hob: 1, underleaf: -2, skarn: -2, antlered: -1}
      hob:
        name: Old Hob Tally
        description: >-
          He was the ship's purser, and became a god through an error in the accounts that nobody has
          been able to find. There is a slot for him in every milestone. All the others owe him something,
          and [[Marra Deepwater]] owes him most.
        favours: [trade, roads, luck]
        disfavours: [revenge, storms]
        virtues: [cunning, merry, curious, patient, just]
        offering: Coin. He says that it is the thought that counts, and then counts it.
        penance: Pay every debt that you have, including those that the lender has forgotten.
        relations: {marra: 2, underleaf: 2, dunmar: 1, ferrywoman: 1, skarn: 1}
      marra:
        name: Marra Deepwater
        description: >-
          She let ninety-nine ships across and kept the hundredth, and the terms have not changed.
          Fishermen do not learn to swim, since it would look like haggling. She passes the drowned to
          her sister [[The Grey Ferrywoman]], in her own time.
        favours: [sea, rivers, storms]
        disfavours: [fire, roads]
        remoteness: 15
        virtues: [patient, proud, brave, vengeful, generous]
        offering: Something that you will miss, dropped where it is deep.
        penance: Carry a cup of water from the spring of a river to its mouth.
        relations: {ferrywoman: 3, antlered: 1, dunmar: -2}
      antlered:
        name: The Antlered One
        description: >-
          He was here first, and has not been told about the others, or pretends so. The fey know his name
          and say that it would not help. He cannot be prayed to under a roof. He has not forgiven
          [[Dunmar the Maker]] for the axe.
        favours: [beasts, forest, hunt]
        disfavours: [home, trade]
        remoteness: 15
        virtues: [brave, proud, patient, cunning, merry]
        offering: The best of a kill, left where it fell.
        penance: Live from one new moon to the next without a roof, a fire or iron.
        relations: {underleaf: 3, skarn: 1, dunmar: -3}
      dunmar:
        name: Dunmar the Maker
        description: >-
          He made the hills, and is not satisfied with them. The delvers say that he is one of them, and
          the guilds that he served his seven years. He seldom answers a prayer with words, but
          the thing that was broken is sometimes found mended.
        favours: [craft, stone, fire]
        disfavours: [luck, forest]
        remoteness: 5
        virtues: [patient, proud, just, loyal, curious]
        offering: A piece of your own work, with the hidden side finished.
        penance: Mend a bridge, a wall or a roof that is not yours, and tell nobody.
        relations: {skarn: -2}
      ferrywoman:
        name: The Grey Ferrywoman
        description: >-
          She rows everyone over once, and every night rows them halfway, for practice. She is the hardest
          of the Ten to move and the only one whom none of the rest will cross. Her sisters wash the dead
          of both armies, and send no bill.
        favours: [death, sleep, dreams]
        disfavours: [healing, luck]
        remoteness: 20
        virtues: [just, patient, humble, merciful, brave]
        offering: The fare for somebody who died without it.
        penance: Dig a grave for an enemy, and mourn at it properly.
        relations: {underleaf: 1, skarn: 1}
      skarn:
        name: Skarn the Red
        description: >-
          He was wronged once, and it is no longer possible to find out how. He is quick to answer, and
          his help always goes a little further than was asked. His shrines are forbidden in every town,
          and there is one behind every barracks.
        favours: [strength, plunder, revenge]
        disfavours: [healing, law]
        virtues: [vengeful, proud, brave, cunning, merry]
        offering: Something that was somebody else's this morning.
        penance: He hears no apologies. Beat somebody stronger than you, before witnesses.
        relations: {underleaf: -1}
      underleaf:
        name: Mother Underleaf
        description: >-
          She takes in whatever the other nine have thrown out: goblins, foundlings, runaways and moths.
          Her sign is a leaf turned pale side up, and it means that the barn is not locked.
          [[Annis the Hearthkeeper]] leaves scraps at the back door for her, and denies it.
        favours: [night, secrets, thieves]
        disfavours: [law, oaths]
        virtues: [cunning, loyal, merciful, humble, generous]
        offering: Food and a blanket, left where a fugitive would look.
        penance: Hide somebody whom you dislike from somebody whom you fear.
