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
      boarding:
        name: Boarding action
        description: Which way is down is a matter for the winner.
        skills: {zero_g: 1, blades: 1, firearms: 1}
      engine_room:
        name: Engine room
        description: The eleven noises, and which three mean run.
        skills: {drives: 2, repair: 1}
      wilderness:
        name: Hostile worlds
        description: They drop you somewhere. The certificate is at the other end.
        skills: {survival: 2, track: 1}
      immersion:
        name: First contact
        description: You wake up fluent, and dream in it for years.
        skills: {languages: 2, etiquette: 1}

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
      night_job:
        name: The night job
        story: Paid for it all by tending bar at a place with no sign.
        edges: {underworld: 1}
      exchange:
        name: The exchange
        story: Spent a term at {port} through a mistake on a form, and loved it.
        edges: {cities: 1}
      explosion:
        name: The laboratory
        story: Is the reason for the college's rule about unattended experiments.
        traits: {careful: 1}
        records: {scars: {name: "One white eyebrow", detail: "It grew back that way."}}
      society:
        name: The society
        story: Was blindfolded, sworn in and given a ring. So far it has only led to dinners.
        records: {contacts: {name: "{person}", detail: "Wears the same ring, and is rising fast."}}
      cheat:
        name: The answers
        story: Was offered the examination paper by {person}, and reported it.
        traits: {honest: 1}
        records: {rivals: {name: "{person}", detail: "Was sent down, and did well anyway."}}
      prize:
        name: The prize
        story: Won a medal endowed by a forgotten admiral, and the purse that went with it.
        money: 1500
      training_ship:
        name: The training cruise
        story: Worked a summer's passage on the {ship}, mostly with a mop.
        edges: {shipboard: 1}
      resit:
        name: The resit
        story: Failed the same paper three times, and then came first in it.
        traits: {stubborn: 1}
