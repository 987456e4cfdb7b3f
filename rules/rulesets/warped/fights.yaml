fights:
  initiative: phases
  phases: {count: 10, speed: speed, mental_speed: intelligence, penalty: -4, given: true}
  traded: {ties: dexterity}
  ranked: {by: speed}
  zones: {names: [Close, Near, Far, Distant], ranges: [0, 0, -4, -8], free_attacks: true}
