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
