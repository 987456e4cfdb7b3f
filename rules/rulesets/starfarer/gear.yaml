gear:
  knife: {name: Knife, price: 20, weight: 0.2, tech_level: 1, weapon: {skill: blades, damage: 5}}
  pistol: {name: Pistol, price: 300, weight: 1, tech_level: 6, weapon: {skill: firearms, damage: 15, range: Across a street}}
  rifle: {name: Rifle, price: 700, weight: 3.5, tech_level: 6, weapon: {skill: firearms, damage: 20, range: Across a valley}}
  flak_vest: {name: Flak vest, price: 400, weight: 4, tech_level: 7, armour: {protection: 8}}
  medical_kit: {name: Medical kit, price: 150, weight: 1.5, tech_level: 8, shifts: {checks.first_aid: 1}}
  hand_comm: {name: Hand comm, price: 60, weight: 0.1, tech_level: 8, description: Reaches a ship in low orbit.}
