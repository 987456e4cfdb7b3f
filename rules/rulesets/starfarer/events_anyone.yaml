# More of what can befall anyone, whatever their profession.
lifepath:
  steps:
    # Kills only where the GM allows death during creation.
    close_call:
      kind: check
      label: Close call
      dice: 2d6 + bonus.luck
      target: 5
      success: {story: "Came through without a scratch.", traits: {calm: 1}}
      failure:
        story: Woke up five weeks later, partly rebuilt.
        death: Was not among the survivors.
        attributes: {endurance: -1}
        records: {scars: {name: Borrowed lung, detail: It whistles in thin air.}}

    stowaway:
      kind: pick
      table: stowaway
      stage: Life event
      title: Do you hide the fugitive?
      help: There are boots on the stairs.
    implant:
      kind: pick
      table: implant
      stage: Life event
      title: Do you volunteer?
      help: The consent form runs to ninety pages.
    lost_case:
      kind: pick
      table: lost_case
      stage: Life event
      title: Do you keep the case?
      help: It is heavier than it looks, and faintly warm.

  tables:
    stowaway:
      hide:
        name: Say that you live alone
        story: Hid {person} in the water tank for nine days.
        description: You will gain a friend, and a file with your name on it.
        traits: {kind: 1}
        records: {contacts: {name: "{person}", detail: "An exile who may yet be a president."}}
      point:
        name: Point to the cupboard
        story: Gave up {person}, and was paid in new notes.
        description: There is a reward.
        money: 3000
        records: {rivals: {name: "{person}", detail: "Heard you say it, and has since escaped."}}
    implant:
      volunteer:
        name: Sign
        story: Came out quicker than before, and unable to taste apples.
        description: Faster reflexes, at some cost to your stamina.
        attributes: {agility: 2, endurance: -1}
        records: {scars: {name: "Spinal port", detail: "The maker has gone out of business."}}
      decline:
        name: Read page sixty
        story: Read page sixty, and left by the fire stairs.
        description: Keep the body that you came with.
        traits: {wary: 1}
    lost_case:
      keep:
        name: Keep it
        story: Kept it, and has moved house twice since.
        description: Somebody will come looking.
        gear: {relic: 1}
        records: {rivals: {name: "{person}", detail: "A collector who wants the relic back."}}
      hand_in:
        name: Hand it in
        story: Handed it in, and got a reward and a long look.
        description: Let it be somebody else's story.
        money: 1200
        traits: {honest: 1}

    event:
      fugitive:
        name: A knock at night
        story: Opened the door at three in the morning to somebody whose face was on every screen.
        then: [stowaway]
      trial:
        name: The clinical trial
        story: Was invited by {firm} to try a new kind of nerve.
        then: [implant]
      wrong_case:
        name: The wrong case
        story: Picked up the wrong case at {port}, and found something of the Builders' inside.
        then: [lost_case]
      elevator:
        name: The elevator
        story: Was halfway up the space elevator on the day that everyone remembers.
        then: [close_call]
      declared_dead:
        name: Declared dead
        story: Was declared dead by a computer, and needed fourteen months to prove otherwise.
        skills: {law: 1}
      twins:
        name: Twins
        story: Became a parent, twice in one afternoon.
        traits: {careful: 1}
        records: {contacts: {name: "The twins", detail: "Live with their grandmother at {port}, and expect presents."}}
      strike:
        name: The strike
        story: Carried soup to the pickets at {port}, and ended up on the committee.
        skills: {organize: 1}
      election:
        name: The election
        story: Stood for the council as a joke, and lost by four votes to {person}.
        skills: {politics: 1}
        records: {rivals: {name: "{person}", detail: "A councillor who did not find it funny."}}
      neighbour:
        name: The neighbour
        story: Played chess every week with an old neighbour, who turned out to have lost a famous war.
        skills: {tactics: 1}
      mugged:
        name: Robbed
        story: Was robbed twice in a month, and took lessons before the third time.
        skills: {brawl: 1}
      allotment:
        name: The allotment
        story: Grew the first tomato ever seen at {port}, and was offered money for it.
        skills: {farming: 1}
      recipe:
        name: The recipe
        story: Nursed {person} through a long winter, and was paid with the family dumpling recipe.
        skills: {cook: 1}
        records: {contacts: {name: "{person}", detail: "Keeps a noodle stall, and hears everything."}}
      old_wreck:
        name: The project
        story: Bought a dead skimmer for the price of the scrap, and had it flying in two years.
        skills: {repair: 1}
      cold_sleep:
        name: Cold berth
        story: Travelled frozen to save money, and spent a season in lost luggage.
        edges: {extremes: 1}
        money: 500
      novel:
        name: The novel
        story: Wrote a novel. {person} recognized the villain at once.
        skills: {write: 1}
        records: {rivals: {name: "{person}", detail: "Is chapter nine, and has lawyers."}}
      sick_parent:
        name: The hospital bill
        story: Signed whatever {firm} put on the desk, and a parent lived.
        traits: {loyal: 1}
        records: {debts: {name: "{firm}", detail: "9,000 credits for a new heart."}}
      boat:
        name: A small boat
        story: Sailed alone round an island to get over somebody, and had to go round twice.
        skills: {seafaring: 1}
      sword:
        name: The umbrella stand
        story: Was left the contents of a great-aunt's hallway, including something that took the end off a finger.
        gear: {wire_sword: 1}
        skills: {blades: 1}
      fire:
        name: The fire
        story: Lost everything in a fire, and was surprised how little of it mattered.
        money: -2000
        traits: {calm: 1}
      signal:
        name: The signal
        story: Picked up a voice on a home-made receiver, counting down from a very large number.
        skills: {communications: 1}
      heavy_world:
        name: A heavy posting
        story: Was sent for a year to a world where dropping a cup breaks the floor.
        attributes: {strength: 1}
      portraits:
        name: Sketches
        story: Took to drawing strangers in departure lounges, and once drew a face that the police wanted.
        skills: {art: 1}
      namesake:
        name: The statue
        story: Changed ships on a small world, and found a statue in the square with the same face and name.
        traits: {curious: 1}
      jury:
        name: Jury service
        story: Held out against eleven other jurors for a week, and {person} walked free.
        traits: {stubborn: 1}
        records: {contacts: {name: "{person}", detail: "Grateful, and very possibly guilty."}}
      taxi:
        name: Night shifts
        story: Drove a cab at {port} to make ends meet, and learned which fares not to look at.
        skills: {drive: 1}
        money: 400
