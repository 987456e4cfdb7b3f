conditions:
  weary: {name: Weary, description: "From the road. Each day of rest takes a level off.", shifts: {checks: -1}}

journeys:
  fatigue: weary
  guide: {skill: survival}
  ration_price: 5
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
    roof: {name: Bunkhouse, description: "A cot among shift workers.", price: 8, rest: 1}
    bed: {name: Roadhouse, description: "Hot water and a hot meal.", price: 30, rest: 2, feeds: true}
    best: {name: Hotel, description: "Real sheets, and a doctor on call.", price: 90, rest: 4, feeds: true, comfort: true, only_at_stops: true}
    bunks: {name: Bunks aboard, description: "Narrow, and next to a pump.", rest: 1}
  modes:
    ship: {name: By starship, speed: 1, unit: days, between_stars: true, weather: space_weather, encounters: space_encounters, encounter_percent: 15, paces: [steady, forced, rest], lodgings: [bunks, best]}
    foot: {name: On foot, speed: 25, paces: &paces [steady, forced, forage, rest], lodgings: &beds [camp, roof, bed, best]}
    crawler: {name: By crawler, speed: 150, paces: *paces, lodgings: *beds}
