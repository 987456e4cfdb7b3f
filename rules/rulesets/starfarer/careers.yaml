lifepath:
  steps:
    profession:
      kind: pick
      table: profession
      stage: Career
      title: Which profession?
      help: Each term lasts two years. The odds are those of a promotion in this term.
      story: Began work as a {choice}.
      then: [term]

    term:
      kind: grant
      years: 2
      counts: {profession.years: 2}
      then: [review, pay, event, service_record, training]

    review: {kind: require, test: profession.grade < 4, then: [promotion]}
    promotion:
      kind: check
      label: Promotion
      dice: 2d6 + profession.aptitude
      target: 7 + profession.grade
      success: {counts: {profession.grade: 1}, story: "Rose to {profession.grade}."}

    # What is left after two years of living.
    pay: {kind: grant, money: 2d6 * profession.pay * (2 + profession.grade)}

    event: {kind: roll, label: Life event, table: event, once: true}

    service_record:
      kind: grant
      records: {careers: {name: "{profession}", detail: "{profession.grade}, {profession.years} years"}}

    training:
      kind: spend
      over: skills
      opened_by: [profession]
      budget: 2
      unit: ranks
      maximum: 2
      stage: Career
      title: What did these two years teach you?
      help: One rank for each year. No skill passes rank 8 before play.
      story: Got better at {choice}.

  tables:
    profession:
      spacer:
        name: Spacer
        description: Haul other people's cargo between other people's worlds.
        weight: 1 + skill.pilot + skill.astrogation + skill.zero_g
        tags: [afloat]
        values: {aptitude: bonus.coordination, pay: 60, grade: 0, years: 0}
        labels: {grade: [Deckhand, Able Spacer, Bosun, First Mate, Shipmaster]}
        opens: [pilot, astrogation, zero_g, repair, operate, trade, logistics, gamble, brawl]
      marine:
        name: Marine
        description: Go in first, by the door if there is one.
        requires:
          - test: strength >= 6 and endurance >= 7
            reason: The marines ask for Strength 6 and Endurance 7.
        weight: 1 + skill.firearms + skill.brawl + skill.blades
        tags: [military, violent]
        values: {aptitude: bonus.endurance, pay: 50, grade: 0, years: 0}
        labels: {grade: [Private, Corporal, Sergeant, Lieutenant, Captain]}
        opens: [firearms, brawl, blades, athletics, tactics, demolitions, first_aid, zero_g, command]
      fleet_officer:
        name: Fleet officer
        description: Stand watch on a warship, months from anyone who could overrule you.
        requires:
          - test: took.school or skill.command >= 1 or skill.pilot >= 2
            reason: A commission needs a degree, Command 1 or Pilot 2.
        weight: 1 + skill.command + skill.tactics + skill.gunnery
        tags: [military, afloat]
        values: {aptitude: bonus.charisma, pay: 90, grade: 0, years: 0}
        labels: {grade: [Ensign, Lieutenant, Commander, Captain, Commodore]}
        opens: [command, tactics, gunnery, pilot, astrogation, communications, etiquette, logistics]
      scout:
        name: Survey scout
        description: Be the first to stand somewhere, and try to be the first to leave.
        requires:
          - test: endurance >= 6
            reason: The Survey asks for Endurance 6.
        weight: 1 + skill.survival + skill.observe + skill.pilot
        tags: [field, afloat]
        values: {aptitude: bonus.luck, pay: 60, grade: 0, years: 0}
        labels: {grade: [Trail Hand, Tracker, Pathfinder, Survey Leader, Chief of Survey]}
        opens: [survival, observe, pilot, geology, biology, drive, languages, first_aid, animals]
      technician:
        name: Technician
        description: Keep the air, the light and the heat on. Get no thanks.
        requires:
          - test: skill.mechanics + skill.electronics + skill.repair + skill.construction >= 1
            reason: You need a rank in Mechanics, Electronics, Repair or Construction.
        weight: 1 + skill.mechanics + skill.electronics + skill.repair
        tags: [technical]
        values: {aptitude: bonus.intelligence, pay: 80, grade: 0, years: 0}
        labels: {grade: [Apprentice, Fitter, Engineer, Senior Engineer, Chief Engineer]}
        opens: [mechanics, electronics, repair, computers, construction, operate, physics, scrounge]
      medic:
        name: Medic
        description: Mend people, wherever they happen to be lying.
        requires:
          - test: skill.medicine + skill.first_aid >= 2
            reason: You need two ranks between Medicine and First Aid.
        weight: 1 + skill.medicine + skill.first_aid + skill.biology
        tags: [medical]
        values: {aptitude: bonus.intelligence, pay: 100, grade: 0, years: 0}
        labels: {grade: [Orderly, Nurse, Physician, Surgeon, Chief Surgeon]}
        opens: [medicine, first_aid, biology, chemistry, empathy, observe, research, organize]
      scientist:
        name: Scientist
        description: Ask one small question for years, until it bites.
        requires:
          - test: took.school
            reason: Laboratories ask for a degree.
        weight: 1 + skill.research + skill.analyze + skill.physics
        tags: [technical, field]
        values: {aptitude: bonus.intelligence, pay: 70, grade: 0, years: 0}
        labels: {grade: [Assistant, Researcher, Fellow, Professor, Director]}
        opens: [research, analyze, physics, mathematics, chemistry, biology, history, computers, write]
      trader:
        name: Trader
        description: Buy it where it is common, and sell it where it is a miracle.
        requires:
          - test: charisma >= 6
            reason: A trading house asks for Charisma 6.
        weight: 1 + skill.trade + skill.negotiate + skill.persuade
        tags: [public]
        values: {aptitude: bonus.charisma, pay: 110, grade: 0, years: 0}
        labels: {grade: [Clerk, Buyer, Broker, Factor, Merchant Partner]}
        opens: [trade, negotiate, persuade, logistics, law, languages, etiquette, organize]
      reporter:
        name: Reporter
        description: Run towards whatever everyone else is running from.
        requires:
          - test: skill.write + skill.perform >= 1 or charisma >= 8
            reason: An editor wants Write 1, Perform 1 or Charisma 8.
        weight: 1 + skill.investigate + skill.write + skill.perform
        tags: [public, secrets]
        values: {aptitude: bonus.charisma, pay: 50, grade: 0, years: 0}
        labels: {grade: [Stringer, Staff Writer, Correspondent, Anchor, Bureau Chief]}
        opens: [investigate, write, perform, persuade, streetwise, communications, research, observe]
      spy:
        name: Spy
        description: Make friends for a living, and keep none.
        requires:
          - test: intelligence >= 8
            reason: The service asks for Intelligence 8.
        weight: 1 + skill.deceive + skill.disguise + skill.stealth
        tags: [secrets]
        values: {aptitude: bonus.psi, pay: 80, grade: 0, years: 0}
        labels: {grade: [Watcher, Courier, Field Agent, Handler, Head of Station]}
        opens: [deceive, disguise, stealth, security, investigate, firearms, computers, empathy, foresight]
      smuggler:
        name: Smuggler
        description: Supply a demand that the law has kindly created.
        weight: 1 + skill.streetwise + skill.stealth + skill.deceive
        tags: [crooked, violent]
        values: {aptitude: bonus.luck, pay: 70, grade: 0, years: 0}
        labels: {grade: [Lookout, Runner, Fixer, Lieutenant, Boss]}
        opens: [streetwise, stealth, deceive, security, intimidate, blades, drive, gamble, acrobatics]
      colonist:
        name: Colonist
        description: Turn a patch of somewhere else into home.
        weight: 1 + skill.farming + skill.animals + skill.construction
        tags: [field]
        values: {aptitude: bonus.strength, pay: 40, grade: 0, years: 0}
        labels: {grade: [Settler, Holder, Crew Boss, Reeve, Mayor]}
        opens: [farming, animals, construction, survival, repair, firearms, scrounge, organize]
