tables:
  encounters:
    name: On the old highways
    purpose: encounter
    dice: 2d8
    description: Add 3 in the ruins, and take 3 within sight of a town wall.
    rows:
      2: A [warlord](foe:warlord) with 2d4 [raiders](foe:raider), in a limousine drawn by oxen.
      3: A [bounty hunter](foe:bounty_hunter), who has smelled one of you before.
      4: A [hired mage](foe:hired_mage) and a [Tor enforcer](foe:enforcer), repossessing a windmill.
      5: 1d4 + 1 [militia](foe:militia) from {town}, searching packs for batteries.
      6: 2d4 [Breakers](foe:breaker), dragging a vending machine to its trial.
      7: Pilgrims of {god}, walking the white line barefoot.
      8: A scrap trader, {stranger}, with a mule and the news. “[[rumours]]”
      9: 1d6 + 1 [Tollmen](foe:raider) in the old booths. They insist on exact change.
      10: A Delver on a first day above ground, roped to a signpost for fear of falling up.
      11: 2d4 [wire hounds](foe:wire_hound), humming at fifty cycles.
      12: A [slag boar](foe:slag_boar), rooting up the road for the tar.
      13: 2d6 [commuters](foe:commuter), waiting at a stop. It is best not to be in the queue when it comes.
      14: A [glass cat](foe:glass_cat), in one of the several hundred windows.
      15: An [old sentry](foe:sentry), which has been hiding from the gods by keeping very still.
      16: An [Auditor](foe:auditor). It would like to see what is at the bottom of your pack.
  rumours:
    name: Heard round the burn barrel
    purpose: rumour
    rows:
      - "The lights came on in {ruin} last week, floor by floor. (true: somebody has found a way to hide a generator, for now)"
      - "{town} has a working radio, and the gods have not noticed. (false: it has a ventriloquist)"
      - "The Tollmen are letting people through free. (true: northbound only, because something up there pays by the head)"
      - "Wrap a machine in lead and no god can see it. (false: it was started by a man with a roof's worth of lead)"
      - "A train runs under the river at midnight, and stops if you hold a ticket. (true: it is the getting off that is hard)"
      - "The Breakers' prophet wears a pacemaker. (true: and the gods know, and find it funny)"
      - "The Delvers have opened a deck that is not on their plans. (true: the people on it think the war is still on)"
      - "The ceiling is going to lift, and everything will work again. (false: it is about to drop, and the sellers of old guns know it)"
      - "{stranger} killed an Auditor with a stapler. (false: but did get it to sign something)"
      - "The well at {town} has started granting wishes. (false: a rat king lives in it, and is buying friends)"
      - "There is a seed vault under {ruin}, still cold. (true: what keeps it cold is not a machine)"
      - "Two of the gods are not speaking, and neither watches the land between. (true: it is nine miles wide, and narrowing)"
  treasure:
    name: Scavenged
    purpose: treasure
    dice: 2d6
    rows:
      2: A pharmacy safe, unopened, worth 3d6 × 40 marks to anyone who can read the labels.
      3: A shrine's takings of 2d6 × 20 marks. They belong to {god}, who counts.
      4: A suitcase with [[relics]] and [[relics]].
      5: 2d6 tins with no labels. One in six is peaches.
      6-7: 3d6 marks and a ball of good string.
      8: 2d4 yards of copper wire, at 4 marks a yard.
      9: A pair of boots that fit, with 1d6 + 1 marks in the heel.
      10-11: "[[relics]]."
      12: A road sign that has soaked up so much Warp that it is always right.
  relics:
    name: Relics of before
    rows:
      - a wind-up watch, just under the gods' notice, worth 2d6 × 10 marks
      - a torch with 1d6 + 1 minutes left in it
      - a road atlas, corrected in blood and pencil
      - 2d4 rifle cartridges in a sock, at 5 marks each
      - a pair of spectacles, worth 60 marks to the right eyes
      - volume M of an encyclopedia, worth 3d6 × 10 marks
      - a telephone that rings when a god is looking this way
      - a sealed packet of tomato seeds, worth 4d10 marks
  weather:
    name: Weather since the Warp
    purpose: weather
    dice: 2d6
    rows:
      2: A Warp storm. Lightning goes upwards, and distances cannot be trusted. (severity 3)
      3: Glowing rain. Cover the water, and the children. (severity 2)
      4: Ash, falling softly from a city that burned eighty years ago. (severity 1)
      5: Plain wet rain, and people are grateful. (severity 1)
      6-7: Clear and quiet, with no trails in the sky. (severity 0)
      8: Mild, under clouds in the shape of {god}. (severity 0)
      9: Heat that softens the blacktop. (severity 1)
      10: A fog that carries old traffic reports. (severity 1)
      11: A whole winter, between breakfast and dusk. (severity 2)
      12: A wind full of powdered glass, from the direction of {ruin}. (severity 3)
  names:
    name: Names of the living
    purpose: name
    rows:
      - "{first} {last} (weight 5)"
      - "{delver_name} of {deck}"
      - "{glimmer_name} at {sky}"
      - "{tor_name} {tor_byname}"
      - "{marsher_name} {water}"
      - "{brindle_name} {pack}"
