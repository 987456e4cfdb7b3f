# What a ruleset's `harm` leaves out is copied from here. Every number is a house rule,
# but for the mook's 60, 35 and 3, the 1d6 against a failed block, and the 20 in a level.
unarmed: {name: Bare hands, damage: 1d3, lethal_percent: 50}

locations:
  head: {name: Head, part: head, weight: 8}
  neck: {name: Neck, part: neck, weight: 2}
  body: {name: Body, part: body, weight: 40}
  arms: {name: Arm, part: limb, weight: 24}
  legs: {name: Leg, part: limb, weight: 26}

hazards:
  fall: {name: Fall, unit: metres, damage: (ceil(size / 3))d6, blow: blunt}
  fire: {name: Fire, unit: rounds in the flames, damage: (size)d4, blow: fire}
  poison: {name: Poison, unit: doses, damage: (size)d6, inward: true}

constitution:
  name: Hit points
  description: Damage is rolled, less armour, and comes off a pool.
  damage: weapon
  mooks: {killed_by: 14, dropped_by: 7, wounds: 3}
  dying_loses: 1
  dies_at_percent: 50
  rest_percent: 10
  care_percent: 20

wounds:
  name: Wounds
  description: Both sides roll. Each wound has its own place, bleeds, and heals or festers by itself.
  given: true
  critical_quality: 20
  die: 6
  mooks: {killed_by: 17, dropped_by: 9, wounds: 3}
  penalty: floor(injury / 10)
  defences:
    # Impact dice for each grade of attack, against a botch, failure, success and critical.
    block:
      name: Block
      description: Meet it with a weapon or a shield.
      using: weapon
      dice: {success: [2, 1, 0, 0], critical: [3, 2, 1, 0]}
    dodge:
      name: Dodge
      description: Be somewhere else.
      using: dodge
      against_ranged: true
      dice: {success: [2, 1, 0, 0], critical: [3, 2, 1, 0]}
    counterstrike:
      name: Counterstrike
      description: Strike into the attack. It uses up your next action.
      using: weapon
      takes_action: true
      dice: {botch: [0, 0, -2, -3], failure: [0, 0, -1, -2], success: [2, 1, 0, -1], critical: [3, 2, 1, 0]}
    none:
      name: No defence
      description: Unaware, or unable. It counts as a botch.
      using: nothing
      against_ranged: true
      dice: {success: [2, 2, 2, 2], critical: [3, 3, 3, 3]}
  blows:
    blunt: {name: Blunt, wounds: [bruise, fracture, crush]}
    edge: {name: Edge, wounds: [cut, gash, gash], open: true}
    point: {name: Point, wounds: [stab, stab, stab], open: true}
    squeeze: {name: Squeeze, wounds: [bruise, fracture, crush]}
    fire: {name: Fire, wounds: [burn, burn, burn], open: true}
    frost: {name: Frost, wounds: [frostbite, frostbite, frostbite]}
    tear: {name: Tear, wounds: [tear, tear, mauling], open: true}
  points: {minor: 1d6, serious: 8 + 1d10, grievous: 18 + 2d6}
  table:  # The first row that fits.
    - {at: [neck], by: [edge], impact: 15, severity: grievous, codes: A}
    - {at: [head, neck], impact: 17, severity: grievous, codes: K}
    - {at: [head, neck], by: &sharp [edge, point, tear], impact: 11, severity: grievous, codes: E4 B2}
    - {at: [head, neck], impact: 11, severity: grievous, codes: E5}
    - {at: [head, neck], by: *sharp, impact: 6, severity: serious, codes: E3 B1}
    - {at: [head, neck], impact: 6, severity: serious, codes: E3}
    - {at: [head, neck], impact: 1, severity: minor, codes: E2}
    - {at: [body], by: [edge, point], impact: 19, severity: grievous, codes: K}
    - {at: [body], impact: 23, severity: grievous, codes: K}
    - {at: [body], by: *sharp, impact: 14, severity: grievous, codes: E4 B2}
    - {at: [body], impact: 14, severity: grievous, codes: E4}
    - {at: [body], by: *sharp, impact: 8, severity: serious, codes: E3 B1}
    - {at: [body], impact: 8, severity: serious, codes: E3}
    - {at: [limb], by: [edge, tear], impact: 18, severity: grievous, codes: A B3}
    - {at: [limb], by: *sharp, impact: 15, severity: grievous, codes: E3 B1}
    - {at: [limb], impact: 15, severity: grievous, codes: E3}
    - {at: [limb], impact: 9, severity: serious, codes: E2}
    - {impact: 1, severity: minor}
  implied_shock: 5
  rates: {untreated: 3, botch: 1, failure: 3, success: 5, critical: 6}
  rate_by_severity: {minor: 1, serious: 0, grievous: 0}
  heals: d100 <= 8 * rate + 2 * endurance
  infection: d100 <= 5 - rate
  fever: {starts: 10, kills: 25, change: "if(d100 <= 10 * rate + endurance, -5, 5)"}

levels:
  name: Damage levels
  description: A blow is measured against the body that takes it, and hinders the part that it hits.
  given: true
  level: round(20 * damage / body)
  mooks: {killed_by: 14, dropped_by: 7, wounds: 3}
  penalty: floor(level / 3)
  parts:
    head: &head {stuns: 2, knocks_out: 8, bleeds: 10, breaks: 11, kills: 14}
    neck: *head
    body: {stuns: 5, knocks_out: 14, bleeds: 9, breaks: 12, kills: 20}
    limb: {stuns: 7, knocks_out: 20, bleeds: 12, breaks: 10}
  comes_round: d20 <= endurance
  heals: d4 <= 2 + 2 * treated - broken
  bruises_heal: ceil(body / 7)
