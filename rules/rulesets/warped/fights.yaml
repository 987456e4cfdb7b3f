fights:
  initiative: phases
  phases: {count: 10, speed: speed, mental_speed: intelligence, penalty: -4, given: true}
  traded: {ties: dexterity}
  ranked: {by: speed}
  zones: {names: [Close, Near, Far, Distant], ranges: [0, 0, -4, -8], free_attacks: true}
  driving: driving
  grades:
    green: {name: Green, attribute: 9, rank: 1}
    seasoned: {name: Seasoned, attribute: 10, rank: 3}
    veteran: {name: Veteran, attribute: 12, rank: 6}
    deadly: {name: Deadly, attribute: 14, rank: 9}
