tables:
  encounters:
    name: On the caravan roads
    purpose: encounter
    dice: 1d8+1d12
    description: The middle of the table is daily life. Add 2 at night, or among ruins.
    rows:
      2: A [lion](foe:lion), asleep in the only shade for five miles.
      3: 1d4 [border knights](foe:border_knight) of Jerusalem, moving a boundary stone. They would like no witnesses.
      4: 1d6 + 1 [arquebusiers of Acre](foe:arquebusier), escorting a cart that they will not smoke near.
      5: A [hired knife](foe:hired_knife), who asks courteously whether any of you is {person}.
      6: A wedding party, in need of a neutral witness to the counting of the dowry.
      7: Scholars walking to Safed, so deep in argument that they have been on the wrong road since dawn.
      8: 1d4 + 1 [watchmen](foe:watchman) from {town}, levying a toll that was levied an hour ago by somebody else.
      9: A caravan of 3d10 camels with {cargo} for {town}. Its master, {person}, is short of guards.
      10: A coffee seller at a crossroads, who gives the news free. “[[rumours]]”
      11: Pilgrims of two faiths, bound for the same tomb and disagreeing about who is in it.
      12: A Druze shepherd, who says that the next well is dry, and watches to see whether you thank him.
      13: 2d4 [bandits](foe:bandit) and their [chief](foe:bandit_chief), who gives receipts.
      14: 1d6 + 1 [horse archers](foe:horse_archer), unpaid since spring and open to offers.
      15: 1d4 + 1 [hyenas](foe:hyena) at a fresh grave. Somebody is knocking in it.
      16: A [horned viper](foe:viper), in the boot that was about to be put on.
      17: A [sorcerer](foe:grasping_sorcerer) with a [brass hound](foe:brass_hound), tracking a jar that has got into your baggage.
      18: A [ghost](foe:ghost) in the mail of Hattin, asking the way to water.
      19+: "[[djinn]]"
  djinn:
    name: Those of the smokeless fire
    rows:
      - A [gazelle](foe:lesser_djinn_animal) that casts no shadow, and wants to be followed. (weight 2)
      - A [ghul](foe:ghul) in the shape of a widow, keeping a very clean inn. (weight 2)
      - A [Djinn](foe:djinn) called {djinn}, who needs a mortal to carry a lawsuit to {town}. (weight 2)
      - A [marid](foe:marid) in a cistern, who has been counting the buckets and now presents the bill.
      - An [ifrit](foe:ifrit), whose child somebody struck with a thrown date stone.
  rumours:
    name: Heard in the bazaar
    purpose: rumour
    rows:
      - "The King of Jerusalem is buying horses for a march on Galilee. (true: though he has not yet found the money for their fodder)"
      - "The gunsmiths of Acre have a Djinn bound in the furnace. (false: they have a woman from Damascus, and pay her half)"
      - "A rabbi in Safed has made a man of clay to carry his books. (true: it has begun to read them)"
      - "Some Knights of St Thomas still hear the old Mass, in a cellar in Tyre. (true: and the Queen's agent is among them, undecided)"
      - "The Emir of Homs has sent three men to kill the Emir of Damascus. (false: he sent one, eleven years ago, who is now the barber)"
      - "The price of {cargo} will double when the next ships come in empty. (false: a factor has a warehouse full, and started the story)"
      - "A well near {town} answers questions, but only in verse. (true: the answers are right, and the tenant wants an audience)"
      - "The English Hospitallers have landed in secret. (false: it is one quartermaster, pricing lodgings)"
      - "Saladin's own sword is for sale in {town}. (false: but the blade is better than his was, and its smith is in hiding)"
      - "Corsairs have a pilot who knows the chain at Acre. (true: he is the harbour master's son, and a hostage)"
      - "Something in the marshes below Damascus is drinking the river. (true: a marid, who was promised it in writing)"
      - "The grain ships from Cyprus are late because of plague. (false: an envious neighbour has bought the cargoes at sea)"
  treasure:
    name: In saddlebags and strongrooms
    purpose: treasure
    dice: 2d6
    rows:
      2: A brass jar, stoppered with lead and slightly warm.
      3: A crusader's pay chest, with 3d6 × 50 dirhams in coins of a kingdom that is gone.
      4: 2d6 × 10 dirhams, and [[rarities]].
      5: 1d4 + 1 loads of {cargo}, under another merchant's mark.
      6-7: 4d6 dirhams, from five different mints.
      8: A bill for 2d6 × 20 dirhams, drawn on {person} of {town}.
      9: A bag of coffee, a pot, and 2d6 dirhams.
      10-11: "[[rarities]]."
      12: The deed to one hour a week of a village's water, for ever.
  rarities:
    name: Rarities of the Levant
    rows:
      - a Damascus blade with a pattern like running water, worth 2d6 × 40 dirhams
      - an astrolabe set for a city that nobody can name
      - a wheel-lock pistol of Acre, numbered 7, worth 300 dirhams
      - a physician's book with notes in three alphabets, worth 3d6 × 15 dirhams
      - an amulet written in Safed, good against one Djinn in particular
      - a robe of honour from the Emir, which will be recognised
      - 2d4 pearls, at 25 dirhams each
      - a safe conduct sealed by both Galilee and Jerusalem, and so probably forged
  weather:
    name: Weather of the Levant
    purpose: weather
    dice: 2d6
    rows:
      2: A cloudburst in the hills. The dry wadi is a river in the time it takes to say so. (severity 3)
      3: Cold rain off Mount Hermon, and roads like soap. (severity 2)
      4: A night of frost, after a day that gave no warning. (severity 1)
      5: Morning mist, and heavy dew on everything. (severity 0)
      6-7: Clear and warm, with a breeze from the sea by noon. (severity 0)
      8: A hard blue sky, and hills that look nearer than they are. (severity 0)
      9: Hot and still. The animals want to stop at every tree. (severity 1)
      10: Dust devils walk beside the road. It is polite to greet them. (severity 1)
      11: The khamsin blows from the desert like an opened oven. (severity 2)
      12: A sandstorm turns noon brown, and then black. (severity 3)
  names:
    name: Names of Outremer
    purpose: name
    rows:
      - "{muslim_man} ibn {father} (weight 2)"
      - "{muslim_man} {muslim_family} (weight 2)"
      - "{muslim_woman} bint {father} (weight 4)"
      - "{jewish_man} {jewish_family}"
      - "{jewish_woman} {jewish_family}"
      - "{druze_man} {druze_family}"
      - "{druze_woman} {druze_family}"
      - "{frankish_man} {frankish_family}"
      - "{frankish_woman} {frankish_family}"
      - "{english_man} {english_family}"
      - "{english_woman} {english_family}"
      - "{eastern_man} {eastern_family}"
      - "{eastern_woman} {eastern_family}"
      - "{armenian_man} {armenian_family}"
      - "{armenian_woman} {armenian_family}"
