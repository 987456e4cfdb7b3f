# How a sheet meets the dice. Whatever is not marked as given is a house rule.
system: starpool
systems: [starnova, starperc, starpool, star20, star20.1, star20.2, starkarma, starbalance,
          starrisk, starstory, critical-d100, scaled-d20, under-3d6]

feeds:
  common:
    rank: rank
    attribute: attribute
    bonus: bonus
    modifier: modifier + wounds - tagged.physical * encumbrance
    effort: effort
  systems:
    starbalance: {die: 6}
    critical-d100:
      skill: 2 * attribute + 15 * rank
      trained: rank > 0
      modifier: 5 * modifier
      penalty: 5 * (tagged.physical * encumbrance - wounds)
    scaled-d20: {skill: 3 + bonus + 3 * rank}
    under-3d6: {skill: 6 + bonus + 2 * rank}

difficulties:
  routine:
    name: Routine
    description: All in a day's work for anyone trained.
    modifier: 4
    systems:
      starkarma: {difficulty: 1}
      starbalance: {difficulty: -2}
      scaled-d20: {modifier: 10, auto: 6}
  easy:
    name: Easy
    description: A beginner might slip.
    modifier: 2
    systems:
      starkarma: {difficulty: 2}
      starbalance: {difficulty: 0}
      scaled-d20: {modifier: 5, auto: 12}
  standard:
    name: Standard
    description: A fair test of a professional.
    systems:
      starkarma: {difficulty: 3}
      starbalance: {difficulty: 2}
      scaled-d20: {auto: 18}
  hard:
    name: Hard
    description: A professional would rather not.
    modifier: -2
    systems:
      starkarma: {difficulty: 5}
      starbalance: {difficulty: 4}
      scaled-d20: {modifier: -5, auto: 0}
  daunting:
    name: Daunting
    description: People will ask how you did it.
    modifier: -5
    systems:
      starkarma: {difficulty: 8}
      starbalance: {difficulty: 7}
      scaled-d20: {modifier: -10, auto: 0}

assist: floor(rank / 2)

effort_markers:
  name: Effort
  description: Each marker spent adds 1. They come back when a game session starts.
  points: 6
  systems: [starkarma]

hero_points:
  name: Hero points
  description: Earned by telling a failure well. Each adds 1, and does not come back.

failure:
  roll: d100
  given: true
  bands:
    near_miss: {name: Near miss, lowest: 1, highest: 20, description: It very nearly worked.}
    plain: {name: Plain failure, lowest: 21, highest: 80, description: It just did not work.}
    bad: {name: Bad failure, lowest: 81, highest: 99, description: Things are worse than before.}
    disaster: {name: Disaster, lowest: 100, highest: 100, description: It could not have gone worse.}
