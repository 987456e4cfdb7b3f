# What befalls people in some professions, by the profession's tags.
lifepath:
  steps:
    banner:
      kind: check
      label: The banner
      dice: 2d6 + bonus.strength + skill.swords
      target: 8
      success: {story: Went in and brought it back., money: 200, edges: {battle: 1}}
      failure:
        story: Went in and came back with the pole.
        records: {scars: {name: Two fingers short, detail: They stayed with the banner.}}
    strongroom:
      kind: check
      label: The strongroom
      dice: 2d6 + bonus.coordination + skill.locks
      target: 8
      success: {story: Left by the roof with all that the roof would bear., money: 450}
      failure:
        story: It was the other night. {person} bought off the judge.
        records: {debts: {name: "{person}", detail: The price of a judge.}}
    lion:
      kind: check
      label: The lion
      dice: 2d6 + bonus.coordination + skill.archery
      target: 8
      success: {story: Has the skin., traits: {bold: 1}}
      failure:
        story: Fell asleep.
        records: {scars: {name: Claw marks, detail: "Four, from shoulder to hip."}}

  tables:
    event:
      siege:
        name: The siege
        when: tag.martial
        weight: 3
        story: Held a breach for eleven days, on boiled harness.
        edges: {battle: 1}
        death: Fell in the breach, the day before the relief came.
      arrow:
        name: An arrow
        when: tag.martial
        weight: 3
        story: Took an arrow in a skirmish that no chronicle mentions.
        records: {scars: {name: Arrowhead, detail: "Still in the shoulder, and aches before rain."}}
        death: Was killed in a skirmish near Belvoir.
      quarter:
        name: Quarter given
        when: tag.martial
        weight: 3
        story: Unhorsed {person}, and then shared the last of the water.
        records: {contacts: {name: "{person}", detail: "An officer on the other side, and a friend."}}
      order:
        name: The order
        when: tag.martial
        weight: 3
        story: Refused to burn a village, and said why in front of the whole company.
        traits: {honest: 1}
        records: {rivals: {name: "{person}", detail: "Your old commander, who was never promoted again."}}
      colours:
        name: The banner
        when: tag.martial
        weight: 3
        story: Saw the banner go down among the enemy.
        then: [banner]
      arrears:
        name: Arrears
        when: tag.martial
        weight: 3
        story: Was paid a year's arrears entirely in {cargo}, and learned to sell it.
        skills: {trade: 1}
      blade:
        name: A dying gift
        when: tag.martial
        weight: 3
        story: Was left a Damascus blade by an old comrade, together with its quarrel.
        gear: {damascus_sabre: 1}
        records: {rivals: {name: "{person}", detail: Claims your sword as a family heirloom.}}
      sandstorm:
        name: The sandstorm
        when: tag.travelling
        weight: 3
        story: Lay two days under a camel while the desert went by overhead.
        edges: {desert: 1}
        death: Was lost in a sandstorm, an hour from the well.
      brass_city:
        name: The city
        when: tag.travelling
        weight: 3
        story: Saw a city of brass on the horizon, and has the bearing written down.
        traits: {curious: 1}
      guest_right:
        name: Guest right
        when: tag.travelling
        weight: 3
        story: Ate bread and salt with the bandit {person}, before either knew the other's trade.
        records: {contacts: {name: "{person}", detail: "A bandit chief, bound to you by hospitality."}}
      voice:
        name: The voice
        when: tag.travelling
        weight: 3
        story: Heard a dear friend calling from beyond the firelight, while the friend lay snoring alongside.
        skills: {willpower: 1}
      pass:
        name: The pass
        when: tag.travelling
        weight: 3
        story: Brought eleven strangers over Hermon in the snow.
        edges: {mountains: 1}
      tolls:
        name: Tolls
        when: tag.travelling
        weight: 3
        story: Learned the name, price and children's birthdays of every toll keeper from Dara to Acre.
        edges: {road: 1}
      corner:
        name: A good year
        when: tag.trading
        weight: 3
        story: Had the only {cargo} in {town} for one glorious week.
        money: 400
      wreck:
        name: Lost cargo
        when: tag.trading
        weight: 3
        story: Borrowed to ship {cargo}, which now lies off Haifa in six fathoms.
        records: {debts: {name: "{person}", detail: "600 dirhams, lent against a sunken cargo."}}
      weights:
        name: False weights
        when: tag.trading
        weight: 3
        story: Showed the market inspector what was under the scales of {person}.
        records: {rivals: {name: "{person}", detail: "Was paraded backwards on a donkey, thanks to you."}}
      partner:
        name: A handshake
        when: tag.trading
        weight: 3
        story: Traded for years with {person} on one handshake and no common language.
        records: {contacts: {name: "{person}", detail: "Your partner in {town}, honest to the last copper."}}
      leaves:
        name: Djinn gold
        when: tag.trading
        weight: 3
        story: Was paid in gold that turned to onion skins, and took the customer to court.
        skills: {unseen_lore: 1}
        money: -70
      shipwreck:
        name: Shipwreck
        when: tag.afloat
        weight: 3
        story: Came ashore near Tyre on a hen coop.
        edges: {sea: 1}
        death: Drowned within sight of Tyre.
      oar:
        name: At the oar
        when: tag.afloat
        weight: 3
        story: Was taken by corsairs, and rowed until the night that the chain wore through.
        attributes: {strength: 1}
        records: {scars: {name: Shackle marks, detail: On both ankles.}}
      marid:
        name: The calm
        when: tag.afloat
        weight: 3
        story: Talked a Marid out of a storm by admiring it.
        records: {contacts: {name: "{djinn}", detail: "A vain Marid, who thinks you a person of taste."}}
      contraband:
        name: A dark night
        when: tag.afloat
        weight: 3
        story: Landed forty arquebuses on a beach, and did not ask whom they were for.
        money: 220
        edges: {darkness: 1}
      masterpiece:
        name: The masterpiece
        when: tag.crafting
        weight: 3
        story: Made one perfect thing, and has been dissatisfied ever since.
        traits: {ambitious: 1}
        skills: {craft: 1}
      secret:
        name: A trade secret
        when: tag.crafting
        weight: 3
        story: Worked out the secret process of {person} from the smell of the smoke.
        records: {rivals: {name: "{person}", detail: A master who calls you a thief.}}
      burst:
        name: The accident
        when: tag.crafting
        weight: 3
        story: Was standing just where the apprentices are told not to stand.
        traits: {careful: 1}
        records: {scars: {name: Speckled cheek, detail: Blue with old powder and grit.}}
      night_order:
        name: The night customer
        when: tag.crafting
        weight: 3
        story: Filled an order for a bridle nine yards long, and asked no questions.
        money: 260
      palimpsest:
        name: The palimpsest
        when: tag.learned
        weight: 3
        story: Found an older book underneath a dull one.
        skills: {research: 1}
      forgery:
        name: The charter
        when: tag.learned
        weight: 3
        story: Proved that the oldest charter of {person} was younger than its ink seller.
        records: {rivals: {name: "{person}", detail: Lost two villages to your scholarship.}}
      letters:
        name: A correspondence
        when: tag.learned
        weight: 3
        story: Argued by letter with {person} for years, to the great happiness of both.
        records: {contacts: {name: "{person}", detail: "A scholar whom you have never met, and know better than your family."}}
      pupil:
        name: The pupil
        when: tag.learned
        weight: 3
        story: Taught a pupil who came only after dark, and singed the mat.
        records: {contacts: {name: "{djinn}", detail: "A young Djinn, and once your best pupil."}}
      veiled_patient:
        name: The veiled patient
        when: tag.healing
        weight: 3
        story: Was led blindfold to a bedside, and recognized the ring.
        edges: {court: 1}
        money: 200
      lost_patient:
        name: The one who died
        when: tag.healing
        weight: 3
        story: Did everything right for the child of {person}, and it was not enough.
        records: {rivals: {name: "{person}", detail: "A grieving parent, who needs somebody to blame."}}
      fever_well:
        name: The bad well
        when: tag.healing
        weight: 3
        story: Traced a whole quarter's fever to one well, and sat on the lid until it was filled in.
        skills: {medicine: 1}
      drought:
        name: Prayers for rain
        when: tag.religious
        weight: 3
        story: Walked out with the elders of all four faiths to pray for rain, and came home soaked.
        traits: {devout: 1}
      peace:
        name: The peacemaker
        when: tag.religious
        weight: 3
        story: Ended a blood feud by refusing to leave either family's doorstep.
        skills: {persuade: 1}
      doubt:
        name: A dry season
        when: tag.religious
        weight: 3
        story: Prayed for a year into silence, and kept on.
        skills: {willpower: 1}
      embassy:
        name: The embassy
        when: tag.courtly
        weight: 3
        story: Carried a giraffe and an ultimatum to el Kuds. The giraffe was well received.
        edges: {court: 1}
      cup:
        name: The cup
        when: tag.courtly
        weight: 3
        story: Knocked over a cup meant for {person}, and watched it bleach the carpet.
        records: {contacts: {name: "{person}", detail: "A great noble, alive by your clumsiness or your wit."}}
      disgrace:
        name: Out of favour
        when: tag.courtly
        weight: 3
        story: Laughed a moment too early, and spent a year inspecting wells.
        traits: {wary: 1}
        records: {rivals: {name: "{person}", detail: Made sure that the laugh was noticed.}}
      dungeon:
        name: The citadel
        when: tag.shady
        weight: 3
        story: Spent eight months under the citadel, in excellent professional company.
        edges: {underworld: 1}
        skills: {locks: 1}
      sold:
        name: Sold out
        when: tag.shady
        weight: 3
        story: Waited at the agreed place for {person}, who sent the watch instead.
        records: {rivals: {name: "{person}", detail: "Sold you for thirty dirhams, and would have taken twenty."}}
      strongroom:
        name: The strongroom
        when: tag.shady
        weight: 3
        story: Learned which night the customs house at Acre goes unguarded.
        then: [strongroom]
      two_names:
        name: Another name
        when: tag.shady
        weight: 3
        story: Lived so long under a false name that it was left money in a will.
        skills: {disguise: 1}
        money: 120
      satire:
        name: The satire
        when: tag.performing
        weight: 3
        story: Made up four lines about {person} that every child in {town} now knows.
        skills: {poetry: 1}
        records: {rivals: {name: "{person}", detail: Cannot cross a street without hearing your verses.}}
      djinn_wedding:
        name: A wedding underground
        when: tag.performing
        weight: 3
        story: Played one night at a Djinn wedding, and came out to find that it was autumn.
        edges: {unseen: 1}
        money: 150
      patron:
        name: A patron
        when: tag.performing
        weight: 3
        story: Made {person} weep, who had not done so in thirty years.
        records: {contacts: {name: "{person}", detail: "A wealthy patron, who always asks for the same song."}}
      lion:
        name: The lion
        when: tag.rural
        weight: 3
        story: Sat up for the lion that had been taking the calves.
        then: [lion]
      mosaic:
        name: Under the field
        when: tag.rural
        weight: 3
        story: Turned up a mosaic face, and then the stairs beside it.
        edges: {ruins: 1}
      water:
        name: Water rights
        when: tag.rural
        weight: 3
        story: Moved one stone in a channel, and began a war with {person}.
        records: {rivals: {name: "{person}", detail: Your neighbour downstream.}}
      tax:
        name: The assessor
        when: tag.rural
        weight: 3
        story: Hid four hundred goats from the assessor, in open country.
        traits: {sly: 1}
