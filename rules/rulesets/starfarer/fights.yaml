fights:
  initiative: traded
  traded: {roll: 1d6, most: 3, ties: agility, given: true}
  phases: {speed: round((strength + agility) / 2), mental_speed: intelligence, penalty: -2}
  ranked: {by: agility}
  zones: {names: [Close, Near, Far, Distant], ranges: [0, 0, -1, -2]}
  driving: drive
  grades:
    green: {name: Green, attribute: 6, rank: 1}
    seasoned: {name: Seasoned, attribute: 8, rank: 2}
    veteran: {name: Veteran, attribute: 9, rank: 3}
    deadly: {name: Deadly, attribute: 11, rank: 4}
