lifepath:
  tables:
    school:
      engineering:
        name: Engineering University
        description: If it moves, they can tell you why. If it stops, they can tell you who signed it off.
        given: true
        tags: [engineering]
        opens: [analyze, communications, computers, construction, electronics, logistics, mathematics,
                mechanics, observe, operate, organize, physics, repair, research]
      sciences:
        name: Institute of Life Sciences
        keywords: [doctor, medic, surgeon, physician, scientist]
        description: A teaching hospital, a seed vault and one greenhouse that is kept locked.
        tags: [sciences]
        requires: [{test: intelligence >= 7, reason: The entrance examination needs Intelligence 7.}]
        opens: [analyze, animals, biology, chemistry, computers, empathy, farming, first_aid, geology,
                medicine, observe, research, survival]
      academy:
        name: Fleet Academy
        keywords: [officer, captain, navy, navigator]
        description: Cold showers, hard sums and your own hands on a real ship by the second year.
        tags: [academy]
        requires: [{test: endurance >= 6, reason: The medical needs Endurance 6.}]
        opens: [astrogation, athletics, command, communications, etiquette, firearms, gunnery, logistics,
                mathematics, operate, pilot, tactics, zero_g]
      letters:
        name: College of Law and Letters
        keywords: [lawyer, diplomat, journalist, reporter]
        description: Where the people who run things learn to argue, and meet each other.
        tags: [letters]
        opens: [analyze, deceive, etiquette, history, investigate, languages, law, negotiate, organize,
                perform, persuade, research, trade, write]
      war_college:
        name: War College
        keywords: [soldier, marine, army]
        description: Mud in the morning, and the theory of mud in the afternoon.
        tags: [war_college]
        requires: [{test: strength >= 6, reason: The assault course needs Strength 6.}]
        opens: [athletics, brawl, command, construction, demolitions, drive, firearms, first_aid,
                heavy_weapons, observe, stealth, survival, tactics, track]
      merchant_school:
        name: Merchant Spacers' School
        keywords: [merchant, trader, spacer, steward]
        description: A retired freighter in a parking orbit. Everything on board is a lesson, or broken.
        tags: [merchant_school]
        opens: [astrogation, cook, drives, etiquette, languages, law, logistics, mechanics, negotiate,
                pilot, repair, trade, zero_g]
      conservatory:
        name: Conservatory of Arts
        keywords: [singer, actor, musician, artist, archaeologist, historian]
        description: Six hundred people, each of whom was the talented one at home.
        tags: [conservatory]
        opens: [acrobatics, analyze, art, deceive, disguise, etiquette, geology, history, languages,
                perform, persuade, research, sleight, write]
      cybernetics:
        name: Institute of Machine Minds
        keywords: [hacker, programmer, robot]
        description: Two of the professors are buildings.
        tags: [cybernetics]
        requires: [{test: intelligence >= 8, reason: The entrance puzzle needs Intelligence 8.}]
        opens: [analyze, communications, computers, electronics, investigate, law, mathematics,
                mechanics, operate, repair, robotics, security]
      lyceum:
        name: Quiet Lyceum
        keywords: [psion, psychic, telepath, seer]
        description: A school for psions, on an island. The letter of acceptance comes before you apply.
        tags: [lyceum]
        requires: [{test: psi >= 8, reason: The Lyceum writes only to those with Psi 8.}]
        opens: [acrobatics, astrogation, empathy, farsight, first_aid, foresight, investigate,
                medicine, negotiate, observe, persuade, telekinesis]

    program:
      mechanical:
        name: Mechanical Engineering
        description: Engines, linkages and everything else that wears out.
        given: true
        when: tag.engineering
        weight: 3
        skills: {mechanics: 3, mathematics: 2, analyze: 2, electronics: 1, computers: 1, research: 1}
      electrical:
        name: Electrical Engineering
        description: Power, signal and a double helping of mathematics.
        given: true
        when: tag.engineering
        weight: 3
        skills: {electronics: 3, mathematics: 3, computers: 2, mechanics: 1, analyze: 1}
      civic:
        name: Civic Engineering
        description: Domes, dams and the drains on which civilization rests.
        given: true
        when: tag.engineering
        weight: 3
        skills: {construction: 3, mechanics: 2, computers: 2, electronics: 1, logistics: 1, mathematics: 1}
      medicine:
        name: Medicine
        keywords: [doctor, surgeon, physician]
        description: Four years of other people's emergencies.
        when: tag.sciences
        weight: 3
        skills: {medicine: 3, first_aid: 2, biology: 2, chemistry: 1, empathy: 1, observe: 1}
      xenobiology:
        name: Xenobiology
        description: Life as nobody knew it. Gloves are provided.
        when: tag.sciences
        weight: 3
        skills: {biology: 3, research: 2, animals: 2, chemistry: 1, survival: 1, analyze: 1}
      planetology:
        name: Planetology
        description: How a world works, and how to talk it into growing wheat.
        when: tag.sciences
        weight: 3
        skills: {geology: 3, chemistry: 2, survival: 2, farming: 1, computers: 1, observe: 1}
      flight:
        name: Flight
        description: Leaving is easy. The course is mostly about arriving.
        when: tag.academy
        weight: 3
        skills: {pilot: 3, astrogation: 2, zero_g: 2, mathematics: 1, communications: 1, gunnery: 1}
      command:
        name: Naval Command
        keywords: [captain, officer]
        description: Deciding quickly, on poor information, in a clean uniform.
        when: tag.academy
        weight: 3
        skills: {command: 3, tactics: 2, logistics: 2, etiquette: 1, firearms: 1, astrogation: 1}
      weapons:
        name: Weapons Systems
        description: Hitting where something will be in four minutes.
        when: tag.academy
        weight: 3
        skills: {gunnery: 3, operate: 2, tactics: 2, firearms: 1, mathematics: 1, zero_g: 1}
      law:
        name: Interstellar Law
        keywords: [lawyer]
        description: Two hundred legal codes, and the gaps between them.
        when: tag.letters
        weight: 3
        skills: {law: 3, persuade: 2, research: 2, negotiate: 1, history: 1, write: 1}
      journalism:
        name: Journalism
        keywords: [journalist, reporter]
        description: Ask, check, ask again, and know where the back door is.
        when: tag.letters
        weight: 3
        skills: {write: 3, investigate: 2, persuade: 2, perform: 1, research: 1, law: 1}
      diplomacy:
        name: Trade and Diplomacy
        description: Getting your way so that the other side sends a thank-you note.
        when: tag.letters
        weight: 3
        skills: {negotiate: 3, trade: 2, languages: 2, etiquette: 1, deceive: 1, history: 1}
      infantry:
        name: Infantry Leadership
        description: Getting thirty tired people up a hill, and knowing whether to.
        when: tag.war_college
        weight: 3
        skills: {tactics: 3, firearms: 2, command: 2, athletics: 1, first_aid: 1, heavy_weapons: 1}
      sapping:
        name: Siegecraft
        description: Building bridges in the first year, and the reverse in the second.
        when: tag.war_college
        weight: 3
        skills: {demolitions: 3, construction: 2, heavy_weapons: 2, drive: 1, firearms: 1, tactics: 1}
      reconnaissance:
        name: Reconnaissance
        description: Students who are seen at lectures lose marks.
        when: tag.war_college
        weight: 3
        skills: {stealth: 3, observe: 2, firearms: 2, survival: 1, track: 1, brawl: 1}
      navigation:
        name: Merchant Navigation
        description: The cheapest line between two stars is seldom straight.
        when: tag.merchant_school
        weight: 3
        skills: {astrogation: 3, pilot: 2, zero_g: 2, law: 1, logistics: 1, repair: 1}
      propulsion:
        name: Jump Propulsion
        description: Nobody knows why it works. You will know when it is about not to.
        when: tag.merchant_school
        weight: 3
        skills: {drives: 3, repair: 2, mechanics: 2, zero_g: 1, astrogation: 1, logistics: 1}
      commerce:
        name: Cargo and Commerce
        description: What to load, where to sell it and whom to have to dinner.
        when: tag.merchant_school
        weight: 3
        skills: {trade: 3, logistics: 2, negotiate: 2, law: 1, languages: 1, cook: 1}
      theatre:
        name: Stagecraft
        description: Being somebody else, loudly enough for the back row.
        when: tag.conservatory
        weight: 3
        skills: {perform: 3, disguise: 2, persuade: 2, acrobatics: 1, deceive: 1, sleight: 1}
      fine_art:
        name: Fine Art
        description: Four years of copying the masters, with a short talk on why you must stop.
        when: tag.conservatory
        weight: 3
        skills: {art: 3, history: 2, analyze: 2, etiquette: 1, write: 1, persuade: 1}
      antiquities:
        name: Antiquities
        description: The Builders left eleven thousand ruins and no bins.
        when: tag.conservatory
        weight: 3
        skills: {history: 3, research: 2, languages: 2, geology: 1, art: 1, analyze: 1}
      robotics:
        name: Robotics
        description: Your final project sits the examination with you.
        when: tag.cybernetics
        weight: 3
        skills: {robotics: 3, electronics: 2, computers: 2, mechanics: 1, operate: 1, repair: 1}
      cryptography:
        name: Cryptography
        description: The timetable is the first assignment.
        when: tag.cybernetics
        weight: 3
        skills: {mathematics: 3, communications: 2, computers: 2, analyze: 1, security: 1, electronics: 1}
      forensics:
        name: Systems Forensics
        description: How the break-in was done, in enough detail to worry the Dean.
        when: tag.cybernetics
        weight: 3
        skills: {computers: 3, security: 2, investigate: 2, law: 1, analyze: 1, communications: 1}
      counsel:
        name: Deep Listening
        description: Hearing what people mean, and the manners not to mention it.
        when: tag.lyceum
        weight: 3
        skills: {empathy: 3, persuade: 2, negotiate: 2, foresight: 1, medicine: 1, observe: 1}
      far_seeing:
        name: Far Seeing
        description: Elsewhere in the autumn term, and tomorrow in the spring.
        when: tag.lyceum
        weight: 3
        skills: {farsight: 3, foresight: 2, observe: 2, astrogation: 1, investigate: 1, empathy: 1}
      kinetics:
        name: Kinetics
        description: A year on the feather. After that it goes quickly.
        when: tag.lyceum
        weight: 3
        skills: {telekinesis: 3, acrobatics: 2, foresight: 2, first_aid: 1, observe: 1, farsight: 1}
      own_design:
        name: A program of your own
        description: Name it, then choose one skill at +3, two at +2 and three at +1.
        story: Read the whole prospectus, and liked none of it.
        then: [name_program, design_program]
