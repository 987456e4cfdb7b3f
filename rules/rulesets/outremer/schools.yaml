# A Licence, a Mastery and a Doctorate have the given shapes of a Bachelor, a Master and a PhD.
lifepath:
  steps:
    school:
      kind: pick
      table: school
      stage: School
      title: Which school?
      help: Each teaches its own skills. You can follow one of its programs or design your own.
      story: Was admitted to the {choice}.
      then: [program]
    program:
      kind: pick
      table: program
      stage: School
      title: What will you study?
      help: The program's ranks come in your first year. Three electives follow.
      story: Took up {choice}.
      then: [licence_electives]
    name_program:
      kind: text
      renames: program
      stage: School
      title: What is your subject called?
      help: This is the subject that your Licence will name.
      suggestion: "{subject}"
      story: Called the result {choice}.
    design_program:
      kind: spend
      over: skills
      opened_by: [school]
      budget: 10
      unit: ranks
      maximum: 3
      pattern: [3, 2, 2, 1, 1, 1]
      stage: School
      title: Design {program}
      help: Choose one skill at +3, two at +2 and three at +1.
      story: Built it around {choice}.
    licence_electives:
      kind: spend
      over: skills
      opened_by: [school]
      keys: &general [athletics, calligraphy, etiquette, gamble, history, languages, poetry, ride, swords]
      budget: 3
      unit: ranks
      maximum: 3
      stage: School
      title: Choose three electives
      help: Each is one rank, from your school's list or the general one.
      story: Found time for {choice}.
      then: [student_life, licence]
    licence:
      kind: grant
      years: 4
      story: Was licensed in {program}.
      records: {degrees: {name: "Licence in {program}", detail: "{school}"}}

    master:
      kind: spend
      over: skills
      opened_by: [school]
      budget: 4
      unit: ranks
      maximum: 2
      pattern: [2, 2]
      stage: School
      title: What will you master?
      help: Choose two skills at +2.
      story: Went deeper into {choice}.
      then: [master_electives]
    master_electives:
      kind: spend
      over: skills
      opened_by: [school]
      keys: *general
      budget: 2
      unit: ranks
      maximum: 2
      stage: School
      title: Choose two electives
      help: Each is one rank, from your school's list or the general one.
      story: Kept up {choice} besides.
      then: [student_life, mastery]
    mastery:
      kind: grant
      years: 2
      story: Was given pupils to teach.
      records: {degrees: {name: "Mastery in {program}", detail: "{school}"}}

    phd:
      kind: spend
      over: skills
      opened_by: [school]
      budget: 6
      unit: ranks
      maximum: 3
      pattern: [3, 3]
      stage: School
      title: What is your treatise about?
      help: Choose two skills at +3.
      story: Began a treatise on {choice}.
      then: [phd_electives]
    phd_electives:
      kind: spend
      over: skills
      opened_by: [school]
      keys: *general
      budget: 3
      unit: ranks
      maximum: 3
      stage: School
      title: Choose three electives
      help: Each is one rank, from your school's list or the general one.
      story: Put off finishing it by studying {choice}.
      then: [student_life, doctorate]
    doctorate:
      kind: grant
      years: 3
      story: Defended the treatise against all comers, from dawn to dusk.
      records: {degrees: {name: "Doctorate in {program}", detail: "{school}"}}

    student_life: {kind: roll, label: Student life, table: student_life, once: true}

    course:
      kind: pick
      table: course
      stage: Training
      title: Who will train you?
      help: One year, with a master who does not believe in rest.
      then: [course_done]
    course_done: {kind: grant, years: 1, records: {degrees: {name: "{course}", detail: A year of hard training}}}

  words:
    subject: [Natural Philosophy, the Ancient Sciences, the Useful Arts, Disputed Questions, Wonders of Creation]

  tables:
    school:
      madrasa:
        name: Great Madrasa of Damascus
        description: You sit at a master's pillar until the master says that you may have one.
        requires: [{test: faith.muslim, reason: The madrasa teaches Muslims.}]
        weight: 2
        opens: [scripture, law, poetry, history, languages, calligraphy, astronomy, mathematics, research, persuade, unseen_lore]
      yeshiva:
        name: Yeshiva of Safed
        description: "Every page has six opinions round its edge, and you will be asked for a seventh."
        requires: [{test: faith.jewish, reason: The yeshiva teaches Jews.}]
        weight: 2
        opens: [scripture, law, research, languages, calligraphy, astronomy, mathematics, persuade, insight, unseen_lore, willpower]
      cathedral:
        name: Cathedral School of Tiberias
        description: "Latin in the morning, Greek after dinner, and the lake to stare at through both."
        requires: [{test: faith.christian, reason: The cathedral school teaches Christians.}]
        weight: 2
        opens: [scripture, law, history, languages, music, persuade, research, mathematics, astronomy, calligraphy, insight]
      bimaristan:
        name: Bimaristan of Damascus
        description: "A hospital with fountains and a library, whose teachers are of every faith."
        opens: [medicine, first_aid, herbs, observe, insight, research, languages, music, knives, astronomy]
      arsenal:
        name: Arsenal College of Acre
        description: Damascus steel and English powder. Old students tend to shout.
        opens: [gunnery, smithing, building, mathematics, firearms, tactics, craft, locks, command, accounts]
      pilots:
        name: Pilots' Hall of Tyre
        description: The merchants founded it after losing one cargo too many.
        opens: [navigate, sail, astronomy, trade, accounts, languages, law, etiquette, mathematics, insight, observe]

    program:
      jurisprudence:
        name: Jurisprudence
        when: took.school.madrasa
        weight: 3
        skills: {law: 3, scripture: 2, persuade: 2, research: 1, history: 1, languages: 1}
      letters:
        name: Arabic Letters
        when: took.school.madrasa
        weight: 3
        skills: {poetry: 3, calligraphy: 2, languages: 2, history: 1, scripture: 1, persuade: 1}
      timekeeping:
        name: Timekeeping
        when: took.school.madrasa
        weight: 3
        skills: {astronomy: 3, mathematics: 2, scripture: 2, research: 1, calligraphy: 1, unseen_lore: 1}
      talmud:
        name: Talmud
        when: took.school.yeshiva
        weight: 3
        skills: {law: 3, scripture: 2, research: 2, persuade: 1, languages: 1, insight: 1}
      scribal_art:
        name: Scribal Art
        when: took.school.yeshiva
        weight: 3
        skills: {calligraphy: 3, scripture: 2, languages: 2, law: 1, research: 1, willpower: 1}
      mysteries:
        name: Mysteries
        when: took.school.yeshiva
        weight: 3
        skills: {unseen_lore: 3, scripture: 2, willpower: 2, astronomy: 1, mathematics: 1, languages: 1}
      divinity:
        name: Divinity
        when: took.school.cathedral
        weight: 3
        skills: {scripture: 3, languages: 2, persuade: 2, history: 1, insight: 1, music: 1}
      canon_law:
        name: Canon Law
        when: took.school.cathedral
        weight: 3
        skills: {law: 3, research: 2, persuade: 2, scripture: 1, calligraphy: 1, history: 1}
      liberal_arts:
        name: Liberal Arts
        when: took.school.cathedral
        weight: 3
        skills: {music: 3, mathematics: 2, astronomy: 2, languages: 1, persuade: 1, history: 1}
      physic:
        name: Physic
        when: took.school.bimaristan
        weight: 3
        skills: {medicine: 3, herbs: 2, observe: 2, insight: 1, research: 1, first_aid: 1}
      surgery:
        name: Surgery
        when: took.school.bimaristan
        weight: 3
        skills: {first_aid: 3, medicine: 2, knives: 2, observe: 1, herbs: 1, insight: 1}
      pharmacy:
        name: Pharmacy
        when: took.school.bimaristan
        weight: 3
        skills: {herbs: 3, research: 2, medicine: 2, languages: 1, observe: 1, astronomy: 1}
      artillery:
        name: Artillery
        when: took.school.arsenal
        weight: 3
        skills: {gunnery: 3, mathematics: 2, tactics: 2, firearms: 1, command: 1, smithing: 1}
      gunsmithing:
        name: Gunsmithing
        when: took.school.arsenal
        weight: 3
        skills: {smithing: 3, firearms: 2, craft: 2, locks: 1, gunnery: 1, accounts: 1}
      fortification:
        name: Fortification
        when: took.school.arsenal
        weight: 3
        skills: {building: 3, mathematics: 2, tactics: 2, gunnery: 1, accounts: 1, command: 1}
      pilotage:
        name: Pilotage
        when: took.school.pilots
        weight: 3
        skills: {navigate: 3, sail: 2, astronomy: 2, mathematics: 1, observe: 1, languages: 1}
      commerce:
        name: Commerce
        when: took.school.pilots
        weight: 3
        skills: {trade: 3, accounts: 2, law: 2, languages: 1, insight: 1, mathematics: 1}
      interpreting:
        name: Interpreting
        when: took.school.pilots
        weight: 3
        skills: {languages: 3, etiquette: 2, insight: 2, law: 1, trade: 1, observe: 1}
      own:
        name: Your own course of study
        description: One skill at +3, two at +2 and three at +1, from the school's list.
        story: Went from teacher to teacher, taking a little from each.
        then: [name_program, design_program]

    course:
      fencing: {name: The fencing yard, skills: {swords: 2, dodge: 1}, story: "Spent a year being hit with a stick by {person}."}
      horsemanship: {name: The riding ground, skills: {ride: 2, archery: 1}, story: Spent a year shooting at a gourd from a gallop.}
      desert: {name: The Bedouin tents, skills: {survival: 2, track: 1}, story: Spent a year as a guest in the black tents.}
      plague_house: {name: The plague house, skills: {first_aid: 2, medicine: 1}, story: Spent a year nursing those whom nobody else would.}
      retreat: {name: The mountain retreat, skills: {willpower: 2, scripture: 1}, story: Spent a year in silence and prayer.}

    student_life:
      master:
        name: A true teacher
        story: Was taken seriously, for the first time, by {teacher}.
        records: {contacts: {name: "{teacher}", detail: "Your old master, whose pupils are in every chancery."}}
      disputation:
        name: The disputation
        story: Demolished {person} in open debate, and enjoyed it too visibly.
        records: {rivals: {name: "{person}", detail: Has been preparing a reply ever since.}}
      book:
        name: The borrowed book
        story: Dropped a borrowed book of great age into a fountain.
        records: {debts: {name: "{person}", detail: "One irreplaceable book, or 300 dirhams."}}
      margin: {name: The margin, story: "Wrote a question in a margin, and found it answered in the morning.", edges: {unseen: 1}}
      curfew: {name: After curfew, story: Learned every way over the wall after dark., edges: {darkness: 1}}
      lentils: {name: Lentils, story: Lived on lentils so as to afford lamp oil., traits: {stubborn: 1}}
      lodger:
        name: The fellow lodger
        story: Shared a room with {person}, who turned out to be heir to three castles.
        records: {contacts: {name: "{person}", detail: "Your fellow lodger: rich, vague and fond of you."}}
