lifepath:
  tables:
    # Whole characters, each about as able as one made by point buy.
    template:
      marine:
        name: Marine
        description: First out of the drop ship, and last back in.
        story: Enlisted at eighteen, made eleven drops, and carried {person} back from the last one.
        years: 24
        money: 1500
        attributes: {strength: 9, coordination: 9, agility: 8, endurance: 9, intelligence: 7, charisma: 6, luck: 7, psi: 5}
        skills: {firearms: 4, athletics: 2, brawl: 2, zero_g: 2, tactics: 2, first_aid: 1, observe: 2, stealth: 2, heavy_weapons: 2, blades: 1}
        edges: {under_fire: 1}
        traits: {loyal: 1}
        gear: {rifle: 1, knife: 1, flak_vest: 1, hand_comm: 1}
        records:
          careers: {name: Marine, detail: "Corporal, 6 years"}
          contacts: {name: "{person}", detail: "Has a desk at Fleet now, and both legs thanks to you."}
      pilot:
        name: Pilot
        description: Has never met a gap that was too narrow.
        story: Flew the mail out of {port}, until {person} took exception to a landing inside a hangar with the doors half shut.
        years: 26
        money: 1200
        attributes: {strength: 6, coordination: 11, agility: 8, endurance: 6, intelligence: 8, charisma: 7, luck: 8, psi: 5}
        skills: {pilot: 4, astrogation: 3, gunnery: 2, zero_g: 2, drive: 2, communications: 2, firearms: 1, repair: 1, gamble: 1}
        advantages: {born_flyer: 1}
        edges: {shipboard: 1}
        traits: {bold: 1}
        gear: {pistol: 1, vacuum_suit: 1, star_almanac: 1, hand_comm: 1}
        records:
          careers: {name: Spacer, detail: "Bosun, 8 years"}
          rivals: {name: "{person}", detail: "A harbourmaster who wants your licence."}
      engineer:
        name: Ship's engineer
        description: Speaks to the drive more kindly than to the crew.
        story: Kept the {ship} running six years past her scrapping date, on parts charged to {firm}.
        years: 30
        money: 1800
        attributes: {strength: 8, coordination: 9, agility: 6, endurance: 8, intelligence: 10, charisma: 5, luck: 8, psi: 5}
        skills: {drives: 4, repair: 3, mechanics: 3, electronics: 2, zero_g: 2, scrounge: 2, computers: 2, brawl: 1}
        advantages: {machine_sense: 1, blunt: 1}
        edges: {shipboard: 1}
        traits: {stubborn: 1}
        gear: {knuckles: 1, vacuum_suit: 1, tool_roll: 1, hull_patches: 1, hand_comm: 1}
        records:
          careers: {name: Technician, detail: "Engineer, 12 years"}
          debts: {name: "{firm}", detail: "4,000 credits for parts of a ship that no longer exists."}
      doctor:
        name: Doctor
        description: Has seen worse, and will tell you about it while stitching.
        story: Ran the only surgery at {port}, and left after treating {person} against orders.
        years: 30
        money: 2500
        attributes: {strength: 5, coordination: 9, agility: 6, endurance: 7, intelligence: 11, charisma: 7, luck: 6, psi: 7}
        skills: {medicine: 4, first_aid: 3, biology: 3, chemistry: 2, empathy: 2, observe: 2, research: 2, persuade: 2, firearms: 1}
        advantages: {oath: 1}
        edges: {extremes: 1}
        traits: {kind: 1}
        gear: {needler: 1, ship_jacket: 1, medical_kit: 1, field_surgery: 1, hand_comm: 1}
        records:
          degrees: {name: Bachelor of Medicine, detail: Institute of Life Sciences}
          careers: {name: Medic, detail: "Physician, 8 years"}
          contacts: {name: "{person}", detail: "A strike leader who was meant to die."}
      captain:
        name: Captain
        description: Decides, and then stands where the decision will land.
        story: Commanded the {ship}, and gave up a career by turning her round for a lifeboat that {person} had written off.
        years: 32
        money: 3000
        attributes: {strength: 6, coordination: 7, agility: 6, endurance: 7, intelligence: 9, charisma: 11, luck: 7, psi: 5}
        skills: {command: 4, tactics: 3, negotiate: 2, astrogation: 2, pilot: 2, etiquette: 2, firearms: 2, logistics: 1}
        advantages: {old_shipmates: 1}
        edges: {officialdom: 1}
        traits: {calm: 1}
        gear: {laser_pistol: 1, mesh_suit: 1, formal_clothes: 1, hand_comm: 1}
        records:
          degrees: {name: Bachelor of Naval Command, detail: Fleet Academy}
          careers: {name: Fleet officer, detail: "Commander, 10 years"}
          rivals: {name: "{person}", detail: "An admiral whom you made look small."}
      scout:
        name: Scout
        description: Sleeps badly indoors.
        story: Walked across three unnamed worlds for the Survey, and came back from the third without {person}.
        years: 28
        money: 900
        attributes: {strength: 7, coordination: 8, agility: 9, endurance: 10, intelligence: 8, charisma: 5, luck: 7, psi: 5}
        skills: {survival: 4, track: 3, observe: 3, firearms: 2, stealth: 2, drive: 2, biology: 1, first_aid: 1, pilot: 1}
        advantages: {keen_eyes: 1}
        edges: {wilds: 1}
        traits: {careful: 1}
        gear: {rifle: 1, knife: 1, ship_jacket: 1, survival_pack: 1, breather: 1, hand_comm: 1}
        records:
          careers: {name: Survey scout, detail: "Pathfinder, 10 years"}
          debts: {name: "{person}", detail: "You said that you would come back with help."}
      trader:
        name: Free trader
        description: Knows what you want, and what you will settle for.
        story: Made one fortune in seed potatoes, lost it in mirrors, and has persuaded {firm} to stake a third try.
        years: 28
        money: 6000
        attributes: {strength: 6, coordination: 6, agility: 6, endurance: 7, intelligence: 9, charisma: 11, luck: 9, psi: 5}
        skills: {trade: 4, negotiate: 3, persuade: 3, languages: 2, logistics: 2, law: 2, deceive: 2, firearms: 1}
        advantages: {wealthy: 1}
        edges: {cities: 1}
        traits: {ambitious: 1}
        gear: {holdout: 1, ship_jacket: 1, assay_scale: 1, translator: 1, hand_comm: 1}
        records:
          careers: {name: Trader, detail: "Broker, 10 years"}
          debts: {name: "{firm}", detail: "A fifth of whatever you make."}
      smuggler:
        name: Smuggler
        description: Has nothing to declare.
        story: Ran medicine and worse past the pickets at {port}, until {person} sold the route.
        years: 26
        money: 2000
        attributes: {strength: 6, coordination: 9, agility: 9, endurance: 6, intelligence: 7, charisma: 8, luck: 10, psi: 4}
        skills: {streetwise: 4, deceive: 3, stealth: 3, pilot: 3, security: 2, firearms: 2, sleight: 2, gamble: 2, trade: 2}
        advantages: {wanted: 1}
        edges: {underworld: 1}
        traits: {sly: 1}
        gear: {pistol: 1, knife: 1, ship_jacket: 1, lock_kit: 1, false_papers: 1, hand_comm: 1}
        records:
          careers: {name: Smuggler, detail: "Fixer, 8 years"}
          rivals: {name: "{person}", detail: "Your old partner, now an honest customs officer."}
      spy:
        name: Spy
        description: You have met before. You will not remember where.
        story: Spent four years as a filing clerk at {port}, and has heard nothing from {person} since the recall signal.
        years: 28
        money: 2200
        attributes: {strength: 5, coordination: 8, agility: 8, endurance: 6, intelligence: 9, charisma: 9, luck: 7, psi: 8}
        skills: {deceive: 4, disguise: 3, investigate: 2, stealth: 2, security: 2, observe: 2, firearms: 2, languages: 1, computers: 1}
        advantages: {plain_face: 1}
        edges: {officialdom: 1}
        traits: {wary: 1}
        gear: {needler: 1, mesh_suit: 1, disguise_case: 1, false_papers: 1, hand_comm: 1}
        records:
          careers: {name: Spy, detail: "Field Agent, 10 years"}
          contacts: {name: "{person}", detail: "Your handler, if still alive and still yours."}
      scientist:
        name: Scientist
        description: Would like to get just a little closer to it.
        story: Argued in a thesis that the Builders never left, and was laughed out of the room by Professor {person}.
        years: 27
        money: 1000
        attributes: {strength: 5, coordination: 7, agility: 6, endurance: 7, intelligence: 12, charisma: 6, luck: 7, psi: 7}
        skills: {research: 4, analyze: 3, biology: 3, geology: 2, physics: 2, history: 2, computers: 2, survival: 1}
        advantages: {total_recall: 1, gun_shy: 1}
        edges: {ruins: 1}
        traits: {curious: 1}
        gear: {knife: 1, ship_jacket: 1, field_lab: 1, pocket_library: 1, breather: 1, hand_comm: 1}
        records:
          degrees: {name: PhD in Xenobiology, detail: Institute of Life Sciences}
          careers: {name: Scientist, detail: "Researcher, 2 years"}
          rivals: {name: "{person}", detail: "Mocked your theory, then quietly funded a dig."}
      hacker:
        name: Hacker
        description: Is already inside, and has tidied up a bit.
        story: Got into the ledgers of {firm} at nineteen, and was offered a choice between prison and a contract.
        years: 22
        money: 1400
        attributes: {strength: 5, coordination: 9, agility: 8, endurance: 6, intelligence: 11, charisma: 6, luck: 8, psi: 5}
        skills: {computers: 4, electronics: 3, security: 3, communications: 3, robotics: 3, mathematics: 2, streetwise: 2, stealth: 1, firearms: 1}
        advantages: {indentured: 1}
        edges: {cities: 1}
        traits: {curious: 1}
        gear: {holdout: 1, ship_jacket: 1, intrusion_slate: 1, camera_drone: 1, hand_comm: 1}
        records:
          careers: {name: Hacker, detail: "Cracker, 4 years"}
          debts: {name: "{firm}", detail: "Five years of odd jobs, or they press charges."}
      psion:
        name: Psion
        description: Is sorry about your news, which you have not had yet.
        story: Was taken in by the Lyceum at nine, and walked out after seeing how {person} would die.
        years: 24
        money: 700
        attributes: {strength: 5, coordination: 6, agility: 7, endurance: 7, intelligence: 8, charisma: 8, luck: 7, psi: 12}
        skills: {empathy: 4, foresight: 3, telekinesis: 3, farsight: 2, persuade: 2, observe: 1, first_aid: 1, blades: 1}
        advantages: {sensitive: 1, frail: 1}
        edges: {darkness: 1}
        traits: {calm: 1}
        gear: {knife: 1, ship_jacket: 1, focus_stone: 1, hand_comm: 1}
        records:
          careers: {name: Psion, detail: "Reader, 6 years"}
          contacts: {name: "{person}", detail: "Your teacher, who has about two years."}
      bounty_hunter:
        name: Bounty hunter
        description: Nothing personal.
        story: Brought in thirty-one fugitives, and has begun to think that {person} was innocent.
        years: 30
        money: 1600
        attributes: {strength: 9, coordination: 9, agility: 7, endurance: 9, intelligence: 8, charisma: 5, luck: 8, psi: 5}
        skills: {track: 3, firearms: 3, brawl: 3, intimidate: 3, streetwise: 2, investigate: 2, stealth: 1, law: 1}
        advantages: {tough: 1}
        edges: {underworld: 1}
        traits: {stubborn: 1}
        gear: {shotgun: 1, shock_baton: 1, flak_vest: 1, restraints: 1, hand_comm: 1}
        records:
          careers: {name: Bounty hunter, detail: "Hunter, 12 years"}
          debts: {name: "{person}", detail: "Six years in the hulks, so far."}
      envoy:
        name: Envoy
        description: Can say no in nine languages without using the word.
        story: Ended a war over lunch at {port}, and let {person} take the prize for it.
        years: 32
        money: 3500
        attributes: {strength: 5, coordination: 6, agility: 8, endurance: 6, intelligence: 9, charisma: 11, luck: 6, psi: 8}
        skills: {negotiate: 4, etiquette: 3, politics: 3, languages: 2, persuade: 2, empathy: 2, blades: 2}
        advantages: {patron: 1}
        edges: {high_society: 1}
        traits: {honest: 1}
        gear: {cutlass: 1, mesh_suit: 1, formal_clothes: 1, translator: 1, hand_comm: 1}
        records:
          degrees: {name: Bachelor of Trade and Diplomacy, detail: College of Law and Letters}
          careers: {name: Diplomat, detail: "Consul, 10 years"}
          contacts: {name: "{person}", detail: "A minister whose reputation you made."}

    # Ready-made childhoods. Each takes the place of an upbringing and its eight ranks.
    background_template:
      deck_kid:
        name: Deck kid
        description: Could dock a lighter before you could spell it.
        story: Learned to walk on the ceiling of the {ship}.
        money: 500
        skills: {zero_g: 2, pilot: 2, repair: 2, astrogation: 1, languages: 1}
        edges: {shipboard: 1}
        traits: {careful: 1}
      cadet:
        name: Cadet
        description: Boots, drill and a bed that you could bounce a coin on.
        story: Was sent to cadet school at eleven, and took to it worryingly well.
        money: 800
        skills: {firearms: 2, athletics: 2, brawl: 1, command: 1, tactics: 1, first_aid: 1}
        edges: {officialdom: 1}
        traits: {loyal: 1}
      tinkerer:
        name: Tinkerer
        description: Nothing in the house had all its screws.
        story: Took the family's air plant apart at seven, and had it working again by bedtime.
        money: 600
        skills: {mechanics: 2, electronics: 2, computers: 2, repair: 1, scrounge: 1}
        edges: {ruins: 1}
        traits: {curious: 1}
      urchin:
        name: Urchin
        description: Quick hands and quicker feet.
        story: Worked the arrivals hall at {port}, one pocket at a time.
        skills: {streetwise: 2, stealth: 2, sleight: 2, deceive: 1, brawl: 1}
        edges: {cities: 1}
        traits: {sly: 1}
      ranger:
        name: Ranger's child
        description: Knew every track on the range, and few people.
        story: Rode the fences from the age of six, with a rifle and a bandage roll.
        money: 300
        skills: {survival: 2, first_aid: 2, track: 1, firearms: 1, animals: 1, drive: 1}
        edges: {wilds: 1}
        traits: {stubborn: 1}
      prefect:
        name: Prefect
        description: Top of the class, and captain of debating.
        story: Won every school prize but the one for modesty.
        money: 1200
        skills: {persuade: 2, research: 2, write: 1, etiquette: 1, computers: 1, languages: 1}
        edges: {high_society: 1}
        traits: {ambitious: 1}
