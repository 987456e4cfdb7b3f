fights:
  initiative: ranked
  ranked: {by: dexterity + health}
  traded: {ties: dexterity}
  phases: {speed: round((strength + dexterity) / 2), mental_speed: intelligence}
  driving: riding
  grades:
    green: {name: Green, attribute: 9, rank: 1}
    seasoned: {name: Seasoned, attribute: 10, rank: 3}
    veteran: {name: Veteran, attribute: 11, rank: 5}
    deadly: {name: Deadly, attribute: 13, rank: 6}
