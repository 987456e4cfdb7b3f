# How a sheet meets the dice. A point of modifier is 5% of the skill.
system: scaled-d20
systems: [scaled-d20, under-3d6, critical-d100]

feeds:
  common:
    rank: rank
    attribute: attribute
    bonus: bonus
    modifier: round((modifier + wounds - tagged.physical * encumbrance) / 2)
    effort: effort
  systems:
    scaled-d20:
      skill: level + specialty
      modifier: modifier + wounds - tagged.physical * encumbrance
    under-3d6: {skill: level + specialty}
    critical-d100:
      skill: 5 * (level + specialty)
      trained: rank > 0
      modifier: 3 * modifier
      penalty: 3 * (tagged.physical * encumbrance - wounds)

difficulties:
  trivial: {name: Trivial, modifier: 15, description: "Automatic at level 3.", systems: {scaled-d20: {modifier: 15, auto: 3}}}
  routine: {name: Routine, modifier: 10, description: "Automatic at level 7.", systems: {scaled-d20: {modifier: 10, auto: 7}}}
  easy: {name: Easy, modifier: 5, description: "Automatic at level 12.", systems: {scaled-d20: {modifier: 5, auto: 12}}}
  standard: {name: Standard, description: "Automatic at level 18.", systems: {scaled-d20: {auto: 18}}}
  hard: {name: Hard, modifier: -5, description: "Three quarters of your skill.", systems: {scaled-d20: {modifier: -5, auto: 0}}}
  desperate: {name: Desperate, modifier: -10, description: "Half your skill.", systems: {scaled-d20: {modifier: -10, auto: 0}}}

modifiers:
  ample_time: {name: Plenty of time, value: 4, description: "A safe camp and a whole evening."}
  aimed: {name: Aimed, value: 4, description: "You gave up an action to line it up."}
  manual: {name: The manual, value: 6, description: "With most of its pages."}
  warp_storm: {name: Casting in a warp storm, value: 6, description: "The trouble is stopping."}
  out_of_phase: {name: Out of phase, value: -4, description: "You act early, and use up your next action."}
  scrap_tools: {name: Scrap tools, value: -4, description: "A bent nail and optimism."}
  poor_light: {name: Poor light, value: -3, description: "Dusk, dust or one candle."}
  darkness: {name: Darkness, value: -10, description: "The third basement down."}
  cover: {name: Cover, value: -6, description: "The target is behind a dead car."}
  long_range: {name: Long range, value: -8, description: "Up to twice the weapon's range."}
  enchant_silver: {name: Enchanting silver or amber, value: 6, description: "It drinks the spell."}
  enchant_bone: {name: Enchanting bone or wood, value: 2, description: "What once lived remembers how to hold on."}
  enchant_iron: {name: Enchanting iron, value: -4, description: "It has to be argued with."}
  enchant_plastic: {name: Enchanting plastic, value: -10, description: "There is nothing in it to take hold of."}

assist: floor(level / 4)

hero_points:
  name: Hero points
  description: Earned by telling a failure well. Each adds 1, and does not come back.

failure:
  roll: d100
  given: true
  bands:
    near_miss: {name: Near miss, lowest: 1, highest: 20, description: A hair more and you had it.}
    plain: {name: Plain failure, lowest: 21, highest: 80, description: Nothing gives.}
    bad: {name: Bad failure, lowest: 81, highest: 99, description: Something breaks that nobody makes any more.}
    disaster: {name: Disaster, lowest: 100, highest: 100, description: "Far above, something turns to look."}
