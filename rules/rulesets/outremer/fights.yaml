fights:
  initiative: traded
  traded: {roll: 1d6, most: 3, ties: agility, given: true}
  phases: {speed: round((strength + agility) / 2), mental_speed: intelligence, penalty: -2}
  ranked: {by: agility}
  zones: {names: [Close, Near, Far], ranges: [0, 0, -2], free_attacks: true}
