# The space setting. Its premise, Chariot and Basher are given. The rest is invented here.
cluster:
  name: The Lantern Reach
  seed: lantern
  size: 24
  body: |
    A score of stars at the far end of the shipping lanes. No signal outruns a ship, so news is as old as the last arrival. [[SaVaHuTa]] keeps the peace among the worlds near the middle. Beyond them the charts run out.

# They take the cluster's most central systems, in this order.
worlds:
  Basher:
    system: Maul
    fixed: {star: K, star_temperature_k: 5100, radius_km: 6100, density: 5.4, pressure_bar: 0.9, temperature_c: 24, day_hours: 26,
            atmosphere: breathable, radiation: mild, water_percent: 1, life: plants, feature: crater,
            habitability: single-feature, population: 380 million, tech_level: 10,
            government: bureaucracy, law: strict, port: shipyard, trade: machinery}
    body: |
      A stony desert with one green eye. Basher is the youngest and the richest member of [[SaVaHuTa]], and builds a third of its ships. [[The Directorate]] governs it from [[Highseat]].
    explanations:
      crowded_refuge:
        - A comet struck this stony desert long ago, and brought all the water that it has. The crater's rim is high enough to keep that water in.
        - Rain falls only inside the rim, and gathers in a ring of lakes around the central massif.
        - Every flat acre is farmed, so the cities climb the massif and float on the lakes.
        - Water is counted by the cup. Whoever runs the pumps runs the world, and the waterworks became the government.
        - The crater is full. A couple waits eleven years for leave to have a child.
      thirsty_millions:
        - They drink the comet, over and over. Not a cup has been let out over the rim in three hundred years.
        - Departing travellers are weighed at the port, and billed for the water in them.
  Tarn:
    system: Concord
    fixed: {habitability: garden, population: 640 million, tech_level: 9, government: republic, law: moderate, port: shipyard}
    body: |
      The Assembly of [[SaVaHuTa]] sits here, in a converted grain exchange that it has been meaning to leave for ninety years. So does the Admiralty.
  Chariot:
    system: Firebrand
    fixed: {star: F, radius_km: 6600, density: 6.7, pressure_bar: 6.5, temperature_c: 38, day_hours: 19,
            atmosphere: poisonous, radiation: fierce, water_percent: 42, life: plants, feature: plateau,
            habitability: hostile, population: 1.3 billion, tech_level: 5,
            government: nations, law: lax, port: field, trade: metals}
    body: |
      Four hundred mountain nations look down on a yellow sea of air that would kill them. Chariot belongs to no federation, and has no ship of its own. It has only the word of [[SaVaHuTa]] that it will be left alone.
    explanations:
      poisoned_multitude:
        - The air is dense, and much of it is argon, which is toxic above 3 bar. So the lowlands kill, and everyone lives on the peaks, where the pressure is less.
        - So much argon means a radioactive crust, and this one is rich in uranium.
        - Where groundwater meets the richest ore, natural reactors boil it.
        - Steam comes out of the mountain for nothing, so nobody has needed anything better.
        - Cableways and airships join the peaks. To fall is to drown in air.
      unshielded:
        - They do not escape it. Between the sun above and the ore below, mutation is common.
        - No two families look quite alike, and it is rude to remark on it.
        - Midwives keep the bloodline books, and nobody marries without their leave.
      crowded_furnace:
        - Uphill. Six kilometres above the lowlands it is merely warm.
        - Height is rank. The poor live lowest, and breathe the worst of it.
  Sarang:
    system: Hearth
    fixed: {habitability: habitable, population: 2.1 billion, tech_level: 9, government: guilds, port: starport, trade: food}
    body: The oldest of the four founders of [[SaVaHuTa]], and the one that feeds the others.
  Varuna:
    system: Deepwell
    fixed: {habitability: habitable, water_percent: 92, population: 48 million, tech_level: 9, government: clans, port: starport}
    body: A founder of [[SaVaHuTa]]. Half the officers of the fleet learned their trade on its seas.
  Huldra:
    system: Frostlamp
    fixed: {habitability: marginal, temperature_c: -12, population: 9 million, tech_level: 8, government: assembly, port: small}
    body: A founder of [[SaVaHuTa]], and the last world to have been conquered. It wrote the First Article, and has not forgotten why.

