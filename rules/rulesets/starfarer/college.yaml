lifepath:
  steps:
    school:
      kind: pick
      table: school
      stage: College
      title: Which college?
      help: Each teaches its own skills. You can follow one of its programs or design your own.
      story: Won a place at the {choice}.
      then: [program]

    program:
      kind: pick
      table: program
      stage: College
      title: What will you study?
      help: The program's ranks come in your first year. Three electives follow.
      story: Enrolled in {choice}.
      then: [bachelor_electives]

    name_program:
      kind: text
      renames: program
      stage: College
      title: What is your program called?
      help: This is the subject that your degree will name.
      suggestion: "{approach} {subject}"
      story: Talked the faculty into a program in {choice}.

    design_program:
      kind: spend
      over: skills
      opened_by: [school]
      budget: 10
      unit: ranks
      maximum: 3
      pattern: [3, 2, 2, 1, 1, 1]
      stage: College
      title: Design {program}
      help: Choose one skill at +3, two at +2 and three at +1.
      story: Built it around {choice}.

    bachelor_electives:
      kind: spend
      over: skills
      opened_by: [school]
      keys: &general [athletics, etiquette, gamble, history, languages, perform, persuade, research, write]
      budget: 3
      unit: ranks
      maximum: 3
      stage: College
      title: Choose three electives
      help: Each is one rank, from your college's list or the general one.
      story: Took electives in {choice}.
      then: [campus, bachelor_degree]
    bachelor_degree:
      kind: grant
      years: 4
      story: Graduated in {program}.
      records: {degrees: {name: "Bachelor of {program}", detail: "{school}"}}

    master:
      kind: spend
      over: skills
      opened_by: [school]
      budget: 4
      unit: ranks
      maximum: 2
      pattern: [2, 2]
      stage: Advanced degree
      title: What is your Master's in?
      help: Choose two skills at +2.
      story: Specialized in {choice}.
      then: [master_electives]
    master_electives:
      kind: spend
      over: skills
      opened_by: [school]
      keys: *general
      budget: 2
      unit: ranks
      maximum: 2
      stage: Advanced degree
      title: Choose two electives
      help: Each is one rank, from your college's list or the general one.
      story: Found time for {choice}.
      then: [campus, master_degree]
    master_degree:
      kind: grant
      years: 2
      story: Earned a Master's degree.
      records: {degrees: {name: "Master of {program}", detail: "{school}"}}

    phd:
      kind: spend
      over: skills
      opened_by: [school]
      budget: 6
      unit: ranks
      maximum: 3
      pattern: [3, 3]
      stage: Advanced degree
      title: What is your thesis about?
      help: Choose two skills at +3.
      story: Began a thesis on {choice}.
      then: [phd_electives]
    phd_electives:
      kind: spend
      over: skills
      opened_by: [school]
      keys: *general
      budget: 3
      unit: ranks
      maximum: 3
      stage: Advanced degree
      title: Choose three electives
      help: Each is one rank, from your college's list or the general one.
      story: Put off writing it by studying {choice}.
      then: [campus, phd_degree]
    phd_degree:
      kind: grant
      years: 3
      story: Defended the thesis, and was called Doctor.
      records: {degrees: {name: "PhD in {program}", detail: "{school}"}}

    campus: {kind: roll, label: Student life, table: campus, once: true}

    course:
      kind: pick
      table: course
      stage: Training
      title: Which course?
      help: A year of sleep tapes, drills and very little else.
      story: Spent a hard year on the {choice} course.
      then: [course_certificate]
    course_certificate:
      kind: grant
      years: 1
      records: {degrees: {name: "{course} certificate", detail: Accelerated training}}

  words:
    approach: [Applied, Comparative, Experimental, Frontier, Orbital, Theoretical]
    subject: [Systems, Methods, Crisis Studies, Settlement Studies, Fieldwork, Design]

  tables:
    school:
      engineering:
        name: Engineering University
        description: If it moves, they can tell you why. If it stops, they can tell you who signed it off.
        given: true
        tags: [engineering]
        opens: [analyze, communications, computers, construction, electronics, logistics, mathematics,
                mechanics, observe, operate, organize, physics, repair, research]
      sciences:
        name: Institute of Life Sciences
        description: A teaching hospital, a seed vault and one greenhouse that is kept locked.
        tags: [sciences]
        requires: [{test: intelligence >= 7, reason: The entrance examination needs Intelligence 7.}]
        opens: [analyze, animals, biology, chemistry, computers, empathy, farming, first_aid, geology,
                medicine, observe, research, survival]
      academy:
        name: Fleet Academy
        description: Cold showers, hard sums and your own hands on a real ship by the second year.
        tags: [academy]
        requires: [{test: endurance >= 6, reason: The medical needs Endurance 6.}]
        opens: [astrogation, athletics, command, communications, etiquette, firearms, gunnery, logistics,
                mathematics, operate, pilot, tactics, zero_g]
      letters:
        name: College of Law and Letters
        description: Where the people who run things learn to argue, and meet each other.
        tags: [letters]
        opens: [analyze, deceive, etiquette, history, investigate, languages, law, negotiate, organize,
                perform, persuade, research, trade, write]

    program:
      mechanical:
        name: Mechanical Engineering
        description: Engines, linkages and everything else that wears out.
        given: true
        when: tag.engineering
        weight: 3
        skills: {mechanics: 3, mathematics: 2, analyze: 2, electronics: 1, computers: 1, research: 1}
      electrical:
        name: Electrical Engineering
        description: Power, signal and a double helping of mathematics.
        given: true
        when: tag.engineering
        weight: 3
        skills: {electronics: 3, mathematics: 3, computers: 2, mechanics: 1, analyze: 1}
      civic:
        name: Civic Engineering
        description: Domes, dams and the drains on which civilization rests.
        given: true
        when: tag.engineering
        weight: 3
        skills: {construction: 3, mechanics: 2, computers: 2, electronics: 1, logistics: 1, mathematics: 1}
      medicine:
        name: Medicine
        description: Four years of other people's emergencies.
        when: tag.sciences
        weight: 3
        skills: {medicine: 3, first_aid: 2, biology: 2, chemistry: 1, empathy: 1, observe: 1}
      xenobiology:
        name: Xenobiology
        description: Life as nobody knew it. Gloves are provided.
        when: tag.sciences
        weight: 3
        skills: {biology: 3, research: 2, animals: 2, chemistry: 1, survival: 1, analyze: 1}
      planetology:
        name: Planetology
        description: How a world works, and how to talk it into growing wheat.
        when: tag.sciences
        weight: 3
        skills: {geology: 3, chemistry: 2, survival: 2, farming: 1, computers: 1, observe: 1}
      flight:
        name: Flight
        description: Leaving is easy. The course is mostly about arriving.
        when: tag.academy
        weight: 3
        skills: {pilot: 3, astrogation: 2, zero_g: 2, mathematics: 1, communications: 1, gunnery: 1}
      command:
        name: Naval Command
        description: Deciding quickly, on poor information, in a clean uniform.
        when: tag.academy
        weight: 3
        skills: {command: 3, tactics: 2, logistics: 2, etiquette: 1, firearms: 1, astrogation: 1}
      weapons:
        name: Weapons Systems
        description: Hitting where something will be in four minutes.
        when: tag.academy
        weight: 3
        skills: {gunnery: 3, operate: 2, tactics: 2, firearms: 1, mathematics: 1, zero_g: 1}
      law:
        name: Interstellar Law
        description: Two hundred legal codes, and the gaps between them.
        when: tag.letters
        weight: 3
        skills: {law: 3, persuade: 2, research: 2, negotiate: 1, history: 1, write: 1}
      journalism:
        name: Journalism
        description: Ask, check, ask again, and know where the back door is.
        when: tag.letters
        weight: 3
        skills: {write: 3, investigate: 2, persuade: 2, perform: 1, research: 1, law: 1}
      diplomacy:
        name: Trade and Diplomacy
        description: Getting your way so that the other side sends a thank-you note.
        when: tag.letters
        weight: 3
        skills: {negotiate: 3, trade: 2, languages: 2, etiquette: 1, deceive: 1, history: 1}
      own_design:
        name: A program of your own
        description: Name it, then choose one skill at +3, two at +2 and three at +1.
        story: Read the whole prospectus, and liked none of it.
        then: [name_program, design_program]

    course:
      medic:
        name: Field medic
        description: Stop the bleeding, then ask what happened.
        skills: {first_aid: 2, medicine: 1}
      small_craft:
        name: Small craft
        description: Two hundred landings, most of them simulated.
        skills: {pilot: 2, zero_g: 1}
      protection:
        name: Close protection
        description: See it first, and be standing in the way.
        skills: {firearms: 1, brawl: 1, observe: 1}
      awakening:
        name: Psionic awakening
        description: A dark tank, a patient teacher and a headache that lasts until spring.
        requires: [{test: psi >= 9, reason: The teachers take nobody below Psi 9.}]
        skills: {empathy: 2, foresight: 1}

    campus:
      mentor:
        name: A mentor
        story: Was taken seriously, for the first time, by Professor {person}.
        records: {contacts: {name: "{person}", detail: "Your old professor, who has taught half the people worth knowing."}}
      fees:
        name: The fees
        story: Lost the scholarship on a technicality, and let {firm} cover the fees.
        records: {debts: {name: "{firm}", detail: "8,000 credits in fees, or one job of their choosing."}}
      stolen_work:
        name: Stolen work
        story: Saw a year's work published under the name of {person}.
        traits: {wary: 1}
        records: {rivals: {name: "{person}", detail: Built a career on your work.}}
      prank:
        name: The prank
        story: Was never proved to have put the Dean's skimmer in orbit.
        traits: {sly: 1}
      dig:
        name: The summer dig
        story: Spent a summer brushing dust from a door that nobody has yet opened.
        edges: {ruins: 1}
      team:
        name: The team
        story: Rowed for the college, in a boat that lost with great dignity.
        attributes: {endurance: 1}
      sit_in:
        name: The sit-in
        story: Held the bursar's office for nineteen days, and read all the files.
        edges: {officialdom: 1}
      roommate:
        name: The roommate
        story: Shared a room with {person}, who turned out to own a moon.
        records: {contacts: {name: "{person}", detail: "Your old roommate: rich, vague and fond of you."}}
