tables:
  encounters:
    name: On the roads of the Marches
    purpose: encounter
    dice: 1d8+1d12
    description: The middle of the table is daily life. Add 2 after dark, or off the road.
    rows:
      2: "{noble}, hawking with 1d4 + 1 [guards](foe:gate_guard). The hawk is lost, and somebody is going to be blamed."
      3: A friar carrying a saint's jawbone to {place}. It is the third such jawbone this year.
      4: A loose [warhorse](foe:warhorse), saddled, with blood on the stirrup.
      5: Delver tinkers with a broken axle. They will pay for help in good nails, and remember a refusal.
      6: 2d6 [villagers](foe:angry_villager) raising the hue and cry. The thief was about your height.
      7: A drover, {somebody}, and 4d10 cattle, filling the lane from hedge to hedge.
      8: Pilgrims bound for a well of Annis. One is too sick to reach it, and the others have not told her.
      9: A pedlar, {somebody}, who trades news for supper. “[[rumours]]”
      10: A new toll bar, with 1d3 + 1 [guards](foe:gate_guard) in nobody's colours. It is 1d4 pence a leg.
      11: 1d4 + 1 [footpads](foe:footpad), one of them lying in the road and groaning unconvincingly.
      12: A charcoal burner's [mastiff](foe:mastiff), guarding a hut whose fire has been out for days.
      13: A [wild boar](foe:wild_boar) with half a spear in it. The hunt is a mile behind.
      14: 1d6 + 1 [outlaw archers](foe:outlaw_archer), who want the boots more than the money.
      15: 2d4 [wolves](foe:wolf), keeping pace along the ridge and counting the mules.
      16: 2d4 [goblin raiders](foe:goblin_raider) under {goblin}, going home with sheep and a priest.
      17: A [robber knight](foe:robber_knight) holding a ford, with 1d4 [footpads](foe:footpad) for squires.
      18: A [lantern man](foe:lantern_man), showing a much shorter way across the marsh.
      19+: "[[horrors]]"
  horrors:
    name: What the old wives warn of
    rows:
      - A [brown bear](foe:brown_bear), woken early and thin as a hurdle. (weight 2)
      - A [fell troll](foe:fell_troll), mending a wall with the stones of the bridge that you need.
      - A [fen worm](foe:fen_worm), lying across the causeway like a fallen alder.
      - A [barrow wight](foe:barrow_wight), asking everyone it meets who has its cup.
      - A [barrow sorcerer](foe:barrow_sorcerer) and 1d4 [hired diggers](foe:footpad), who were not told what for.
  rumours:
    name: Heard at the alehouse
    purpose: rumour
    rows:
      - "The miller of {place} has two sets of measures. (true: and the reeve takes a third of the difference)"
      - "Goblins took the priest of {place} out of his bed. (false: he ran off with the tithe, and left goblin arrows about)"
      - "{noble} has not been seen by daylight since Longnight. (true: it is leprosy, and the heir is hiding it)"
      - "A ploughman turned up a gold cup at {place}, and has not slept since. (true: its owner is walking a mile nearer each night)"
      - "The well at {place} cures any wound on the first of Thaw. (false: but the woman who keeps it is a fine surgeon)"
      - "The delvers have shut the Ninth Stair from the inside. (true: they dug into water, and something came up with it)"
      - "There will be a general pardon for outlaws at Reaping. (false: the sheriff spread it, and is building gallows)"
      - "Wolves near {place} have learned to lift a latch. (false: one of them is a man, and he never forgot)"
      - "Salt will be four times the price by Salting. (true: a merchant of Tarnmouth has bought every pan on the coast)"
      - "Whoever sleeps in the fey wood wakes seven years older. (false: seven years later, and no older at all)"
      - "The Ferrywoman's sisters are buying plain linen by the cartload. (true: they have dreamed of a battle, and know where)"
      - "{somebody} is the old earl's child, and can prove it. (true: the proof is sewn into a coat that was pawned last week)"
  treasure:
    name: In the purse or under the hearth
    purpose: treasure
    dice: 2d6
    rows:
      2: A barrow hoard of 3d6 × 50 pence in old silver, and [[valuables]].
      3: A charter to a mill at {place}, with the name left blank.
      4: 2d6 × 10 pence in a crock, and [[valuables]].
      5: A flitch of bacon and 1d4 + 1 pounds of salt.
      6-7: 3d6 pence, several of them clipped.
      8: 1d6 + 1 pence and a tally stick. {somebody} owes the bearer 2d10 more.
      9: A good wool cloak, with 2d6 pence sewn in the hem.
      10-11: "[[valuables]]."
      12: A tax collector's chest of 4d6 × 20 pence, under a seal that it is death to break.
  valuables:
    name: Things worth stealing
    rows:
      - a silver-rimmed drinking horn, worth 3d10 + 20 pence
      - a pound of pepper, worth 2d6 + 24 pence
      - a delver-made knife that has never needed the stone, worth 60 pence
      - a psalter of Ysmay with one page cut out, worth 2d6 × 20 pence
      - a hawk's hood and bells with the arms of de {house}
      - an amber bead with a tiny key inside it, worth 4d10 pence
      - 1d4 + 2 ells of scarlet cloth, which only the gentry may wear
      - a ring of grey barrow gold, always cold, worth 120 pence to a fool
  weather:
    name: Weather in the Marches
    purpose: weather
    dice: 2d6
    rows:
      2: A gale off the fells that strips thatch and brings down limbs. (severity 3)
      3: Sleet, driving sideways. Nothing will light. (severity 2)
      4: Fen fog so thick that the lead mule is a rumour. (severity 1)
      5: Steady rain, and mud to the ankle. (severity 1)
      6: Low grey cloud that never quite gets round to it. (severity 0)
      7: Bright spells and a west wind. (severity 0)
      8: Still and clear, with smoke going straight up. (severity 0)
      9: Showers, timed for whenever you have dried. (severity 1)
      10: A raw east wind, and ice on the bucket. (severity 1)
      11: A day-long downpour. The fords are chest deep. (severity 2)
      12: Thunder, and hail like pigeons' eggs. Marra is collecting. (severity 3)
  names:
    name: Names of the Marches
    purpose: name
    rows:
      - "{woman} {byname} (weight 7)"
      - "{man} {byname} (weight 7)"
      - "{noble} (weight 2)"
      - "{goblin} (weight 2)"
      - "{delver_name} of {delver_hall}"
      - "{fey_name} of the {fey_grove}"
