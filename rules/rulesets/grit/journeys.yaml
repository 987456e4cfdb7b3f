conditions:
  weary: {name: Weary, description: "From the road. Each day of rest takes a level off.", shifts: {checks.physical: -5}}

journeys:
  fatigue: weary
  guide: {skill: forage}
  ration_price: 1
  followers: {help: 10}
  weather:
    - {name: Fair}
    - {name: Tiresome, speed_percent: 90, camp_modifier: -10}
    - {name: Hard, speed_percent: 70, fatigue: 1, camp_modifier: -20}
    - {name: Dangerous, speed_percent: 40, fatigue: 2, camp_modifier: -40}
  paces:
    steady: {name: Steady, speed_percent: 100, fatigue: 1}
    forced: {name: Push hard, speed_percent: 150, fatigue: 3}
    forage: {name: Forage on the way, speed_percent: 50, fatigue: 1, forages: true}
    rest: {name: Stay put, speed_percent: 0}
  lodgings:
    camp: {name: Make camp, description: "Free, and only as good as you make it.", rest: 1, camp: true, delay_percent: 10}
    roof: {name: Barn, description: "Dry straw, shared with the owner’s cow.", price: 1, rest: 1}
    bed: {name: Alehouse, description: "A third of a bed, and pottage.", price: 3, rest: 2, feeds: true}
    best: {name: Good inn, description: "A bed of your own, and a fire all night.", price: 10, rest: 4, feeds: true, comfort: true, only_at_stops: true}
  modes:
    foot: {name: On foot, speed: 24, paces: &paces [steady, forced, forage, rest], lodgings: &beds [camp, roof, bed, best]}
    cart: {name: With a cart, speed: 18, encounter_percent: 25, paces: *paces, lodgings: *beds}
    horse: {name: On horseback, speed: 40, paces: *paces, lodgings: *beds}
