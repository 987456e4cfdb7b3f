conditions:
  weary: {name: Weary, description: "From the road. Each day of rest takes a level off."}

journeys:
  fatigue: weary
  ration_price: 1
  weather:
    - {name: Fair}
    - {name: Tiresome, speed_percent: 90, camp_modifier: -1}
    - {name: Hard, speed_percent: 70, fatigue: 1, camp_modifier: -2}
    - {name: Dangerous, speed_percent: 40, fatigue: 2, camp_modifier: -4}
  paces:
    steady: {name: Steady, speed_percent: 100, fatigue: 1}
    forced: {name: Push hard, speed_percent: 150, fatigue: 3}
    forage: {name: Forage on the way, speed_percent: 50, fatigue: 1, forages: true}
    rest: {name: Stay put, speed_percent: 0}
  lodgings:
    camp: {name: Make camp, description: "Free, and only as good as you make it.", rest: 1, camp: true, delay_percent: 10}
    roof: {name: A roof, description: "Dry, and no more.", price: 1, rest: 1}
    bed: {name: An inn, description: "A bed and a meal.", price: 4, rest: 2, feeds: true}
    best: {name: The best in town, description: "Every comfort.", price: 12, rest: 4, feeds: true, comfort: true, only_at_stops: true}
  modes:
    foot: {name: On foot, speed: 30, paces: &paces [steady, forced, forage, rest], lodgings: &beds [camp, roof, bed, best]}
    mounted: {name: Mounted, speed: 50, paces: *paces, lodgings: *beds}
