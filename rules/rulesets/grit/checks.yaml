# How a sheet meets the dice. Modifiers are in points of d100, and other systems scale them down.
system: critical-d100
systems: [critical-d100, scaled-d20, under-3d6, starnova, starstory]

feeds:
  common:
    rank: ceil(rank / 2)
    attribute: attribute
    bonus: bonus + specialty
    modifier: round((modifier - tagged.physical * physical_penalty) / 10)
    effort: effort
  systems:
    critical-d100:
      skill: level * if(rank > 0, 4, 4 - tagged.arms - 3 * tagged.taught) + 10 * specialty
      trained: rank > 0
      modifier: modifier
      penalty: tagged.physical * physical_penalty
    scaled-d20:
      skill: round(level * if(rank > 0, 4, 4 - tagged.arms - 3 * tagged.taught) / 5) + 2 * specialty
      modifier: round((modifier - tagged.physical * physical_penalty) / 3)
    under-3d6:
      skill: 5 + round(level * if(rank > 0, 4, 4 - tagged.arms - 3 * tagged.taught) / 10) + specialty

difficulties:
  routine: {name: Routine, modifier: 40, description: You have done it half asleep., systems: {scaled-d20: {modifier: 40, auto: 8}}}
  easy: {name: Easy, modifier: 20, description: Work for an apprentice., systems: {scaled-d20: {modifier: 20, auto: 14}}}
  standard: {name: Standard, description: Work for a journeyman., systems: {scaled-d20: {auto: 0}}}
  hard: {name: Hard, modifier: -20, description: Work for a master., systems: {scaled-d20: {modifier: -20, auto: 0}}}
  desperate: {name: Desperate, modifier: -40, description: Work for a saint., systems: {scaled-d20: {modifier: -40, auto: 0}}}

assist: 5 * floor(rank / 2)

modifiers:
  unhurried: {name: Unhurried, value: 20, description: "All day, and nobody at your elbow."}
  fine_tools: {name: Fine tools, value: 10, description: A master made them.}
  high_ground: {name: High ground, value: 10, description: "A stair, a bank or a saddle."}
  aimed: {name: Aimed, value: 10, description: You held the shot for a round.}
  unawares: {name: Taken unawares, value: 20, description: They were looking the other way.}
  rank: {name: Speaking to your betters, value: -10, description: They are not obliged to listen.}
  makeshift: {name: Makeshift tools, value: -20, description: A stone and a bent nail.}
  mud: {name: Mud or ice, value: -10, description: Half your mind is on your feet.}
  torchlight: {name: Torchlight, value: -10, description: Everything has a moving shadow.}
  darkness: {name: Darkness, value: -30, description: Working by touch and sound.}
  outnumbered: {name: Outnumbered, value: -10, description: One of them is always behind you.}
  called_blow: {name: Called blow, value: -15, description: You are going for the gap in the mail.}
  long_range: {name: Long range, value: -20, description: You must allow for the wind.}
  cover: {name: Cover, value: -20, description: "The target is behind a wall, a cart or a friend."}

conditions:
  prone: {name: Prone, shifts: {checks.arms: -20, checks.dodge: -20}, description: On the ground.}
  held: {name: Held, shifts: {checks.physical: -20}, description: "In a grip, a net or a set of jaws."}
  hungry: {name: Hungry, shifts: {checks.physical: -5}, description: A level for every two days without a meal.}
  chilled: {name: Chilled, shifts: {dexterity: -2, touch: -2}, description: "Wet through, with no fire."}
  drunk: {name: Drunk, shifts: {checks: -10}, description: Never better.}
  afraid: {name: Afraid, shifts: {checks: -10, checks.dodge: 10}, description: Good for nothing but getting away.}
  heartened: {name: Heartened, shifts: {checks: 5}, description: "A rite, a speech or a hot supper. It lasts until you sleep."}

hero_points:
  name: Hero points
  description: Earned by telling a failure well. Each adds 5 to a d100 chance, and does not come back.

failure:
  roll: d100
  given: true
  bands:
    near_miss: {name: Near miss, lowest: 1, highest: 20, description: A finger's breadth from it.}
    plain: {name: Plain failure, lowest: 21, highest: 80, description: Sweat spent for nothing.}
    bad: {name: Bad failure, lowest: 81, highest: 99, description: "Something is broken, lost or overheard."}
    disaster: {name: Disaster, lowest: 100, highest: 100, description: They will still tell of it when you are dead.}
