fights:
  initiative: ranked
  ranked: {by: agility + speed}
  traded: {worth: 5, ties: agility}
  phases: {speed: round((strength + dexterity) / 2), mental_speed: intelligence, penalty: -20}
  zones: {names: [Melee, Spear range, Bow range], ranges: [0, 0, -20], free_attacks: true}
  driving: ride
  grades:
    green: {name: Green, attribute: 9, rank: 1}
    seasoned: {name: Seasoned, attribute: 11, rank: 3}
    veteran: {name: Veteran, attribute: 13, rank: 6}
    deadly: {name: Deadly, attribute: 15, rank: 9}
