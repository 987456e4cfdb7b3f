conditions:
  weary: {name: Weary, description: "From the road. Each day of rest takes a level off.", shifts: {checks: -1}}

journeys:
  fatigue: weary
  guide: {skill: hunting}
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
    roof: {name: Hayloft, description: "Be gone before milking.", price: 1, rest: 1}
    bed: {name: Coaching inn, description: "Mutton, and sheets washed this month.", price: 3, rest: 2, feeds: true}
    best: {name: The best rooms, description: "A private parlour, and the surgeon sent for.", price: 8, rest: 4, feeds: true, comfort: true, only_at_stops: true}
  modes:
    foot: {name: On foot, speed: 25, paces: &paces [steady, forced, forage, rest], lodgings: &beds [camp, roof, bed, best]}
    coach: {name: By coach, speed: 45, encounter_percent: 15, paces: *paces, lodgings: *beds}
    horse: {name: On horseback, speed: 60, paces: *paces, lodgings: *beds}
