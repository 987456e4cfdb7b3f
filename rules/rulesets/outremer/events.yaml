# What can befall anybody. No event changes Luck or Magic, which an Oracle keeps in balance.
lifepath:
  steps:
    jar: {kind: pick, table: jar, stage: Life event, title: "Do you open the jar?", help: The voice inside is very polite.}
    race:
      kind: check
      label: The race
      dice: 2d6 + bonus.luck + skill.gamble
      target: 8
      success: {story: She won by a nostril., money: 300}
      failure: {story: She stopped to eat a garland., money: -150}
    challenge:
      kind: check
      label: The duel
      dice: 2d6 + bonus.agility + skill.swords
      target: 8
      success: {story: Answered it at dawn and won., traits: {bold: 1}}
      failure:
        story: Answered it at dawn and was carried home.
        records: {scars: {name: Notched ear, detail: From a duel that you were right to fight.}}

  tables:
    jar:
      open:
        name: Break the seal
        description: Whoever it is will owe you something.
        story: Let out {djinn}, who promised a reward and left before naming it.
        records: {contacts: {name: "{djinn}", detail: "A Djinn whom you freed. Somebody had a reason for the jar."}}
      sell:
        name: Sell it unopened
        description: 200 dirhams, and it heard you agree to the price.
        story: Sold it on, with {djinn} still inside.
        money: 200
        records: {rivals: {name: "{djinn}", detail: "A Djinn whom you sold. Jars do not last for ever."}}

    event:
      quiet:
        name: Quiet years
        story: Had two good harvests and no news, and has been trying to get back to that ever since.
        traits: {calm: 1}
      wedding:
        name: A wedding
        story: Married {match}, after negotiations that would have settled a border.
        records: {contacts: {name: "{match}", detail: "Your spouse, who keeps the better half of the household's wits."}}
      broken_match:
        name: A broken match
        when: not took.event.wedding
        story: Broke off a betrothal to {match} with the sweets already ordered.
        records: {rivals: {name: "{match}", detail: Was to have married you. The family has kept the bill.}}
      plague:
        name: The plague year
        story: Was shut in a house with the plague, and opened the door alone on the fortieth day.
        traits: {stubborn: 1}
        death: Died in the plague year, nursing the rest of the house.
      earthquake:
        name: The earthquake
        story: Dug through a fallen street in {town} for two nights, and brought out {person} alive.
        records: {contacts: {name: "{person}", detail: "Owes you a life, and mentions it to everybody."}}
      pilgrimage:
        name: A pilgrimage
        story: Made a pilgrimage on foot, and came home quieter.
        traits: {devout: 1}
        edges: {holy_places: 1}
      inheritance:
        name: An inheritance
        story: Inherited a third of an olive press, and sold it to escape the other two thirds.
        money: 250
      lawsuit:
        name: The lawsuit
        story: Fought {person} through three kinds of court over a single fig tree.
        skills: {law: 1}
        records: {rivals: {name: "{person}", detail: Still says that it is their fig tree.}}
      surety:
        name: Standing surety
        story: Stood surety for a cousin, who is thought to be in Cyprus.
        records: {debts: {name: "{person}", detail: "400 dirhams, on your cousin's behalf."}}
      foundling:
        name: The foundling
        story: Found a baby in a pannier, and did not look very hard for its owner.
        traits: {kind: 1}
      feast:
        name: A neighbour's feast
        story: Kept shop for {person} on every holy day, and had the favour returned.
        records: {contacts: {name: "{person}", detail: A neighbour who holds your spare key.}}
      fire:
        name: The fire
        story: Went back into a burning khan for somebody else's grandmother.
        traits: {bold: 1}
        records: {scars: {name: Burned hands, detail: From a door that had to be opened.}}
        death: Went back into a burning khan once too often.
      ransom:
        name: Held to ransom
        story: Spent a winter in a border tower, until {person} paid the ransom.
        records: {debts: {name: "{person}", detail: "Your ransom: 500 dirhams, or a service in kind."}}
      border:
        name: The border moves
        story: Changed rulers twice without changing house, and was taxed by both.
        traits: {wary: 1}
        money: -60
      bathhouse:
        name: Overheard
        story: Heard {person} plan a murder through the steam of a bathhouse, and then sneezed.
        records: {rivals: {name: "{person}", detail: "Knows that somebody heard, and nearly knows who."}}
      chess:
        name: The chess player
        story: Played chess every week with a stranger, who one day absently moved a piece without touching it.
        records: {contacts: {name: "{djinn}", detail: A Djinn who owes you a return match.}}
      well:
        name: Hot water
        story: Threw hot water into a ruin without a word of warning, and scalded somebody invisible.
        records: {rivals: {name: "{djinn}", detail: A Djinn with a scar and a long memory.}}
      midnight_market:
        name: The midnight market
        story: Took a wrong turning in {town}, and shopped for an hour among people with no shadows.
        edges: {unseen: 1}
      jar:
        name: The jar
        story: Bought a job lot of brassware. One piece was sealed, and knocking.
        then: [jar]
      ghost:
        name: The lodger
        story: Shared a cheap house with its late owner, and came to value the advice.
        skills: {unseen_lore: 1}
      locusts:
        name: Locusts
        story: Opened the family granary in the locust year, and kept no list.
        traits: {generous: 1}
        money: -80
      race:
        name: The horse race
        story: Staked a season's earnings on a grey mare at {town}.
        then: [race]
      challenge:
        name: An insult
        story: Was called a liar by {person}, in front of people who mattered.
        then: [challenge]
        records: {rivals: {name: "{person}", detail: "Insulted you in public, and would again."}}
      cistern:
        name: The cistern
        story: Fell into a Roman cistern, and found the way out three days and two miles later.
        edges: {darkness: 1}
      tongue:
        name: A love letter
        story: Learned a whole language in order to read one letter. It was a refusal.
        skills: {languages: 1}
      hoard:
        name: The hoard
        story: Put a foot through a floor, and into a pot of coins with a forgotten king on them.
        money: 300
      accused:
        name: Falsely accused
        story: Was nearly hanged for another's theft, until {person} came forward to swear otherwise.
        traits: {honest: 1}
        records: {contacts: {name: "{person}", detail: "A stranger who told the truth for you, at some cost."}}
      burial:
        name: A promise
        story: Carried a friend's body nine days' journey, to lie among the right people.
        traits: {loyal: 1}
      snowed_in:
        name: The snowed-in guest
        story: Sheltered a half-frozen traveller, who proved to be a judge.
        records: {contacts: {name: "{person}", detail: "A judge, who remembers your soup."}}
      porter:
        name: Hard times
        story: Lost everything but health, and carried other people's loads up the steps of Safed.
        attributes: {endurance: 1}
        money: -100
      brother:
        name: The family quarrel
        story: Said at a funeral what everybody had been thinking.
        traits: {hot_tempered: 1}
      comet:
        name: The comet
        story: Sat up forty nights with a comet, taking notes.
        skills: {astronomy: 1}
