inheritance:
  inherited: [position]
  alike: [position]
  unlike: [sex]
  # What a cradle can hold. Debts, vices and secrets come later, if at all.
  inborn: [
    sex, personality, perks,
    ambidextrous, animal_friend, beautiful, comely, born_leader, charming, common_sense,
    danger_sense, direction, expectations, fearless, fertile, figures, fleet, green_fingers, hardy,
    healing_hands, honest_face, keen_eyes, linguist, long_lived, lucky, memory, musical, night_eyes,
    patron, quick, reads_people, silver_voice, tough,
    absent_minded, bad_temper, childless, clumsy, envious, frail, gullible, hard_of_hearing,
    impulsive, lame, melancholy, proud, short_sighted, shy, sickly, stammer, tactless, timid, unlucky,
  ]

study:
  point_hours: 200
  cost: "1"
  head_start: spare_hours
  kinds:
    taught: {name: Taught, percent: 100, given: true, description: "A tutor, a dame school or a patient aunt."}
    self_study: {name: Self-study, percent: 50, given: true, description: "Borrowed books and candle ends."}
    intensive: {name: Intensive, percent: 200, given: true, description: "A master who has nothing else to do. Ask the GM what it costs."}
    job: {name: On the job, percent: 25, given: true, description: "Whatever the day's work happens to teach."}
  ages:
    - {age: 6, hours: 150}
    - {age: 12, hours: 350}
    - {age: 25, hours: 200}
    - {age: 60, hours: 100}
  personality:
    personality.idle: -50
    personality.sociable: -20
    personality.restless: -10
    personality.curious: 20
    personality.driven: 50
    memory: 20
    drinker: -20
