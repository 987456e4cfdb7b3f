conditions:
  weary: {name: Weary, description: "From the road. Each day of rest takes a level off.", shifts: {checks: -2}}

journeys:
  fatigue: weary
  guide: {skill: survival}
  ration_price: 1
  followers: {help: 2}
  weather:
    - {name: Fair}
    - {name: Tiresome, speed_percent: 90, camp_modifier: -2}
    - {name: Hard, speed_percent: 70, fatigue: 1, camp_modifier: -4}
    - {name: Dangerous, speed_percent: 40, fatigue: 2, camp_modifier: -8}
  paces:
    steady: {name: Steady, speed_percent: 100, fatigue: 1}
    forced: {name: Push hard, speed_percent: 150, fatigue: 3}
    forage: {name: Forage on the way, speed_percent: 50, fatigue: 1, forages: true}
    rest: {name: Stay put, speed_percent: 0}
  lodgings:
    camp: {name: Make camp, description: "Free, and only as good as you make it.", rest: 1, camp: true, delay_percent: 10}
    roof: {name: Inside a stockade, description: "A patch of floor, and somebody else on watch.", price: 1, rest: 1}
    bed: {name: Waystation, description: "A hammock, and stew with no questions.", price: 4, rest: 2, feeds: true}
    best: {name: Town lodgings, description: "Boiled water, and a door that locks.", price: 10, rest: 4, feeds: true, comfort: true, only_at_stops: true}
  modes:
    foot: {name: On foot, speed: 25, encounter_percent: 30, paces: &paces [steady, forced, forage, rest], lodgings: &beds [camp, roof, bed, best]}
    horse: {name: On horseback, speed: 40, encounter_percent: 30, paces: *paces, lodgings: *beds}
    motor: {name: By motor, speed: 120, encounter_percent: 45, paces: *paces, lodgings: *beds}