entries:
  SaVaHuTa:
    kind: realm
    body: |
      The federation takes its name from its founders: [[Sarang]], [[Varuna]], [[Huldra]] and [[Tarn]]. [[Basher]] joined later. Each world rules itself. They share a coinage, a small fleet, and the First Article.

      > No world shall take another.

      A member that breaks it is blockaded until its government falls. That needs a vote of the Assembly, and the Assembly needs proof.
  Highseat:
    kind: town
    within: Basher
    body: |
      The capital of [[Basher]] is cut into the crater's central massif, in sixty terraces. Ministries have the top, and the ferry stages the bottom. Between them run the Lantern Stairs, nine thousand steps of shops and lodgings. Everything hums, because under everything the pumps are lifting the lakes.

      Weapons are forbidden. Every fountain asks for your water card, and tells the police where you drank.
  The Directorate:
    kind: organization
    body: |
      The Directorate of Waters began as the office that ran the pumps of [[Basher]]. It is now the whole government: honest, tireless, and sure that it knows best.
    secrets:
      - It means to conquer [[Chariot]], for room and for uranium. The plan is called **Harvest Home**. Forty "ore barges" in the yards are troopships, and they sail in nine weeks.
      - It plans to seize the reactors, not the peaks. Without steam, the mountain nations must surrender or starve.
  Mission briefing:
    kind: note
    tags: [adventure]
    body: |
      *Admiralty, [[Tarn]], to the frigate [[Copperhead]]. Read it aloud, and burn it.*

      1. You will call at [[Basher]] on a courtesy visit, and stay one day.
      2. Our officer there, [[Ilyas Wren]], has sent a single line: **"They are going to break the First Article, and I can prove it."** That was nineteen days ago.
      3. You will land the Odd Squad unseen. It will find him in [[Highseat]], where he worked as a meter reader under the name of Tomas Orrel.
      4. He will answer *"Is the water sweet?"* with *"Only upstream."*
      5. You will bring him and his evidence to the jump point, and then to us.

      Basher is a member of [[SaVaHuTa]] in good standing. If you fire first, or are caught with nothing to show, we have never heard of this order.

      Each of you plays one marine on the ground, and one officer on the bridge. [[The Copperhead's company]] lists them.
  The meter slate:
    kind: item
    hidden: true
    body: |
      A meter reader's slate. Among ten thousand water bills are the loading plans of forty ore barges, each with bunks for three thousand soldiers, and maps of every reactor on [[Chariot]].
    secrets:
      - It is a copy, and Basher will call it a forgery. With [[Pell Anand]] to swear to it, the Assembly will vote that same day.
  Running the Odd Squad's drop:
    kind: note
    hidden: true
    tags: [adventure]
    body: |
      One evening, for two to six players. [[The Directorate]] plots to conquer [[Chariot]]. [[Ilyas Wren]] has the proof and is hiding in a pump house, while [[Colonel Roake]] waits for someone to lead her to him.

      ## Before you start

      1. Give each player one marine and one bridge officer from [[The Copperhead's company]]: open the sheet, and choose *Make this a player's character*. Those left over follow orders.
      2. Read out the [[Mission briefing]].
      3. Keep [[The alarm]] in sight. Move it on for each loud failure, and each fight.

      ## The evening

      | Scene | Who | Minutes | If it comes to a fight |
      |---|---|---|---|
      | [[Down in the dark]] | Marines | 25 | [[Rim patrol]] |
      | [[The Director comes aboard]] | Bridge | 25 | |
      | [[The fortieth terrace]] | Marines | 40 | |
      | [[Number Nine pump house]] | Marines | 40 | [[Roake's ambush]] |
      | [[The ferry stage]] | Marines | 25 | [[The last cordon]] |
      | [[Run for the jump point]] | Bridge | 35 | [[Basher's pickets]] |

      Each scene's text is for the players, and its secrets tell you how to run it. Cut to the bridge whenever the marines stall. If time is short, skip the ferry stage.

      ## How it can end

      - **With Wren, the slate and [[Pell Anand]]:** the Assembly blockades Basher within the month.
      - **With the slate alone:** it orders an inquiry, which will report in ten weeks. The barges sail in nine. Somebody had better warn Chariot.
      - **With nothing, or having fired first:** the Admiralty disowns the ship. She is still a frigate, and her crew knows what is coming.

company:
  name: The Copperhead's company
  body: |
    Sixty spacers and one squad of marines, in the service of [[SaVaHuTa]]. The marines are the Odd Squad: those whom no other ship would keep, and whom this one will not give back.
  charter:
    kind: military_service
    purpose: Keep the First Article, quietly if possible.
    patron: The Admiralty, on Tarn
    headquarters: The frigate Copperhead
    reputation: Gets results, and then gets reprimanded
  ratings: {arms: 2, medicine: 2, intelligence: 2, workshops: 2}
  craft:
    Copperhead: {stock: frigate, body: "Thirty years old, twice condemned, and still the fastest hull in the fleet of [[SaVaHuTa]]."}
    Bad Penny: {stock: drop_ship, body: "The drop ship of the [[Copperhead]]. She has always come back."}

# The first of each team leads it. Players are dealt one from each, in this order.
teams:
  The Odd Squad:
    place: Basher
    members:
      Dagny Okoro:
        post: Sergeant
        body: Has been a sergeant three times. Counts her people every few minutes, under her breath.
        sheet:
          age: 36
          attributes: {strength: 9, coordination: 8, agility: 7, endurance: 9, intelligence: 8, charisma: 9, luck: 6, psi: 4}
          skills: {firearms: 3, command: 3, tactics: 3, brawl: 2, athletics: 2, observe: 2, intimidate: 2, zero_g: 1, stealth: 1}
          edges: {under_fire: 1}
          traits: {loyal: 2}
          gear: {rifle: 1, knife: 1, flak_vest: 1, hand_comm: 1, beacon: 1}
      Fitch Marlowe:
        post: Corporal
        body: Grew up on the Lantern Stairs of [[Highseat]], and enlisted one step ahead of a magistrate. Has a sister there still.
        sheet:
          age: 27
          attributes: {strength: 6, coordination: 9, agility: 9, endurance: 7, intelligence: 7, charisma: 9, luck: 9, psi: 4}
          skills: {streetwise: 4, deceive: 3, stealth: 3, firearms: 2, sleight: 2, scrounge: 2, disguise: 2, athletics: 1}
          edges: {cities: 1}
          traits: {sly: 2}
          gear: {pistol: 1, knife: 1, mesh_suit: 1, false_papers: 1, hand_comm: 1}
      Little Bo:
        post: Gunner
        body: Born on [[Chariot]], two and a half metres tall, with six fingers on each hand. Sends all his pay home.
        sheet:
          age: 24
          attributes: {strength: 13, coordination: 8, agility: 6, endurance: 11, intelligence: 6, charisma: 6, luck: 6, psi: 4}
          skills: {heavy_weapons: 4, brawl: 3, athletics: 3, firearms: 2, mechanics: 2, survival: 2, intimidate: 2, cook: 1}
          edges: {extremes: 1}
          traits: {kind: 2}
          gear: {squad_gun: 1, knuckles: 1, flak_vest: 1, hand_comm: 1}
      Sunniva Rao:
        post: Medic
        body: Two terms short of a medical degree, and will tell you whose fault that was. Hates guns, and is annoyingly good with one.
        sheet:
          age: 29
          attributes: {strength: 6, coordination: 10, agility: 8, endurance: 7, intelligence: 10, charisma: 7, luck: 6, psi: 6}
          skills: {first_aid: 4, medicine: 3, firearms: 3, persuade: 2, observe: 2, investigate: 2, athletics: 1, stealth: 1}
          edges: {under_fire: 1}
          traits: {stubborn: 2}
          gear: {needler: 1, flak_vest: 1, medical_kit: 1, hand_comm: 1}
      Tick Vasquez:
        post: Sapper
        body: Can open anything, and can nearly always say beforehand how far.
        sheet:
          age: 31
          attributes: {strength: 7, coordination: 10, agility: 7, endurance: 7, intelligence: 10, charisma: 5, luck: 9, psi: 5}
          skills: {demolitions: 4, security: 3, electronics: 3, computers: 2, firearms: 2, repair: 2, drive: 2, stealth: 1}
          edges: {cities: 1}
          traits: {curious: 2}
          gear: {shotgun: 1, breaching_charge: 2, flak_vest: 1, lock_kit: 1, hand_comm: 1}
      Moth:
        post: Scout
        body: Gave no other name on enlisting. Says about ten words a day, and tends to duck just before the shot.
        sheet:
          age: 22
          attributes: {strength: 6, coordination: 10, agility: 10, endurance: 7, intelligence: 7, charisma: 4, luck: 7, psi: 9}
          skills: {stealth: 4, firearms: 3, observe: 3, track: 2, foresight: 2, blades: 2, athletics: 2, pilot: 1}
          edges: {darkness: 1}
          traits: {wary: 2}
          gear: {laser_rifle: 1, knife: 1, mesh_suit: 1, night_visor: 1, hand_comm: 1}
  The bridge:
    place: Maul
    members:
      Imre Castellan:
        post: Captain
        station: captain
        body: One more reprimand will end his career. He has had it framed in advance.
        sheet:
          age: 48
          attributes: {strength: 6, coordination: 7, agility: 6, endurance: 7, intelligence: 10, charisma: 11, luck: 8, psi: 5}
          skills: {command: 4, tactics: 3, etiquette: 3, deceive: 2, negotiate: 2, law: 2, pilot: 1, firearms: 1}
          edges: {officialdom: 1}
          traits: {calm: 2}
          gear: &officer {laser_pistol: 1, ship_jacket: 1, hand_comm: 1}
      Noor Halloran:
        post: Pilot
        station: pilot
        body: Raced yachts on [[Varuna]] until they changed the rules to stop her.
        sheet:
          age: 28
          attributes: {strength: 6, coordination: 12, agility: 9, endurance: 6, intelligence: 8, charisma: 7, luck: 8, psi: 4}
          skills: {pilot: 4, zero_g: 3, astrogation: 2, gunnery: 2, seafaring: 2, gamble: 2, firearms: 1, persuade: 1}
          edges: {shipboard: 1}
          traits: {bold: 2}
          gear: *officer
      Gudrun Achebe:
        post: Engineer
        station: engineer
        body: Knows what the drive can really do, and has never told the captain.
        sheet:
          age: 53
          attributes: {strength: 8, coordination: 9, agility: 5, endurance: 9, intelligence: 11, charisma: 6, luck: 7, psi: 5}
          skills: {drives: 4, repair: 4, mechanics: 3, electronics: 2, scrounge: 2, zero_g: 2, brawl: 1}
          edges: {shipboard: 1}
          traits: {stubborn: 2}
          gear: {knuckles: 1, vacuum_suit: 1, tool_roll: 1, hand_comm: 1}
      Jun Petrakis:
        post: Signals officer
        station: signals
        body: Does voices. Was at the academy with [[Ilyas Wren]], and owes him for an examination.
        sheet:
          age: 33
          attributes: {strength: 5, coordination: 8, agility: 7, endurance: 6, intelligence: 11, charisma: 10, luck: 7, psi: 6}
          skills: {communications: 4, operate: 3, computers: 3, deceive: 3, languages: 2, perform: 2, firearms: 1}
          edges: {officialdom: 1}
          traits: {sly: 2}
          gear: *officer
      Teodor Blix:
        post: Gunnery officer
        station: gunner
        body: A [[Huldra]] man, whose grandmother remembered the occupation. Has never fired in anger, and is afraid that he will like it.
        sheet:
          age: 30
          attributes: {strength: 8, coordination: 11, agility: 7, endurance: 8, intelligence: 8, charisma: 6, luck: 7, psi: 5}
          skills: {gunnery: 4, tactics: 3, operate: 2, observe: 2, firearms: 2, history: 2, repair: 2, zero_g: 1}
          edges: {under_fire: 1}
          traits: {hot_tempered: 2}
          gear: *officer
      Lio Tamura:
        post: Astrogator
        station: astrogator
        body: Nineteen, brilliant, and on a first cruise. Checks every sum twice, and is sick at every jump.
        sheet:
          age: 19
          attributes: {strength: 5, coordination: 8, agility: 8, endurance: 6, intelligence: 13, charisma: 6, luck: 8, psi: 6}
          skills: {astrogation: 4, mathematics: 3, physics: 3, operate: 3, computers: 2, analyze: 2, pilot: 1}
          edges: {shipboard: 1}
          traits: {careful: 2}
          gear: *officer

people:
  Ilyas Wren:
    body: A lieutenant commander in Fleet Intelligence. Forty, stooped and forgettable, which took years of practice.
    sheet:
      age: 40
      attributes: {strength: 6, coordination: 8, agility: 7, endurance: 6, intelligence: 11, charisma: 8, luck: 7, psi: 6}
      skills: {deceive: 4, investigate: 3, disguise: 3, stealth: 2, security: 2, firearms: 2}
      gear: {holdout: 1, false_papers: 1}
    secrets:
      - He is in [[Number Nine pump house]], with a broken ankle and [[The meter slate]].
      - He will not leave without his source, [[Pell Anand]], to whom he gave his word. Changing his mind is a Hard check of Persuade or Command.
  Colonel Roake:
    hidden: true
    stock: secret_police
    body: Head of Water Security. Soft-spoken, always a little thirsty, and never in a hurry.
    secrets:
      - She left Wren's lodgings unguarded as bait. She wants a federal marine alive, to show that the fleet broke the peace first.
      - She has been refused leave to have a child three times. She believes in the conquest with her whole heart.
  Pell Anand:
    hidden: true
    body: Under-secretary for shipping, and a very frightened man who did the right thing once.
    sheet:
      age: 58
      attributes: {strength: 5, coordination: 6, agility: 5, endurance: 5, intelligence: 10, charisma: 7, luck: 6, psi: 5}
      skills: {logistics: 4, politics: 3, law: 2}
    secrets:
      - He was arrested last night. At dawn two guards will take him to the prison barge, by way of [[The ferry stage]].
  Director Quorn:
    hidden: true
    body: The Director of Protocol. Large, affectionate, and able to talk for an hour without being quoted.
    sheet:
      age: 61
      attributes: {strength: 6, coordination: 5, agility: 4, endurance: 7, intelligence: 10, charisma: 12, luck: 8, psi: 6}
      skills: {etiquette: 4, politics: 4, observe: 3, deceive: 3, negotiate: 3}
    secrets:
      - He has come to count the ship's boats. He dislikes the plan, and would turn witness if he were sure that it had already failed.
  Mother Juniper:
    hidden: true
    body: Sells eel soup on the fortieth terrace, and unmetered water under the counter. Calls everyone "nephew".
    sheet:
      age: 70
      attributes: {strength: 5, coordination: 7, agility: 5, endurance: 8, intelligence: 9, charisma: 10, luck: 10, psi: 6}
      skills: {streetwise: 4, cook: 3, trade: 3, seafaring: 2}
    secrets:
      - She sends Wren a can of soup each night. Her price for saying where is a berth off the world for her grandson.

scenes:
  Down in the dark:
    team: The Odd Squad
    place: Basher
    body: |
      The [[Bad Penny]] falls in the dark with her engines cold, in the middle of a meteor shower. Below is bare stone from one horizon to the other. Then the rim goes by, close enough to read the warning signs, and the whole crater lies ahead: black lakes, and a mountain covered in lights.
    secrets:
      - |
        Ask where they land, and then for one check for each step. A failure moves [[The alarm]] on, and they get there anyway.

        1. **Through the rim's radar:** Standard Pilot, by anyone, or Electronics to fool it.
        2. **Hiding the ship:** Standard Stealth in the reed beds, or Easy in the desert, with a Hard climb to follow.
        3. **Crossing the lake:** Deceive on the workers' ferry, or Drive in a stolen skimmer.

        On a second failure, the [[Rim patrol]] finds them.
  The Director comes aboard:
    team: The bridge
    place: Maul
    body: |
      A launch comes alongside the [[Copperhead]], bringing the Director of Protocol, six aides and a very large fish. He has always wanted to see over a frigate. All of it. He hears that the boat bay is particularly fine.
    secrets:
      - |
        [[Director Quorn]] asks three things: to see the boat bay, to meet the marines, and why the drive is warm. Let a different officer put him off each time, with a Standard check of whatever fits their story. Each failure moves [[The alarm]] on.

        Meanwhile a Standard check of Operate shows forty ore barges in the yards, with far too much life support. Whoever learns that, or wins Quorn over, earns the ship one step's start in [[The race for the jump point]].
  The fortieth terrace:
    team: The Odd Squad
    place: Highseat
    body: |
      Nine thousand steps, wet with spray and hung with paper lamps. It is the change of shift, and all [[Highseat]] is going up or down. Tomas Orrel lodged on the fortieth terrace, over a soup stall. His window is dark, and his door is not quite shut.
    secrets:
      - |
        Any one of three trails leads to [[Number Nine pump house]]. A failure still finds it, but moves [[The alarm]] on.

        - **His room** (Investigate): his meter book lists every pump house but Nine, whose page is torn out.
        - **The stall** (Streetwise or Persuade): [[Mother Juniper]] knows, and has a price.
        - **The water records** (Computers): Nine has been shut for a year, yet it uses two litres a day.

        A moth-sized drone follows anyone who enters the room. A Hard check of Observe spots it. Hand out a rumour to each marine who stops to talk.
  Number Nine pump house:
    team: The Odd Squad
    place: Highseat
    body: |
      A brick hall as big as a cathedral, half under the lake. Catwalks cross above three dead pumps, and somewhere water is dripping into a soup can. A voice from the dark asks what you want.
    secrets:
      - |
        [[Ilyas Wren]] gives the countersign, shows [[The meter slate]], and explains about [[Pell Anand]]. Reveal the secrets of [[The Directorate]] now, and let the squad argue.

        If the drone followed them, or [[The alarm]] has reached 3, start [[Roake's ambush]] in the middle of the argument. There are three ways out: the door, the roof, and the intake tunnel. Starting a pump (Standard Mechanics) floods the floor, and sweeps away every mook on it.
  The ferry stage:
    team: The Odd Squad
    place: Highseat
    body: |
      Dawn, and mist on the lake. Two thousand people are queuing for the first boats. The long pier is the only flat place in the city where the [[Bad Penny]] can set down, and she needs five minutes' notice.
    secrets:
      - |
        Two guards are walking [[Pell Anand]] to the prison barge. A bluff (Hard Deceive) or a quiet snatch (Standard Stealth) frees him. Then the squad must hold the pier for three rounds.

        If [[The alarm]] is full, or they are seen, start [[The last cordon]]. Nobody there wants to fire into the crowd, and a marine who clears it first (Command) should be remembered for it.
  Run for the jump point:
    team: The bridge
    place: Maul
    body: |
      The boat bay shuts. Traffic Control regrets that the [[Copperhead]] is not cleared to leave, and then stops being polite. Three drive flames light up behind the shipyards. The jump point is six hours away.
    secrets:
      - |
        Share [[The race for the jump point]]. In each round the pickets move one step, and two officers each say how they help and make a Standard check. Each success moves the ship one step. Nobody goes again until all have gone.

        The pickets start one step ahead if [[The alarm]] is full. Whenever they end a round in the lead, fight one round against [[Basher's pickets]]. If they reach the point first, the ship must fight or talk her way through. The jump itself is a last check of Astrogation: on a failure she arrives at a neighbouring star of your choice.

encounters:
  Rim patrol:
    body: Bored conscripts, looking for water thieves. They call for help in the second round, unless someone stops the drone.
    foes: [{stock: conscript, name: Rim guard, count: 4, zone: 2}, {stock: sentry_drone, zone: 1}]
  Roake's ambush:
    body: She offers terms from the doorway while her marksman climbs to the roof. She withdraws when half her people are down.
    foes:
      - {character: Colonel Roake, zone: 2}
      - {stock: security_guard, name: Water Security agent, count: 6, zone: 1}
      - {stock: assassin, name: Marksman, zone: 2, is_hidden: true}
  The last cordon:
    body: They come down the pier in two waves. The drop ship lands at the end of the third round.
    foes:
      - {stock: conscript, name: Harbour guard, count: 10, zone: 2}
      - {stock: veteran, name: Guard sergeant, zone: 2}
  Basher's pickets:
    body: Bring the [[Copperhead]] into the fight as the party's vehicle. They shoot to cripple, and they shoot first.
    foes: [{stock: raider, name: Picket Vigilance, zone: 2}, {stock: fighter, count: 2, zone: 1}]

trackers:
  The alarm:
    length: 6
    body: At 2, the ferries check papers. At 3, [[Colonel Roake]] knows where to look. At 6, the city is sealed and the pickets warm their drives.
  The race for the jump point:
    length: 8
    runners: [Copperhead, The pickets]
    body: The first to the end holds the jump point.

relations:
  - [SaVaHuTa, rules, Sarang]
  - [SaVaHuTa, rules, Varuna]
  - [SaVaHuTa, rules, Huldra]
  - [SaVaHuTa, rules, Tarn]
  - [SaVaHuTa, rules, Basher]
  - [SaVaHuTa, trades_with, Chariot]
  - [The Directorate, rules, Basher]
  - [The Directorate, based_in, Highseat]
  - [The Copperhead's company, serves, SaVaHuTa]
  - [Ilyas Wren, serves, SaVaHuTa]
  - [Colonel Roake, serves, The Directorate]
  - [Director Quorn, serves, The Directorate]
  - [Pell Anand, allied_with, Ilyas Wren]
  - [Colonel Roake, hostile_to, Ilyas Wren]
  - [Mother Juniper, based_in, Highseat]
secret_relations:
  - [The Directorate, claims, Chariot]

rumours:
  - {text: "The yards have hired six thousand welders, to build ore barges with portholes.", truth: "true", note: They are troopships.}
  - {text: "The waiting list for children is to be abolished next year.", truth: "true", note: The Directorate is counting on Chariot's peaks.}
  - {text: "Number Nine pump house is haunted. It coughs at night.", truth: "true", note: Wren has a cold.}
  - {text: "An under-secretary was taken from his bed last night, in his slippers.", truth: "true", note: Pell Anand.}
  - {text: "A meter reader drowned last week, and the police kept the body.", truth: "false", note: "Roake spread it, to see who would come asking."}
  - {text: "The frigate in orbit has come to confiscate the lakes.", truth: "false", note: Many believe it. Marines in uniform get no help.}
