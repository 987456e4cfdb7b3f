# One event for each term of work. Those that fit the character are three times as likely.
lifepath:
  tables:
    event:
      famine:
        name: Famine
        story: Ate bark bread through a year without a harvest.
        skills: {forage: 1}
        money: -2d6 * 3
        death: Starved in a year without a harvest.
      plague:
        name: Plague
        story: Nursed a whole street through the sweating sickness, and never caught it.
        skills: {physic: 1}
        traits: {merciful: 1}
        death: Died of the sweating sickness.
      levy:
        name: The levy
        story: Was marched to a battle, stood in a field all day, and was marched home.
        skills: {spear: 1, shield: 1}
      wedding:
        name: Wedding
        story: Married {somebody}, for reasons that seemed good to both families.
        records:
          contacts: {name: '{somebody}', detail: 'Your spouse, who keeps the house and an opinion of your travels.'}
      widowed:
        name: Widowed
        story: Was married in spring and widowed by Longnight.
        traits: {patient: 1}
        trackers: {piety: 1d6}
      fire:
        name: Fire
        story: Lost everything to a neighbour's candle, and borrowed from {somebody} to start again.
        records:
          debts: {name: '{somebody}', detail: '120 pence, lent after the fire.'}
      pilgrimage:
        name: Pilgrimage
        story: Walked barefoot to the shrine at {place}.
        trackers: {piety: 2d6}
        skills: {ritual: 1}
      buried_pot: {name: Buried pot, story: Dug up a pot of coins with a forgotten king on them., money: 4d6 * 5}
      boundary:
        name: Boundary
        story: Went to law with {somebody} over a yard of ground, and won.
        skills: {law: 1}
        records:
          rivals: {name: '{somebody}', detail: 'Lost a yard of ground to you, and looks at it daily.'}
      ford:
        name: The ford
        story: Pulled {noble} out of a ford, by the hair.
        skills: {swim: 1}
        records:
          contacts: {name: '{noble}', detail: 'Owes you a life, and would like it kept quiet.'}
      goblin_guest:
        name: Goblin guest
        story: Hid {goblin} in the loft until the mob had gone by.
        skills: {goblin_cant: 1}
        records:
          contacts: {name: '{goblin}', detail: Has told the whole warren what you did.}
      fair_day:
        name: Fair day
        story: Won the ram at the wrestling in {place}.
        skills: {brawl: 2}
      barrow:
        name: The barrow
        story: Sheltered in a barrow, and woke with the door stone on the other side.
        attributes: {aura: 1}
        traits: {curious: 1}
      stocks:
        name: The stocks
        story: Spent two days in the stocks on the word of {somebody}.
        traits: {vengeful: 1}
        records:
          rivals: {name: '{somebody}', detail: Swore falsely against you.}
      foundling:
        name: Foundling
        story: Found a baby in the woodpile, and paid {somebody} to raise it.
        traits: {generous: 1}
        records:
          debts: {name: '{somebody}', detail: 'A penny a week, for a child who has begun to ask questions.'}
      kicked:
        name: Kicked
        story: Stood behind the wrong horse.
        skills: {beasts: 1}
        records:
          scars: {name: Hoof mark, detail: A neat half-moon on the brow.}
      quiet_years:
        name: Quiet years
        story: Had three good harvests running, and did not know to be grateful.
        money: 2d6 * 4
        traits: {merry: 1}
      letters:
        name: Letters
        story: Was taught letters by a snowed-in friar.
        skills: {script: 2}
      wolf_winter:
        name: Wolf winter
        when: tag.land or tag.wild
        weight: 3
        story: Held the fold gate all night in the wolf winter.
        traits: {brave: 1}
        skills: {spear: 1}
        records:
          scars: {name: Wolf bite, detail: 'The left forearm, to the bone.'}
      rent_strike:
        name: Rent strike
        when: tag.land
        weight: 3
        story: Spoke for the village when the rents were doubled.
        skills: {oratory: 1}
        records:
          rivals: {name: '{noble}', detail: 'Knows your face, and calls you the ringleader.'}
      murrain:
        name: Murrain
        when: tag.land
        weight: 3
        story: Burned every beast in the parish to stop the murrain.
        skills: {beasts: 1}
        money: -2d6 * 2
      old_road:
        name: Old road
        when: tag.land or tag.wild
        weight: 3
        story: Uncovered a paved road that runs straight into a hillside.
        skills: {old_tongue: 1}
        traits: {curious: 1}
      white_hart:
        name: White hart
        when: tag.wild
        weight: 3
        story: Had a clear shot at the white hart, and let it go.
        trackers: {piety: 2d6}
        traits: {merciful: 1}
      outlaws:
        name: Outlaws
        when: tag.wild or tag.road
        weight: 3
        story: Wintered with outlaws, not altogether by choice.
        skills: {bow: 1, stealth: 1}
        records:
          contacts: {name: '{somebody}', detail: Leads a dozen outlaws in the Hartwood.}
      wreck:
        name: Wreck
        when: tag.water
        weight: 3
        story: Came ashore on a hatch cover, alone.
        skills: {swim: 2}
        traits: {humble: 1}
        death: Drowned within sight of land.
      night_cargo:
        name: Night cargo
        when: tag.water
        weight: 3
        story: Landed some casks for {somebody} on a moonless night.
        money: 3d6 * 4
        records:
          contacts: {name: '{somebody}', detail: A smuggler who pays on the nail.}
      net:
        name: The net
        when: tag.water
        weight: 3
        story: Hauled up something with hands, and put it back.
        attributes: {aura: 1}
        trackers: {piety: 1d6}
      ambush:
        name: Ambush
        when: tag.road
        weight: 3
        story: Was robbed at the same bridge twice, and was ready the third time.
        skills: {awareness: 1, dagger: 1}
      far_country:
        name: Far country
        when: tag.road
        weight: 3
        story: Was snowed in beyond the Fells until Lambing.
        skills: {hillspeech: 2, weather: 1}
      sealed_letter:
        name: Sealed letter
        when: tag.road or tag.court
        weight: 3
        story: Carried a letter for {noble}, and noticed that the seal was loose.
        skills: {intrigue: 1}
        records:
          rivals: {name: '{noble}', detail: Cannot be sure how much you read.}
      fine_work:
        name: Fine work
        when: tag.town
        weight: 3
        story: Did a piece of work that {noble} still shows to guests.
        money: 3d6 * 4
        traits: {proud: 1}
        records:
          contacts: {name: '{noble}', detail: 'A patron, slow to pay and quick to praise.'}
      bread_riot:
        name: Bread riot
        when: tag.town
        weight: 3
        story: Was in the bread riot, on one side and then the other.
        skills: {brawl: 1, dodge: 1}
      undercut:
        name: Undercut
        when: tag.town
        weight: 3
        story: Was undercut by {somebody}, who set up across the lane.
        skills: {haggle: 1}
        records:
          rivals: {name: '{somebody}', detail: 'Wants your custom, and spreads tales to get it.'}
      watch:
        name: The watch
        when: tag.town
        weight: 3
        story: Served a turn on the night watch, and learned who goes where.
        skills: {awareness: 1, club: 1}
      siege:
        name: Siege
        when: tag.war
        weight: 3
        story: Sat out eleven weeks of siege, and can recommend rat.
        traits: {patient: 1}
        skills: {forage: 1, mining: 1}
        death: Died of the flux in the tenth week of a siege.
      breach:
        name: The breach
        when: tag.war
        weight: 3
        story: Was third through the breach. The first two are buried there.
        traits: {brave: 1}
        skills: {shield: 1}
        records:
          scars: {name: Split cheek, detail: From ear to lip.}
        death: Was first through the breach.
      ransom:
        name: Ransom
        when: tag.war
        weight: 3
        story: Took {noble} prisoner in a ditch, and had a share of the ransom.
        money: 4d6 * 8
        records:
          rivals: {name: '{noble}', detail: Sold a manor to pay you.}
      order:
        name: The order
        when: tag.war
        weight: 3
        story: Was told to fire a village, and lost the torch.
        traits: {just: 1}
        records:
          contacts: {name: '{somebody}', detail: 'Was in that village, and has not forgotten.'}
      rearguard:
        name: Rearguard
        when: tag.war
        weight: 3
        story: Carried {somebody} nine miles from a lost field.
        traits: {loyal: 1}
        records:
          contacts: {name: '{somebody}', detail: An old comrade with one leg and a spare bed.}
      behind_the_arras:
        name: Behind the arras
        when: tag.court
        weight: 3
        story: Overheard whose child the heir really is.
        skills: {intrigue: 2}
      scapegoat:
        name: Scapegoat
        when: tag.court
        weight: 3
        story: Took the blame for {noble}, and was paid to go on taking it.
        money: 3d6 * 5
        traits: {loyal: 1}
      lost_patient:
        name: Lost patient
        when: tag.healing
        weight: 3
        story: Did everything right, and the child of {somebody} died.
        skills: {physic: 1}
        records:
          rivals: {name: '{somebody}', detail: Calls you a poisoner.}
      given_up:
        name: Given up
        when: tag.healing
        weight: 3
        story: Saved {noble}, who had already been measured for the tomb.
        money: 3d6 * 5
        records:
          contacts: {name: '{noble}', detail: Will see no other healer.}
      silence:
        name: Silence
        when: tag.temple
        weight: 3
        story: Prayed for a year and heard nothing, then one word.
        trackers: {piety: 3d6}
        traits: {humble: 1}
      sanctuary:
        name: Sanctuary
        when: tag.temple
        weight: 3
        story: Stood in the temple door until {noble} took the soldiers away.
        traits: {brave: 1}
        records:
          rivals: {name: '{noble}', detail: Was shamed by you in front of armed men.}
      false_relic:
        name: False relic
        when: tag.temple
        weight: 3
        story: Found a butcher's mark on the holy thighbone.
        skills: {intrigue: 1}
        traits: {cunning: 1}
      branded:
        name: Branded
        when: tag.crime
        weight: 3
        story: Was caught with the spoons.
        skills: {law: 1}
        records:
          scars: {name: Thief's brand, detail: On the thumb. Next time it is the rope.}
        death: Was hanged for six spoons.
      strongbox:
        name: The strongbox
        when: tag.crime
        weight: 3
        story: Emptied a toll chest, and forgot to share with {somebody}.
        money: 4d6 * 6
        records:
          rivals: {name: '{somebody}', detail: 'Held the ladder, and is owed half.'}
      ducked:
        name: Ducked
        when: tag.magic
        weight: 3
        story: Was ducked in the millpond, and had the sense to sink.
        skills: {swim: 1}
        traits: {cunning: 1}
        death: Was proved innocent in the millpond.
      answered:
        name: Answered
        when: tag.magic
        weight: 3
        story: Read a margin note aloud, and was answered.
        attributes: {aura: 1}
        records:
          debts: {name: The voice in the margin, detail: 'One favour, not yet named.'}
      blamed:
        name: Blamed
        when: people.goblin
        weight: 3
        story: Was run out of {place} when the well went bad.
        skills: {dodge: 1, stealth: 1}
      year_and_a_day:
        name: Year and a day
        when: social_class.serf and not tag.land
        weight: 3
        story: Was hunted by the steward of {noble}, who wanted a serf back.
        skills: {stealth: 1}
        records:
          rivals: {name: '{noble}', detail: Has a paper that says you are property.}
      inheritance:
        name: Inheritance
        when: social_class.gentle
        weight: 3
        story: Inherited a third of a manor, and all of its lawsuit.
        money: 4d6 * 6
        skills: {law: 1}
