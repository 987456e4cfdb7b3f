lifepath:
  steps:
    event: {kind: roll, table: event, label: Life event, once: true}
    generator: {kind: pick, table: generator, stage: Life event, title: "Do you start the generator?", help: "The clinic needs it tonight, and the sky is very clear."}

  tables:
    generator:
      start: {name: Pull the cord, story: "Started it. The patient lived, and lightning took the mill of {stranger}.", records: {rivals: {name: "{stranger}", detail: "A miller, ruined because you drew a god's eye."}}}
      refuse: {name: Work by candle, story: "Held the candle instead. {stranger} lost the leg, and lived.", records: {debts: {name: "{stranger}", detail: "You feel that you owe them a leg."}}}

    event:
      generator: {name: The generator, story: Found a generator with fuel in it., then: [generator]}
      lift: {name: The lift shaft, story: "Hauled {stranger} out of a lift shaft in {ruin}.", records: {contacts: {name: "{stranger}", detail: "A scavenger who saves you the first look at every haul."}}}
      winter: {name: The long winter, story: "Wintered in a bus with {stranger}, and both came out.", records: {contacts: {name: "{stranger}", detail: "Knows all your stories, and would still come if called."}}}
      voice: {name: A voice on the air, story: "Answered a voice on a dying radio. It was {stranger}.", records: {contacts: {name: "{stranger}", detail: "Keeps a veiled transmitter somewhere to the north."}}}
      ferry: {name: The ferry, story: "Held the ferry at {town} until {stranger} got the children aboard.", records: {contacts: {name: "{stranger}", detail: "Runs the ferry. You have never paid since."}}}
      library: {name: The book run, story: "Carried forty books out of {ruin} for {stranger}.", records: {contacts: {name: "{stranger}", detail: "A librarian with a crossbow."}}}
      spared: {name: Mercy, story: "Had {stranger} at knife point, and went home.", records: {contacts: {name: "{stranger}", detail: "A raider who sends word before the band rides your way."}}}
      directions: {name: Directions, story: "Gave directions to a traveller with no shadow, who proved to be {god}.", records: {contacts: {name: "{god}", detail: "A god who remembers your manners."}}}
      claim: {name: A jumped claim, story: "Reached a sealed pharmacy one hour before {stranger}.", money: 60, records: {rivals: {name: "{stranger}", detail: "Spent two years looking for that pharmacy."}}}
      breakers: {name: The Breakers, story: "Hid a sewing machine from {stranger} and the Breakers.", records: {rivals: {name: "{stranger}", detail: "A Breaker preacher, who smashes things to keep the gods sweet."}}}
      toll: {name: The toll, story: "Showed all {town} a way round the toll bridge of {stranger}.", records: {rivals: {name: "{stranger}", detail: "A warlord with a bridge that nobody needs."}}}
      rope: {name: The cut rope, story: "Was left at the bottom of {ruin} by {stranger}, and took nine days to climb out.", records: {rivals: {name: "{stranger}", detail: "Your old partner, who thinks that you are dead."}}}
      false_god: {name: A false god, story: "Looked behind the oracle of {town}, and found {stranger} with a speaking tube.", records: {rivals: {name: "{stranger}", detail: "Used to be worshipped."}}}
      pens: {name: The pens, story: "Opened the slave pens of {stranger} on a moonless night.", records: {rivals: {name: "{stranger}", detail: "A slaver who has put a price on you."}}}
      pills: {name: Ten white pills, story: "Was dying of a scratch until {stranger} opened a very old bottle.", records: {debts: {name: "{stranger}", detail: "Ten pills, at 30 marks each."}}}
      water: {name: Water, story: "Came out of the Glasslands on hands and knees, at the well of {stranger}.", records: {debts: {name: "{stranger}", detail: "A season's work, whenever it is asked for."}}}
      truck: {name: The truck, story: "Borrowed the last truck in {town} from {stranger}. It was noticed on a hill.", records: {debts: {name: "{stranger}", detail: "One truck."}}}
      prayer: {name: An answered prayer, story: "Promised {god} anything, in a bad moment, and was heard.", records: {debts: {name: "{god}", detail: "Anything."}}}
      ransom: {name: Ransomed, story: "Was bought back from the Tollmen by {stranger}, for six goats.", records: {debts: {name: "{stranger}", detail: "Six goats, and their kids since."}}}
      storm: {name: Out in the storm, story: Slept through a warp storm in an open field., records: {scars: {name: A late shadow, detail: "It follows about a second behind."}}}
      noticed: {name: Noticed, story: Fired an old rifle once too often., records: {scars: {name: Fern burn, detail: "From palm to shoulder. It itches when a god is near."}}}
      hounds: {name: Wire hounds, story: "Was run down by wire hounds outside {town}, and got up a pylon.", death: "Was run down by wire hounds outside {town}.", records: {scars: {name: Half a calf, detail: "The pylon could have been nearer."}}}
      crater: {name: The short cut, story: Crossed a crater to save two days., death: Crossed a crater to save two days., records: {scars: {name: Faint glow, detail: "Your fingernails can be seen at night."}}}
      coffee: {name: Coffee, story: "Found a sealed tin of coffee, and sold it in {town} by the spoon.", money: 20 * 2d4}
      lost_year: {name: The lost year, story: "Spent one night in a lit motel, and came out a year later.", years: 1}
      siege: {name: The siege, story: "Stood on the wall of {town} beside {stranger} for nineteen days.", records: {contacts: {name: "{stranger}", detail: "Now captain of the gate."}}}
