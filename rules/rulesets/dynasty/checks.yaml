# How a sheet meets the dice. Whatever is not marked as given is a house rule.
system: under-3d6
systems: [under-3d6, scaled-d20, critical-d100]

feeds:
  common:
    rank: rank
    attribute: attribute
    bonus: bonus
    modifier: modifier + wounds - tagged.physical * encumbrance
    effort: effort
  systems:
    under-3d6: {skill: level + specialty}
    scaled-d20:
      skill: level + specialty
      modifier: 2 * (modifier + wounds - tagged.physical * encumbrance)
    critical-d100:
      skill: 8 * (level + specialty) - 30
      trained: rank > 0
      modifier: 8 * modifier
      penalty: 8 * (tagged.physical * encumbrance - wounds)

difficulties:
  routine: {name: Routine, modifier: 4, description: "The day's work, in your own yard."}
  easy: {name: Easy, modifier: 2, description: "An apprentice would be trusted with it."}
  standard: {name: Standard, description: "A fair test, with something at stake."}
  hard: {name: Hard, modifier: -3, description: "A master would take off their coat first."}
  daunting: {name: Daunting, modifier: -6, description: "Your grandchildren will tire of hearing about it."}

modifiers:
  ample_time: {name: Plenty of time, value: 2, description: "A long evening and nobody at the door."}
  fine_tools: {name: Fine tools, value: 1, description: "A master's own set."}
  introduced: {name: Properly introduced, value: 2, description: "You come with a letter from a friend."}
  kin: {name: Dealing with kin, value: 1, description: "They can hardly refuse a cousin."}
  aimed: {name: Aimed, value: 2, description: "You spent a round on it."}
  betters: {name: Addressing your betters, value: -2, description: "They stand two or more positions above you."}
  feud: {name: An old feud, value: -3, description: "They know whose child you are."}
  rushed: {name: Rushed, value: -2, description: "Half the time that it needs."}
  makeshift: {name: Makeshift tools, value: -2, description: "A kitchen knife and some string."}
  candlelight: {name: Candlelight, value: -1, description: "Or dusk, or powder smoke."}
  darkness: {name: Darkness, value: -5, description: "No moon and no lantern."}
  cover: {name: Cover, value: -2, description: "The target is behind a hedge or a shutter."}
  long_range: {name: Long range, value: -4, description: "Up to twice the weapon's range."}

assist: floor(rank / 2)

hero_points:
  name: Hero points
  description: Earned by telling a failure well. Each adds 1, and does not come back.

failure:
  roll: d100
  given: true
  bands:
    near_miss: {name: Near miss, lowest: 1, highest: 20, description: Another moment would have done it.}
    plain: {name: Plain failure, lowest: 21, highest: 80, description: It comes to nothing.}
    bad: {name: Bad failure, lowest: 81, highest: 99, description: The neighbours will hear of it.}
    disaster: {name: Disaster, lowest: 100, highest: 100, description: The family will be paying for this in thirty years.}
