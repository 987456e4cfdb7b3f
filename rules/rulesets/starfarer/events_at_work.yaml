# More events, each for the professions that have its tag.
lifepath:
  tables:
    event:
      # In uniform
      bad_drop:
        name: The wrong valley
        when: tag.military
        weight: 3
        story: Was put down in the wrong valley, on top of the people who were being avoided.
        edges: {under_fire: 1}
        then: [close_call]
      stores:
        name: The stores
        when: tag.military
        weight: 3
        story: Was put in charge of the stores, and ended the year with more than had been issued.
        skills: {scrounge: 1}
        gear: {grenade: 2}
      truce:
        name: The truce
        when: tag.military
        weight: 3
        story: Played football with the enemy during a ceasefire, and still hears from their goalkeeper.
        records: {contacts: {name: "{person}", detail: "An enemy officer with safe hands."}}
      court_martial:
        name: Court martial
        when: tag.military
        weight: 3
        story: Was tried for losing a vehicle that {person} had sold, and was acquitted without apology.
        traits: {wary: 1}
        records: {rivals: {name: "{person}", detail: "A quartermaster with friends upstairs."}}
      field_command:
        name: Next in line
        when: tag.military
        weight: 3
        story: Was suddenly the most senior person left, and brought nineteen home.
        skills: {command: 1}

      # Aboard ship
      flare:
        name: The flare
        when: tag.afloat
        weight: 3
        story: Was outside on the hull when the star flared.
        edges: {vacuum: 1}
        then: [close_call]
      extra_crew:
        name: One too many
        when: tag.afloat
        weight: 3
        story: Counted thirteen at breakfast, every day of one jump, on a ship with a crew of twelve.
        skills: {observe: 1}
      long_way:
        name: The long way home
        when: tag.afloat
        weight: 3
        story: Nursed a cracked drive through five jumps, sleeping with one hand on the casing.
        skills: {drives: 1}
      crossing:
        name: Crossing the line
        when: tag.afloat
        weight: 3
        story: Was shaved, painted and tattooed on first passing the last beacon.
        edges: {shipboard: 1}
        records: {scars: {name: "Beacon tattoo", detail: "Good for a drink in any spacers' bar."}}

      # In dangerous work
      bomb:
        name: The parked van
        when: tag.violent
        weight: 3
        story: Noticed that the van had been there too long, a little too late.
        then: [close_call]
      bodyguard:
        name: In the way
        when: tag.violent
        weight: 3
        story: Stopped a bullet meant for {person}, not entirely on purpose.
        gear: {mesh_suit: 1}
        records: {contacts: {name: "{person}", detail: "A magnate who sends armour on your birthday."}}
      stare:
        name: The doorway
        when: tag.violent
        weight: 3
        story: Stood in a doorway until eleven people decided to go home.
        skills: {intimidate: 1}

      # In the field
      herd:
        name: The migration
        when: tag.field
        weight: 3
        story: Followed a herd for two thousand kilometres, and was accepted as a slow calf.
        skills: {animals: 1}
      lost_colony:
        name: The lost colony
        when: tag.field
        weight: 3
        story: Walked into a village that had not seen a ship for three centuries, and was asked about the delay.
        skills: {languages: 1}
        records: {contacts: {name: "{person}", detail: "Speaks for a village that is on no chart."}}
      footprints:
        name: Footprints
        when: tag.field
        weight: 3
        story: Tracked something round the camp for a week, and worked out that it was doing the same.
        skills: {track: 1}

      # Among machines
      robot_strike:
        name: The go-slow
        when: tag.technical
        weight: 3
        story: Found out why the robots had stopped, and thought that they had a point.
        skills: {robotics: 1}
      air_plant:
        name: Nine hours of air
        when: tag.technical
        weight: 3
        story: Rebuilt the air plant at {port} from a still and a church organ.
        skills: {scrounge: 1}
        records: {contacts: {name: "{person}", detail: "A stationmaster who names children after you."}}
      back_door:
        name: The back door
        when: tag.technical
        weight: 3
        story: Left a way into the systems of {firm}, just for maintenance.
        skills: {security: 1}

      # Among the sick
      birth:
        name: A delivery
        when: tag.medical
        weight: 3
        story: Delivered a baby in a stalled lift, in no gravity, by the light of a comm.
        skills: {first_aid: 1}
      bad_batch:
        name: The bad batch
        when: tag.medical
        weight: 3
        story: Traced eleven deaths to a drug made by {firm}, and said so.
        skills: {chemistry: 1}
        records: {rivals: {name: "{firm}", detail: "Withdrew the drug, and has not forgotten."}}
      battlefield:
        name: Both sides
        when: tag.medical
        weight: 3
        story: Ran one hospital for two armies, and made them leave their guns with their boots.
        edges: {under_fire: 1}
        skills: {intimidate: 1}

      # In the public eye
      scandal:
        name: The photograph
        when: tag.public
        weight: 3
        story: Was photographed leaving the wrong door with the wrong person, and learned who was a friend.
        skills: {politics: 1}
      banquet:
        name: The banquet
        when: tag.public
        weight: 3
        story: Ate the table decoration at a state dinner. The host, to be kind, began a custom.
        skills: {etiquette: 1}

      # Among secrets
      dead_drop:
        name: The dead drop
        when: tag.secrets
        weight: 3
        story: Still gets messages meant for somebody who died, and has begun to answer them.
        skills: {deceive: 1}
      defector:
        name: The defector
        when: tag.secrets
        weight: 3
        story: Walked {person} across a border, arguing all the way like a married couple.
        records: {contacts: {name: "{person}", detail: "A weapons designer, now growing roses under another name."}}

      # Outside the law
      forger:
        name: The forger
        when: tag.crooked
        weight: 3
        story: Kept house for an old forger, and was left a spare identity in the will.
        skills: {art: 1}
        gear: {false_papers: 1}
      double_cross:
        name: The split
        when: tag.crooked
        weight: 3
        story: Came to divide the takings, and found that {person} had brought friends.
        records: {rivals: {name: "{person}", detail: "Has your share, and thinks that you are dead."}}
        then: [close_call]

      # Inside the law
      cold_case:
        name: The cold case
        when: tag.legal
        weight: 3
        story: Solved a killing forty years old. The culprit had the kettle on.
        skills: {investigate: 1}
      wrong_one:
        name: The wrong one
        when: tag.legal
        weight: 3
        story: Helped to put {person} away, and later found the page that had been left out.
        records: {debts: {name: "{person}", detail: "Innocent, and still inside."}}
      informer:
        name: The informer
        when: tag.legal
        weight: 3
        story: Let {person} off a small thing, and has been told large things ever since.
        edges: {underworld: 1}
        records: {contacts: {name: "{person}", detail: "A fence who likes to feel useful."}}
      untouchable:
        name: Untouchable
        when: tag.legal
        weight: 3
        story: Built a perfect case against {person}, and watched it vanish in one afternoon.
        traits: {stubborn: 1}
        records: {rivals: {name: "{person}", detail: "Guilty, rich and amused by you."}}
      circuit:
        name: The circuit
        when: tag.legal
        weight: 3
        story: Went round six frontier worlds with a court that fitted in two trunks.
        skills: {law: 1}
      reward:
        name: The reward
        when: tag.legal
        weight: 3
        story: Recognized the most wanted face in the cluster, in a queue for noodles.
        money: 2d6 * 500

      # Among rocks and wrecks
      strike_it_rich:
        name: The strike
        when: tag.salvage
        weight: 3
        story: Cut into a dull grey lump, and saw it shine all the way down.
        money: 2d6 * 700
      cave_in:
        name: The collapse
        when: tag.salvage
        weight: 3
        story: Was deep inside when the whole thing folded.
        edges: {darkness: 1}
        then: [close_call]
      sleeper:
        name: The sleeper
        when: tag.salvage
        weight: 3
        story: Found one cold berth still running in a dead ship, and woke {person}.
        records: {contacts: {name: "{person}", detail: "Is two centuries out of date, and knows where things were buried."}}
      black_box:
        name: The recorder
        when: tag.salvage
        weight: 3
        story: Played the recorder from the wreck of the {ship}. It had been no accident.
        records: {rivals: {name: "{firm}", detail: "Collected the insurance, and wants the recorder."}}
      live_round:
        name: The live one
        when: tag.salvage
        weight: 3
        story: Sat astride a torpedo from the last war for six hours, with a very small screwdriver.
        skills: {demolitions: 1}
      company_store:
        name: The company store
        when: tag.salvage
        weight: 3
        story: Worked two years for {firm}, and after air and board owed only a little.
        skills: {operate: 1}
        records: {debts: {name: "{firm}", detail: "2,000 credits, mostly for breathing."}}

      # Among guests and audiences
      admirer:
        name: An admirer
        when: tag.hospitality
        weight: 3
        story: Has had flowers from {person} at every port, including those chosen at the last minute.
        records: {contacts: {name: "{person}", detail: "Devoted, well informed and a little alarming."}}
      show_goes_on:
        name: The show goes on
        when: tag.hospitality
        weight: 3
        story: Kept four hundred people singing while the crew put out the fire.
        skills: {perform: 1}
        traits: {calm: 1}
      review:
        name: The review
        when: tag.hospitality
        weight: 3
        story: Was described by {person} as “adequate, in the sense that a lifeboat is”.
        traits: {ambitious: 1}
        records: {rivals: {name: "{person}", detail: "A critic who turns up everywhere."}}
      conjuror:
        name: The conjuror
        when: tag.hospitality
        weight: 3
        story: Shared a cabin with a conjuror, and got the watch back in the end.
        skills: {sleight: 1}
      royal:
        name: A private engagement
        when: tag.hospitality
        weight: 3
        story: Was hired for one evening by a king in exile, and tipped with a province.
        edges: {high_society: 1}
        money: 1500

      # Among minds
      overheard:
        name: Overheard
        when: tag.psionic
        weight: 3
        story: Brushed past {person} in a crowd, and learned where the bodies were.
        records: {rivals: {name: "{person}", detail: "Felt you look."}}
      cancelled:
        name: The cancelled ticket
        when: tag.psionic
        weight: 3
        story: Begged a stranger not to board the {ship}. It has not been seen since.
        skills: {foresight: 1}
        records: {contacts: {name: "{person}", detail: "Stayed ashore, and asks you about everything now."}}
      burnout:
        name: Too far
        when: tag.psionic
        weight: 3
        story: Reached for a mind on another world, and touched something in between.
        attributes: {psi: 1}
        records: {scars: {name: "White streak", detail: "It appeared overnight, and is cold to the touch."}}
      mob:
        name: The mob
        when: tag.psionic
        weight: 3
        story: Was run out of {port} for knowing what everyone knew.
        traits: {wary: 1}
        skills: {stealth: 1}
      lost_child:
        name: The lost child
        when: tag.psionic
        weight: 3
        story: Found a missing child from the far side of a planet, by holding a shoe.
        skills: {farsight: 1}
      falling_crate:
        name: The crate
        when: tag.psionic
        weight: 3
        story: Stopped a falling crate with no hands, and slept for three days.
        skills: {telekinesis: 1}
