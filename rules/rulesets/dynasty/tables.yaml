tables:
  encounters:
    name: On the king's highway
    purpose: encounter
    dice: 2d8
    description: Add 3 after dark, or in a hungry year.
    rows:
      2: An [escaped bear](foe:bear) in a ruff, which dances if anyone whistles.
      3: A [hired duellist](foe:duellist), who has been paid to be insulted by one of you.
      4: An [attorney](foe:attorney) with a paper that your grandfather should not have signed.
      5: A [fortune hunter](foe:fortune_hunter), whose carriage has broken down at your gate, as it did at the last three.
      6: A [bailiff](foe:bailiff) and 1d3 + 1 [watchmen](foe:watchman), carrying off the bed of {neighbour}, with its owner in it.
      7: An eloping couple from {village}, on one tired horse. You know both fathers.
      8: The carrier from {town}, with {cargo} and the news. “[[rumours]]”
      9: A funeral and a drove of geese, neither of which will give way on the bridge.
      10: A [gamekeeper](foe:gamekeeper) and a [mastiff](foe:mastiff), who say that this has not been a footpath since Tuesday.
      11: A [bull](foe:bull), on your side of the hedge.
      12: 1d4 + 1 [footpads](foe:footpad), one of whom used to be in service with the family.
      13: 3d4 [rioters](foe:rioter), pulling up the new fences, and asking whose side you are on.
      14: A [highway robber](foe:highwayman), whose voice you have heard at dinner.
      15: A [mercenary captain](foe:captain) and 2d4 [musketeers](foe:musketeer), looking for a house to be billeted on.
      16: 1d4 + 1 [wolves](foe:wolf), in a county where the last was killed forty years ago.
  rumours:
    name: Said after church
    purpose: rumour
    rows:
      - "Old {family} made a second will, and the maid witnessed it. (true: she cannot read, and is using it to line a drawer)"
      - "The heir of the {family} family was changed at nurse. (false: but his sister was)"
      - "A ship with {cargo} is lost, and half of {town} had shares in her. (false: she is lying in a creek until the shares are cheap)"
      - "The common at {village} is to be fenced before harvest. (true: the surveyor is at the inn, calling himself a painter)"
      - "{neighbour} has another household in {town}. (true: and each knows, and they exchange recipes)"
      - "There is plague at {town}, and the mayor is calling it a cold. (true: eleven dead, and the fair opens on Monday)"
      - "The mill at {village} is haunted. (false: it is grinding at night, to cheat the tithe)"
      - "The king will sell forty knighthoods by midsummer. (true: and fine those who can afford one and decline)"
      - "The {family} girl has a dowry of two thousand. (false: it is two thousand of debt, and the same figure in the books)"
      - "There is coal under the glebe. (true: the parson knows, and does not want the noise)"
      - "The soldier who came home to {village} is not the man who left. (true: his wife prefers this one)"
      - "The landlord of the {inn} tells the highwaymen who is worth stopping. (false: it is the magistrate's clerk)"
  treasure:
    name: In the chest or behind the panel
    purpose: treasure
    dice: 2d6
    rows:
      2: The lost deed to 4d10 acres at {village}, now farmed by somebody else.
      3: A miser's stocking of 3d6 × 20 shillings.
      4: 2d6 × 5 shillings, and [[heirlooms]].
      5: A sixteenth share in a cargo of {cargo}, due at {town}.
      6-7: 2d6 shillings and a button.
      8: A note of hand from {neighbour} for 3d10 shillings, long overdue.
      9: 1d6 + 1 pairs of good linen sheets, at 4 shillings a pair.
      10-11: "[[heirlooms]]."
      12: A bundle of love letters that would unmake the best marriage in the county.
  heirlooms:
    name: Heirlooms
    rows:
      - eleven silver spoons, worth 2d6 + 40 shillings, and a feud over the twelfth
      - a miniature of a stranger who has the family nose
      - a watch that loses an hour a day, worth 3d6 × 5 shillings
      - a christening cup of the {family} family, worth 30 shillings
      - a rapier, with a notch that nobody will explain
      - a book of remedies in four generations' handwriting
      - a rope of pearls, of which 1d6 + 1 are real
      - the key to a pew, very near the front
  weather:
    name: Weather in the shires
    purpose: weather
    dice: 2d6
    rows:
      2: The great storm, by which people will date their children. (severity 3)
      3: A hard frost and a bitter wind. The ink freezes. (severity 2)
      4: River fog until noon. (severity 1)
      5: Soft rain, good for turnips. (severity 1)
      6: Overcast, and much discussed. (severity 0)
      7-8: Fair, with big slow clouds. (severity 0)
      9: Blustery showers. Hats are lost. (severity 1)
      10: Close and thundery. The milk turns, and so do tempers. (severity 1)
      11: Rain in rods, and carts sunk to the axle. (severity 2)
      12: The river is over the meadows, and the bridge is going. (severity 3)
  names:
    name: Names from the parish register
    purpose: name
    rows: ["{woman} {family}", "{man} {family}"]
