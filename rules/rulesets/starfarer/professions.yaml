# A profession's tags decide which life events can befall it.
lifepath:
  tables:
    profession:
      spacer:
        name: Spacer
        keywords: [pilot, navigator, crew, freighter]
        description: Haul other people's cargo between other people's worlds.
        weight: 1 + 3 * (skill.pilot + skill.astrogation + skill.zero_g)
        tags: [afloat]
        values: {aptitude: bonus.coordination, pay: 60, grade: 0, years: 0}
        labels: {grade: [Deckhand, Able Spacer, Bosun, First Mate, Shipmaster]}
        opens: [pilot, astrogation, zero_g, repair, operate, trade, logistics, gamble, brawl, drives]
      marine:
        name: Marine
        keywords: [warrior, mercenary]
        description: Go in first, by the door if there is one.
        requires:
          - test: strength >= 6 and endurance >= 7
            reason: The marines ask for Strength 6 and Endurance 7.
        weight: 1 + 3 * (skill.firearms + skill.brawl + skill.blades)
        tags: [military, violent]
        values: {aptitude: bonus.endurance, pay: 50, grade: 0, years: 0}
        labels: {grade: [Private, Corporal, Sergeant, Lieutenant, Captain]}
        opens: [firearms, brawl, blades, athletics, tactics, demolitions, first_aid, zero_g, command, heavy_weapons]
      fleet_officer:
        name: Fleet officer
        keywords: [captain, navy, naval, commander, leader]
        description: Stand watch on a warship, months from anyone who could overrule you.
        requires:
          - test: took.school or skill.command >= 1 or skill.pilot >= 2
            reason: A commission needs a degree, Command 1 or Pilot 2.
        weight: 1 + 3 * (skill.command + skill.tactics + skill.gunnery)
        tags: [military, afloat]
        values: {aptitude: bonus.charisma, pay: 90, grade: 0, years: 0}
        labels: {grade: [Ensign, Lieutenant, Commander, Captain, Commodore]}
        opens: [command, tactics, gunnery, pilot, astrogation, communications, etiquette, logistics]
      scout:
        name: Survey scout
        keywords: [explorer, ranger]
        description: Be the first to stand somewhere, and try to be the first to leave.
        requires:
          - test: endurance >= 6
            reason: The Survey asks for Endurance 6.
        weight: 1 + 3 * (skill.survival + skill.observe + skill.pilot)
        tags: [field, afloat]
        values: {aptitude: bonus.luck, pay: 60, grade: 0, years: 0}
        labels: {grade: [Trail Hand, Tracker, Pathfinder, Survey Leader, Chief of Survey]}
        opens: [survival, observe, pilot, geology, biology, drive, languages, first_aid, animals, track]
      technician:
        name: Technician
        keywords: [engineer, mechanic]
        description: Keep the air, the light and the heat on. Get no thanks.
        requires:
          - test: skill.mechanics + skill.electronics + skill.repair + skill.construction >= 1
            reason: You need a rank in Mechanics, Electronics, Repair or Construction.
        weight: 1 + 3 * (skill.mechanics + skill.electronics + skill.repair)
        tags: [technical]
        values: {aptitude: bonus.intelligence, pay: 80, grade: 0, years: 0}
        labels: {grade: [Apprentice, Fitter, Engineer, Senior Engineer, Chief Engineer]}
        opens: [mechanics, electronics, repair, computers, construction, operate, physics, scrounge, drives, robotics]
      medic:
        name: Medic
        keywords: [doctor, nurse, surgeon, physician, healer]
        description: Mend people, wherever they happen to be lying.
        requires:
          - test: skill.medicine + skill.first_aid >= 2
            reason: You need two ranks between Medicine and First Aid.
        weight: 1 + 3 * (skill.medicine + skill.first_aid + skill.biology)
        tags: [medical]
        values: {aptitude: bonus.intelligence, pay: 100, grade: 0, years: 0}
        labels: {grade: [Orderly, Nurse, Physician, Surgeon, Chief Surgeon]}
        opens: [medicine, first_aid, biology, chemistry, empathy, observe, research, organize]
      scientist:
        name: Scientist
        keywords: [scholar, professor, archaeologist, researcher]
        description: Ask one small question for years, until it bites.
        requires:
          - test: took.school
            reason: Laboratories ask for a degree.
        weight: 1 + 3 * (skill.research + skill.analyze + skill.physics)
        tags: [technical, field]
        values: {aptitude: bonus.intelligence, pay: 70, grade: 0, years: 0}
        labels: {grade: [Assistant, Researcher, Fellow, Professor, Director]}
        opens: [research, analyze, physics, mathematics, chemistry, biology, history, computers, write]
      trader:
        name: Trader
        keywords: [merchant]
        description: Buy it where it is common, and sell it where it is a miracle.
        requires:
          - test: charisma >= 6
            reason: A trading house asks for Charisma 6.
        weight: 1 + 3 * (skill.trade + skill.negotiate + skill.persuade)
        tags: [public]
        values: {aptitude: bonus.charisma, pay: 110, grade: 0, years: 0}
        labels: {grade: [Clerk, Buyer, Broker, Factor, Merchant Partner]}
        opens: [trade, negotiate, persuade, logistics, law, languages, etiquette, organize]
      reporter:
        name: Reporter
        keywords: [journalist, writer]
        description: Run towards whatever everyone else is running from.
        requires:
          - test: skill.write + skill.perform >= 1 or charisma >= 8
            reason: An editor wants Write 1, Perform 1 or Charisma 8.
        weight: 1 + 3 * (skill.investigate + skill.write + skill.perform)
        tags: [public, secrets]
        values: {aptitude: bonus.charisma, pay: 50, grade: 0, years: 0}
        labels: {grade: [Stringer, Staff Writer, Correspondent, Anchor, Bureau Chief]}
        opens: [investigate, write, perform, persuade, streetwise, communications, research, observe]
      spy:
        name: Spy
        keywords: [agent, assassin]
        description: Make friends for a living, and keep none.
        requires:
          - test: intelligence >= 8
            reason: The service asks for Intelligence 8.
        weight: 1 + 3 * (skill.deceive + skill.disguise + skill.stealth)
        tags: [secrets]
        values: {aptitude: bonus.psi, pay: 80, grade: 0, years: 0}
        labels: {grade: [Watcher, Courier, Field Agent, Handler, Head of Station]}
        opens: [deceive, disguise, stealth, security, investigate, firearms, computers, empathy, foresight]
      smuggler:
        name: Smuggler
        keywords: [thief, criminal, rogue, pirate, gambler]
        description: Supply a demand that the law has kindly created.
        weight: 1 + 3 * (skill.streetwise + skill.stealth + skill.deceive)
        tags: [crooked, violent]
        values: {aptitude: bonus.luck, pay: 70, grade: 0, years: 0}
        labels: {grade: [Lookout, Runner, Fixer, Lieutenant, Boss]}
        opens: [streetwise, stealth, deceive, security, intimidate, blades, drive, gamble, acrobatics, sleight, pilot]
      colonist:
        name: Colonist
        keywords: [farmer, settler, pioneer]
        description: Turn a patch of somewhere else into home.
        weight: 1 + 3 * (skill.farming + skill.animals + skill.construction)
        tags: [field]
        values: {aptitude: bonus.strength, pay: 40, grade: 0, years: 0}
        labels: {grade: [Settler, Holder, Crew Boss, Reeve, Mayor]}
        opens: [farming, animals, construction, survival, repair, firearms, scrounge, organize]
      soldier:
        name: Soldier
        keywords: [army, infantry, trooper, sniper, mercenary]
        description: Hold the ground that the marines have finished with.
        requires:
          - test: endurance >= 6
            reason: The army asks for Endurance 6.
        weight: 1 + 3 * (skill.firearms + skill.heavy_weapons + skill.tactics)
        tags: [military, field]
        values: {aptitude: bonus.strength, pay: 45, grade: 0, years: 0}
        labels: {grade: [Trooper, Lance Corporal, Sergeant, Sergeant Major, Major]}
        opens: [firearms, heavy_weapons, drive, tactics, survival, stealth, construction, first_aid, command]
      fighter_pilot:
        name: Fighter pilot
        keywords: [ace, flyer]
        description: Sit in the dark for nine hours, then live or die in four seconds.
        requires:
          - test: skill.pilot >= 1 and coordination >= 8
            reason: The squadrons ask for Pilot 1 and Coordination 8.
        weight: 1 + 3 * (skill.pilot + skill.gunnery)
        tags: [military, afloat]
        values: {aptitude: bonus.coordination, pay: 80, grade: 0, years: 0}
        labels: {grade: [Flight Cadet, Flying Officer, Flight Lieutenant, Squadron Leader, Wing Commander]}
        opens: [pilot, gunnery, tactics, zero_g, observe, communications, survival, astrogation]
      constable:
        name: Constable
        keywords: [police, detective, cop, marshal, sheriff]
        description: Be the only law for six decks or six hundred kilometres.
        requires:
          - test: intelligence >= 6 and endurance >= 6
            reason: The constabulary asks for Intelligence 6 and Endurance 6.
        weight: 1 + 3 * (skill.investigate + skill.law + skill.intimidate)
        tags: [legal, violent]
        values: {aptitude: bonus.intelligence, pay: 60, grade: 0, years: 0}
        labels: {grade: [Patroller, Detective, Sergeant, Inspector, Marshal]}
        opens: [investigate, law, observe, firearms, brawl, streetwise, intimidate, drive]
      bounty_hunter:
        name: Bounty hunter
        keywords: [manhunter, gunslinger]
        description: Warrants stop at the edge of a system. You do not.
        requires:
          - test: endurance >= 7 or skill.firearms + skill.brawl + skill.track >= 1
            reason: The guild asks for Endurance 7, or a rank in Firearms, Brawl or Track.
        weight: 1 + 3 * (skill.track + skill.intimidate)
        tags: [legal, violent]
        values: {aptitude: bonus.luck, pay: 70, grade: 0, years: 0}
        labels: {grade: [Doorknocker, Tracer, Hunter, Bondholder, Guildmaster]}
        opens: [track, firearms, brawl, intimidate, streetwise, stealth, investigate, pilot]
      lawyer:
        name: Lawyer
        keywords: [advocate, judge, barrister]
        description: Find the world on which your client did nothing wrong.
        requires:
          - test: skill.law >= 2
            reason: The bar asks for Law 2.
        weight: 1 + 3 * (skill.law + skill.persuade + skill.politics)
        tags: [legal, public]
        values: {aptitude: bonus.intelligence, pay: 120, grade: 0, years: 0}
        labels: {grade: [Clerk, Advocate, Senior Counsel, Magistrate, Circuit Judge]}
        opens: [law, persuade, research, negotiate, investigate, politics, write, deceive]
      diplomat:
        name: Diplomat
        keywords: [envoy, ambassador, politician, noble]
        description: Eat remarkable things for the sake of peace.
        requires:
          - test: took.school or skill.etiquette >= 2
            reason: The service asks for a degree or Etiquette 2.
        weight: 1 + 3 * (skill.negotiate + skill.etiquette + skill.politics)
        tags: [public, secrets]
        values: {aptitude: bonus.charisma, pay: 90, grade: 0, years: 0}
        labels: {grade: [Attaché, Secretary, Consul, Envoy, Ambassador]}
        opens: [negotiate, etiquette, politics, languages, persuade, deceive, history, empathy]
      miner:
        name: Belt miner
        keywords: [prospector, asteroid]
        description: Hit a rock until it is money.
        requires:
          - test: strength >= 6
            reason: The crews ask for Strength 6.
        weight: 1 + 3 * (skill.geology + skill.operate + skill.demolitions)
        tags: [salvage, technical]
        values: {aptitude: bonus.endurance, pay: 75, grade: 0, years: 0}
        labels: {grade: [Mucker, Driller, Blaster, Shift Boss, Claim Holder]}
        opens: [geology, operate, demolitions, zero_g, repair, brawl, athletics, pilot]
      salvager:
        name: Salvager
        keywords: [scavenger, wrecker, diver]
        description: Arrive after the worst day of somebody's life, with a cutting torch.
        weight: 1 + 3 * (skill.scrounge + skill.zero_g + skill.seafaring)
        tags: [salvage, afloat]
        values: {aptitude: bonus.luck, pay: 65, grade: 0, years: 0}
        labels: {grade: [Line Hand, Cutter, Wreck Diver, Tug Mate, Salvage Master]}
        opens: [scrounge, zero_g, repair, electronics, security, drives, trade, seafaring, history]
      hacker:
        name: Hacker
        keywords: [programmer, coder]
        description: Read what was not addressed to you.
        requires:
          - test: skill.computers >= 2
            reason: You need Computers 2.
        weight: 1 + 3 * (skill.computers + skill.security + skill.robotics)
        tags: [technical, crooked]
        values: {aptitude: bonus.intelligence, pay: 75, grade: 0, years: 0}
        labels: {grade: [Lurker, Cracker, Ghost, Architect, Legend]}
        opens: [computers, security, electronics, communications, robotics, mathematics, streetwise, deceive]
      performer:
        name: Performer
        keywords: [singer, actor, musician, dancer, artist, painter]
        description: Play the same twelve songs under forty different suns.
        requires:
          - test: skill.perform + skill.art + skill.acrobatics >= 1 or charisma >= 9
            reason: An agent wants Perform 1, Art 1, Acrobatics 1 or Charisma 9.
        weight: 1 + 3 * (skill.perform + skill.art + skill.acrobatics)
        tags: [hospitality, public]
        values: {aptitude: bonus.charisma, pay: 55, grade: 0, years: 0}
        labels: {grade: [Busker, Support Act, Regular, Headliner, Star]}
        opens: [perform, art, acrobatics, disguise, persuade, sleight, write, etiquette]
      steward:
        name: Steward
        keywords: [cook, chef, bartender, servant]
        description: Keep three hundred passengers fed, amused and away from the airlocks.
        weight: 1 + 3 * (skill.cook + skill.etiquette + skill.organize)
        tags: [hospitality, afloat]
        values: {aptitude: bonus.charisma, pay: 50, grade: 0, years: 0}
        labels: {grade: [Galley Hand, Cabin Steward, Chef, Purser, Chief Purser]}
        opens: [cook, etiquette, organize, languages, first_aid, observe, gamble, logistics]
      psion:
        name: Psion
        keywords: [psychic, telepath, seer, mystic]
        description: Hire out the inside of your head, under licence.
        requires:
          - test: psi >= 9 or skill.empathy + skill.foresight >= 2
            reason: The licence needs Psi 9, or two ranks between Empathy and Foresight.
        weight: 1 + 3 * (skill.empathy + skill.foresight + skill.farsight + skill.telekinesis)
        tags: [psionic]
        values: {aptitude: bonus.psi, pay: 85, grade: 0, years: 0}
        labels: {grade: [Novice, Listener, Reader, Seer, Oracle]}
        opens: [empathy, foresight, farsight, telekinesis, observe, persuade, investigate, first_aid]
