# The shape of a life. Each stage's own steps and tables are in the file named after it.
lifepath:
  start: [name, homeworld, attributes, upbringing, background, adulthood]
  skill_cap: 8

  steps:
    adulthood: {kind: repeat, steps: [crossroads, ageing]}

    crossroads:
      kind: pick
      table: crossroads
      stage: Crossroads
      title: You are {age}. What next?
      help: Years bring skills, money and stories. From 34 they also wear the body down.

    # One point at 34, 37, 40 and so on.
    ageing:
      kind: repeat
      until: count.years_felt >= floor((age - 31) / 3)
      steps: [feel_the_years]
    feel_the_years: {kind: grant, counts: {count.years_felt: 1}, then: [decline]}
    decline: {kind: roll, label: Ageing, table: decline}

  tables:
    crossroads:
      college:
        name: Go to college
        description: Four years for a Bachelor's degree, with ten ranks and three electives.
        when: not took.school and not took.profession
        requires: [{test: intelligence >= 5, reason: Colleges ask for Intelligence 5.}]
        weight: 2 * intelligence
        keywords: [doctor, surgeon, physician, scientist, scholar, engineer, officer, captain, lawyer, diplomat, archaeologist]
        story: Applied to college.
        then: [school]
      master:
        name: Take a Master's degree
        description: Two more years at the {school}, for two skills at +2 and two electives.
        when: took.school and not took.profession and not took.crossroads.master and not took.crossroads.phd
        requires: [{test: intelligence >= 7, reason: A Master's degree asks for Intelligence 7.}]
        weight: 5
        story: Stayed at the {school} for a Master's degree.
        then: [master]
      phd:
        name: Take a PhD
        description: Three more years at the {school}, for two skills at +3 and three electives.
        when: took.school and not took.profession and not took.crossroads.phd
        requires: [{test: intelligence >= 9, reason: A PhD asks for Intelligence 9.}]
        weight: 5
        story: Stayed at the {school} for a doctorate.
        then: [phd]
      stay:
        name: Stay in your profession
        description: "Two more years as {profession.grade}, with two ranks and whatever life sends."
        when: took.profession
        requires: &working_age [{test: age < 70, reason: Nobody is hiring at your age.}]
        weight: 20
        story: Stayed on as {profession.grade}.
        then: [term]
      work:
        name: Take up a profession
        description: Two years at a time, each with two ranks, pay and a chance of promotion.
        when: not took.profession
        requires: *working_age
        weight: 14
        story: Went looking for work.
        then: [profession]
      change:
        name: Change profession
        description: Start afresh, or go back to an old trade at the grade that you left.
        when: took.profession
        requires: *working_age
        weight: 5
        story: Decided that it was time for a change.
        then: [profession]
      course:
        name: Take accelerated training
        description: One hard year for a fixed package of ranks. Once in a life.
        when: took.profession and not took.course
        requires: *working_age
        weight: 2
        story: Took a year out to retrain.
        then: [course]
      stop:
        name: Stop here
        description: Begin play at {age}, as you are now.
        weight: if(took.profession, max(1, age - 22), 0)
        story: At {age}, went looking for something more.
        ends: true
        then: [pack]

    decline:
      strength:
        name: Strength fades
        when: strength > 1
        story: Crates were getting heavier than they used to be.
        attributes: {strength: -1}
      coordination:
        name: Coordination fades
        when: coordination > 1
        story: Fine work began to need a better light.
        attributes: {coordination: -1}
      agility:
        name: Agility fades
        when: agility > 1
        story: One knee took to forecasting the weather.
        attributes: {agility: -1}
      endurance:
        name: Endurance fades
        when: endurance > 1
        story: A night without sleep now cost two days.
        attributes: {endurance: -1}
