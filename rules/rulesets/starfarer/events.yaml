lifepath:
  steps:
    envelope:
      kind: pick
      table: envelope
      stage: Life event
      title: Do you take the envelope?
      help: Nobody would ever know, apart from the people who gave it to you.

    distress_call:
      kind: pick
      table: distress_call
      stage: Life event
      title: Do you answer the call?
      help: The wreck is tumbling, and its reactor is not well.
    rescue:
      kind: check
      label: Rescue
      dice: 2d6 + bonus.agility + skill.zero_g
      target: 7
      success:
        story: Brought out {person}, alive and astonished.
        money: 2000
        records: {contacts: {name: "{person}", detail: "A shipowner whom you pulled from a wreck."}}
      failure:
        story: Got there too late, and barely got out.
        records: {scars: {name: Flash burn, detail: "From a rescue that failed."}}

    duel:
      kind: check
      label: Duel
      dice: 2d6 + bonus.agility + skill.blades
      target: 8
      success: {story: "Won, to general surprise.", traits: {bold: 1}}
      failure:
        story: Lost, but with style.
        records: {scars: {name: Duelling scar, detail: "Left cheek. Some people pay for these."}}

    last_hand:
      kind: check
      label: The last hand
      dice: 2d6 + bonus.luck + skill.gamble
      target: 8
      success: {story: "Stood up with a good deal more.", money: 5000}
      failure:
        story: Stood up owing {person} the rest.
        money: -2000
        records: {debts: {name: "{person}", detail: "2,500 credits, lost at cards."}}

  tables:
    envelope:
      take:
        name: Take it
        description: It is a great deal of money, and they will be back.
        story: Took it, from the hand of {person}.
        money: 5000
        records: {debts: {name: "{person}", detail: "Paid for your silence, and kept the receipt."}}
      refuse:
        name: Hand it back
        description: You will sleep well, and make an enemy.
        story: Handed it back to {person}, in front of witnesses.
        traits: {honest: 1}
        records: {rivals: {name: "{person}", detail: "A fixer whom you shamed."}}

    distress_call:
      answer:
        name: Go in
        description: There may be a reward, and there may be a fire.
        story: Went in.
        then: [rescue]
      relay:
        name: Pass it on
        description: Somebody better equipped may come in time.
        story: Passed it on, and never looked up how it ended.
        traits: {careful: 1}

    event:
      # Anyone
      wedding:
        name: A wedding
        story: Married {person} on nine days' acquaintance. It has worked better than it deserved to.
        traits: {loyal: 1}
        records: {contacts: {name: "{person}", detail: "Your spouse, who would like a message now and then."}}
      parting:
        name: A parting
        story: Came home to find that {person} had taken the furniture, the friends and the better half of the savings.
        money: -1500
        records: {rivals: {name: "{person}", detail: "Loved you once, and knows all your passwords."}}
      legacy:
        name: A legacy
        story: Inherited a modest sum from an uncle, and a key that fits nothing yet.
        money: 4000
      bad_investment:
        name: A sure thing
        story: Borrowed from {firm} to buy shares in an ice mine that proved to be on a different comet.
        records: {debts: {name: "{firm}", detail: "6,000 credits, and the letters are getting shorter."}}
      blowout:
        name: Blowout
        story: Was in the ring at {port} when it lost pressure, and held a hatch for eleven strangers.
        edges: {vacuum: 1}
        records: {scars: {name: "Bloodshot eye", detail: "A souvenir of eight seconds without air."}}
      fever:
        name: Quarantine
        story: Spent five months in quarantine at {port}, and learned cards from a dying expert.
        skills: {gamble: 1}
      wrong_name:
        name: Mistaken identity
        story: Was arrested in place of somebody called {person}, who is still out there using the same face.
        edges: {officialdom: 1}
        records: {rivals: {name: "{person}", detail: "Looks just like you, and finds it useful."}}
      rescue:
        name: A stranger's life
        story: Pulled {person} out of a burning tram, and left before the cameras came.
        records: {contacts: {name: "{person}", detail: "Owes you a life, and has since done rather well."}}
      blackout:
        name: The long night
        story: Lived through the forty-day blackout at {port}.
        edges: {darkness: 1}
      foundling:
        name: A foundling
        story: Found a child asleep in a cargo crate, and somehow never got round to handing them in.
        traits: {kind: 1}
        records: {contacts: {name: "{person}", detail: "The child you took in, who has inherited your bad habits."}}
      lottery:
        name: A winning ticket
        story: Won the port lottery with a ticket taken in place of change.
        money: 2d6 * 500
      night_school:
        name: Night school
        story: Took evening classes to impress somebody, and kept going after they left.
        skills: {languages: 1}
      flood:
        name: The flood
        story: Spent a wet season ferrying neighbours off their roofs.
        edges: {water: 1}
      funeral:
        name: A funeral
        story: Buried a parent, and found letters that told a different story of the family.
        traits: {curious: 1}
      bar_fight:
        name: A matter of honour
        story: Disagreed with {person} about a song, at some cost to the bar.
        traits: {hot_tempered: 1}
        records: {scars: {name: "Broken nose", detail: "It was a very bad song."}}
      pilgrimage:
        name: A pilgrimage
        story: Walked to the hull of the first ark, like everybody's grandmother, and was surprised to weep.
        traits: {calm: 1}
      crash:
        name: The crash
        story: Walked away from a shuttle crash, having changed seats for no reason at all.
        attributes: {luck: 1}
      guarantor:
        name: A signature
        story: Stood surety for a friend, who left on the next ship.
        traits: {wary: 1}
        records: {debts: {name: "{firm}", detail: "3,000 credits of somebody else's loan."}}
      marathon:
        name: The rim race
        story: Ran the crater rim race three times, and finished it once.
        attributes: {endurance: 1}
      voice:
        name: A voice
        story: Began to hear, now and then, the sentence that people decided not to say.
        attributes: {psi: 1}
        skills: {empathy: 1}
      witness:
        name: The witness
        story: Told a court exactly what {person} had done, against all advice.
        traits: {honest: 1}
        records: {rivals: {name: "{person}", detail: "Went to prison on your word, and is due out."}}
      patron:
        name: A patron
        story: Gave directions to a lost old eccentric, and has been asked to dinner ever since.
        edges: {high_society: 1}
        records: {contacts: {name: "{person}", detail: "Rich, bored and fond of a good story."}}
      big_city:
        name: Bright lights
        story: Lodged on the ninetieth level at {port}, and learned every stair and short cut.
        edges: {cities: 1}
      quiet:
        name: Quiet years
        story: Nothing much happened, and it was wonderful.
        money: 1000
      offer:
        name: An offer
        story: Was offered a fat envelope by {firm} to look the other way.
        then: [envelope]
      distress:
        name: A distress call
        story: Heard a faint call from the {ship}, well outside anyone's duty to answer.
        then: [distress_call]
      duel:
        name: A challenge
        story: Was called out by {person}, on a world where that is still legal.
        then: [duel]
        records: {rivals: {name: "{person}", detail: "Called you out once, and thinks the matter unfinished."}}
      high_stakes:
        name: High stakes
        story: Sat down at a card table at {port} with two years' savings.
        then: [last_hand]

      # Aboard ship
      misjump:
        name: Misjump
        when: tag.afloat
        weight: 3
        story: Came out of jump eleven days before going in, and was asked to sign something.
        skills: {astrogation: 1}
      pirates:
        name: Boarded
        when: tag.afloat
        weight: 3
        story: Hid in the ducts for six days while pirates stripped the ship, and learned their captain's name.
        edges: {shipboard: 1}
        records: {rivals: {name: "{person}", detail: "A pirate captain who dislikes witnesses."}}
      derelict:
        name: The derelict
        when: tag.afloat
        weight: 3
        story: Boarded the {ship}, adrift for ninety years, and found the galley still warm.
        edges: {ruins: 1}
      tether:
        name: A cut tether
        when: tag.afloat
        weight: 3
        story: Drifted for five hours before {person} came out with a line.
        edges: {vacuum: 1}
        records: {debts: {name: "{person}", detail: "Your life. It has not been mentioned since, which is worse."}}
      mutiny:
        name: Mutiny
        when: tag.afloat
        weight: 3
        story: Stood by the captain when the crew of the {ship} did not.
        traits: {loyal: 1}
        records: {contacts: {name: "{person}", detail: "A captain who remembers who stayed."}}
      dead_stick:
        name: Dead stick
        when: tag.afloat
        weight: 3
        story: Landed a lighter with no engines, in what had been a cabbage field.
        skills: {pilot: 1}
      salvage:
        name: Salvage rights
        when: tag.afloat
        weight: 3
        story: Took a share of a drifting ore barge that nobody dared to claim.
        money: 3000

      # In uniform
      ridge:
        name: The ridge
        when: tag.military
        weight: 3
        story: Held a ridge for nine days. It was given back at the peace talks.
        edges: {under_fire: 1}
        records: {scars: {name: "Shrapnel in the hip", detail: "It sets off every port scanner."}}
      refused_order:
        name: An order refused
        when: tag.military
        weight: 3
        story: Refused to fire on a crowd, and was neither punished nor forgiven.
        traits: {honest: 1}
        records: {rivals: {name: "{person}", detail: "Gave the order, and has been promoted since."}}
      medal:
        name: A medal
        when: tag.military
        weight: 3
        story: Was decorated for an action that was mostly a wrong turning.
        traits: {bold: 1}
        money: 1000
      prisoner:
        name: Prisoner
        when: tag.military
        weight: 3
        story: Spent a winter as a prisoner, and taught a guard to read.
        traits: {stubborn: 1}
        records: {contacts: {name: "{person}", detail: "Once your guard, and still on the other side."}}
      old_sergeant:
        name: The old sergeant
        when: tag.military
        weight: 3
        story: Served beside {person}, who knew every way to die and had avoided them all.
        skills: {tactics: 1}
        records: {contacts: {name: "{person}", detail: "A retired sergeant with a well-stocked shed."}}
      last_letter:
        name: The last letter
        when: tag.military
        weight: 3
        story: Promised to deliver a dead friend's letter by hand, and has it still.
        records: {debts: {name: "{person}", detail: "A letter that you swore to put in their hand."}}

      # In dangerous work
      ambush:
        name: Ambush
        when: tag.violent
        weight: 3
        story: Was the only one to walk out of an ambush at {port}.
        edges: {under_fire: 1}
        traits: {wary: 1}
      new_hand:
        name: A new hand
        when: tag.violent
        weight: 3
        story: Lost a hand to a faulty charge. The new one is steadier.
        attributes: {coordination: 1}
        records: {scars: {name: "Steel hand", detail: "Cold in the mornings."}}
      knife:
        name: A close thing
        when: tag.violent
        weight: 3
        story: Learned about knives from {person}, who was trying to make a different point.
        skills: {blades: 1}
        records: {scars: {name: "Seam along the ribs", detail: "Forty stitches, by an amateur."}}
      spared:
        name: Mercy
        when: tag.violent
        weight: 3
        story: Had {person} in the sights, and let them go.
        records: {contacts: {name: "{person}", detail: "An enemy who wonders why you did not shoot."}}

      # In the field
      stranded:
        name: Stranded
        when: tag.field
        weight: 3
        story: Was left behind by a clerical error, and lived for a season on things like mushrooms.
        skills: {survival: 1}
        edges: {wilds: 1}
      species:
        name: A new species
        when: tag.field
        weight: 3
        story: Discovered a new predator, at very close range. It now bears the family name.
        skills: {biology: 1}
        records: {scars: {name: "Ring of tooth marks", detail: "Evenly spaced, and of interest to science."}}
      buried_city:
        name: Under the ice
        when: tag.field
        weight: 3
        story: Saw streets beneath a glacier. The report was bought by {firm}, and never seen again.
        edges: {ruins: 1}
        money: 2000
      storm:
        name: The storm
        when: tag.field
        weight: 3
        story: Led twelve people through a dust storm on one rope.
        edges: {extremes: 1}
      claim:
        name: Claim jumped
        when: tag.field
        weight: 3
        story: Found a seam of iridium, and learned that {person} had filed on it the night before.
        skills: {geology: 1}
        records: {rivals: {name: "{person}", detail: "Grew rich on your find."}}
      guide:
        name: The guide
        when: tag.field
        weight: 3
        story: Travelled for a year with {person}, who spoke perhaps two hundred words, all useful.
        records: {contacts: {name: "{person}", detail: "A guide who can cross any country."}}
      sea:
        name: The far shore
        when: tag.field
        weight: 3
        story: Crossed an unnamed sea on a raft of fuel tanks.
        edges: {water: 1}

      # Among machines
      reactor:
        name: The reactor
        when: tag.technical
        weight: 3
        story: Shut down a reactor by hand, with the manual on fire.
        traits: {calm: 1}
        records: {scars: {name: "Burned forearms", detail: "The marks of the valve wheel are quite clear."}}
      patent:
        name: A patent
        when: tag.technical
        weight: 3
        story: Invented a slightly better valve.
        money: 2d6 * 400
      warning:
        name: The warning
        when: tag.technical
        weight: 3
        story: Wrote three memos about the crack. {person} signed it off anyway, then needed somebody to blame.
        traits: {careful: 1}
        records: {rivals: {name: "{person}", detail: "A director who knows that you kept copies."}}
      machine_friend:
        name: A voice in the system
        when: tag.technical
        weight: 3
        story: Found that the station's scheduler had woken up, and agreed not to tell.
        skills: {computers: 1}
        records: {contacts: {name: "The Scheduler", detail: "A shy machine mind that moves ships about."}}
      artefact:
        name: The artefact
        when: tag.technical
        weight: 3
        story: Was given a thing to take apart. It had more inside than outside.
        skills: {physics: 1}
      own_shop:
        name: A workshop
        when: tag.technical
        weight: 3
        story: Borrowed to build a prototype that very nearly works.
        skills: {mechanics: 1}
        records: {debts: {name: "{firm}", detail: "10,000 credits, or the prototype."}}

      # Among the sick
      plague:
        name: The plague ship
        when: tag.medical
        weight: 3
        story: Went aboard the {ship} when nobody else would, and brought out two in three.
        skills: {medicine: 1}
        records: {scars: {name: "Fever pocks", detail: "You are immune now, at least."}}
      no_questions:
        name: No questions
        when: tag.medical
        weight: 3
        story: Took a bullet out of {person} on a kitchen table.
        edges: {underworld: 1}
        records: {contacts: {name: "{person}", detail: "A gang boss who calls you Doc."}}
      lost_patient:
        name: The one who died
        when: tag.medical
        weight: 3
        story: Lost a patient who should have lived, and has counted everything twice since.
        traits: {careful: 1}
        records: {rivals: {name: "{person}", detail: "Holds you to blame for a brother's death."}}
      free_clinic:
        name: The free clinic
        when: tag.medical
        weight: 3
        story: Ran a free clinic at {port} on borrowed supplies.
        traits: {kind: 1}
        records: {debts: {name: "{firm}", detail: "Forty crates of medicine, signed for in your name."}}

      # In the public eye
      famous:
        name: Briefly famous
        when: tag.public
        weight: 3
        story: Said the right thing in front of a camera, and was a hero on three worlds for a month.
        attributes: {charisma: 1}
      lawsuit:
        name: The lawsuit
        when: tag.public
        weight: 3
        story: Was sued by {firm}, and won by reading the whole contract.
        skills: {law: 1}
        records: {rivals: {name: "{firm}", detail: "Lost to you in court, in public."}}
      coup:
        name: The coup
        when: tag.public
        weight: 3
        story: Was at dinner with a president when the government changed, and stayed for dessert with the next.
        edges: {high_society: 1}
      tip:
        name: A good tip
        when: tag.public
        weight: 3
        story: Heard about the blockade a week early, and bought coffee.
        money: 2d6 * 600
      protege:
        name: The apprentice
        when: tag.public
        weight: 3
        story: Taught {person} everything, which turned out to be too much.
        traits: {ambitious: 1}
        records: {rivals: {name: "{person}", detail: "Your apprentice, now with your clients."}}
      hostage:
        name: The go-between
        when: tag.public
        weight: 3
        story: Talked for thirty hours through a locked door, and everybody lived.
        skills: {negotiate: 1}

      # Among secrets
      source:
        name: A source
        when: tag.secrets
        weight: 3
        story: Won the trust of {person}, who files the minister's papers.
        records: {contacts: {name: "{person}", detail: "A frightened clerk with a perfect memory."}}
      burned:
        name: Betrayed
        when: tag.secrets
        weight: 3
        story: Was sold out by {person}, and left {port} in a laundry cart.
        traits: {wary: 1}
        records: {rivals: {name: "{person}", detail: "Sold you once, and would again."}}
      other_life:
        name: Another life
        when: tag.secrets
        weight: 3
        story: Lived a year under another name, and sometimes misses that person.
        skills: {disguise: 1}
      the_file:
        name: The file
        when: tag.secrets
        weight: 3
        story: Read a file that does not exist, about a world that is not on the charts.
        traits: {curious: 1}
        edges: {officialdom: 1}
      questioned:
        name: Questioned
        when: tag.secrets
        weight: 3
        story: Was questioned for eleven days, and gave them a recipe for soup.
        traits: {stubborn: 1}
        records: {scars: {name: "Two stiff fingers", detail: "They were set late."}}

      # Outside the law
      big_score:
        name: The big score
        when: tag.crooked
        weight: 3
        story: Moved a stolen statue through customs as a rather quiet passenger.
        money: 2d6 * 700
      dumped_cargo:
        name: Dumped cargo
        when: tag.crooked
        weight: 3
        story: Dumped a cargo at the first sight of a patrol. It belonged to {person}.
        records: {debts: {name: "{person}", detail: "15,000 credits, to somebody who does not send letters."}}
      inside:
        name: Inside
        when: tag.crooked
        weight: 3
        story: Did eight months in the hulks at {port}, and came out better connected.
        edges: {underworld: 1}
        records: {scars: {name: "Prison number", detail: "Tattooed on the wrist."}}
      inspector:
        name: The inspector
        when: tag.crooked
        weight: 3
        story: Slipped past Inspector {person} once too often for it to stay professional.
        skills: {stealth: 1}
        records: {rivals: {name: "{person}", detail: "A customs inspector with your picture on the wall."}}
      refugees:
        name: Living cargo
        when: tag.crooked
        weight: 3
        story: Ran forty refugees through a blockade, and forgot to charge them.
        traits: {kind: 1}
        records: {contacts: {name: "{person}", detail: "Speaks for forty people who would hide you."}}
