# Constitution is the hull and Agility the handling. The other ratings are those of a usual crew.
stock:
  skimmer:
    name: Skimmer bike
    description: Two seats, one metre up, at speeds that the maker does not discuss.
    kind: vehicle
    tags: [ground]
    attributes: {agility: 13, coordination: 8}
    skills: {drive: 2}
    derived: {constitution: 35}
    armour: {protection: 2}
    stations:
      driver: &driver {name: Driver, skill: drive}
  crawler:
    name: Survey crawler
    description: A sealed cabin on six wheels, where four people can dislike each other for a month.
    kind: vehicle
    tags: [ground]
    attributes: {agility: 4, coordination: 7, intelligence: 8}
    skills: {drive: 2, operate: 2, repair: 1}
    derived: {constitution: 100}
    armour: {protection: 12}
    stations:
      driver: *driver
      sensors: &sensors {name: Sensors, skill: operate}
      mechanic: &mechanic {name: Mechanic, skill: repair}
  carrier:
    name: Armoured carrier
    description: Takes ten troops to where they would rather not be.
    kind: vehicle
    tags: [ground, military]
    attributes: {agility: 5, coordination: 8, charisma: 7}
    skills: {drive: 2, gunnery: 2, command: 1}
    derived: {constitution: 130}
    attacks: {autocannon: {name: Autocannon, skill: gunnery, damage: 32, range: Across a valley, spread: burst, targets: 4}}
    armour: {protection: 24}
    stations:
      commander: {name: Commander, skill: command}
      driver: *driver
      gunner: &gunner {name: Gunner, skill: gunnery}
  air_car:
    name: Air car
    description: Five seats and a continent's range. Hired by the day, and seldom returned clean.
    kind: vehicle
    tags: [air]
    attributes: {agility: 10, coordination: 7}
    skills: {pilot: 2}
    derived: {constitution: 60}
    armour: {protection: 6}
    stations:
      pilot: &pilot {name: Pilot, skill: pilot}
      lookout: {name: Lookout, skill: observe}
  submersible:
    name: Submersible
    description: Six berths, two arms and a noise below three kilometres that is probably nothing.
    kind: vehicle
    tags: [water]
    attributes: {agility: 5, coordination: 8}
    skills: {seafaring: 2, operate: 2, repair: 1}
    derived: {constitution: 110}
    attacks: {cutter: {name: Cutting arm, skill: operate, damage: 22, range: Arm's reach}}
    armour: {protection: 20}
    stations:
      helm: {name: Helm, skill: seafaring}
      sensors: *sensors
      mechanic: *mechanic
  shuttle:
    name: Orbital shuttle
    description: Eight people or four tonnes, from any flat field to orbit. No jump drive.
    kind: vehicle
    tags: [space]
    attributes: {agility: 8, coordination: 8}
    skills: {pilot: 2, repair: 1}
    derived: {constitution: 100}
    armour: {protection: 15}
    stations:
      pilot: *pilot
      mechanic: *mechanic
  drop_ship:
    name: Drop ship
    description: Lands twelve marines in nine minutes, most of it falling. No jump drive.
    kind: vehicle
    tags: [space, military]
    attributes: {agility: 9, coordination: 9}
    skills: {pilot: 3, gunnery: 2}
    derived: {constitution: 130}
    attacks: {chin_gun: {name: Chin gun, skill: gunnery, damage: 32, range: Across a valley}}
    armour: {protection: 24}
    stations:
      pilot: *pilot
      gunner: *gunner
  fighter:
    name: Wasp fighter
    description: An engine, a gun and six hours of air for two. No jump drive.
    kind: vehicle
    tags: [space, military]
    attributes: {agility: 14, coordination: 10}
    skills: {pilot: 3, gunnery: 3}
    derived: {constitution: 70}
    attacks: {lasers: {name: Twin lasers, skill: gunnery, damage: 36, range: Close orbit}}
    armour: {protection: 16}
    stations:
      pilot: *pilot
      gunner: *gunner
  courier:
    name: Jump courier
    description: Four bunks and ten tonnes of mail. It outruns whatever it cannot ignore.
    kind: vehicle
    tags: [space, starship]
    attributes: {agility: 12, coordination: 9, intelligence: 9}
    skills: {pilot: 3, astrogation: 3, drives: 2}
    derived: {constitution: 130}
    armour: {protection: 20}
    stations:
      pilot: *pilot
      astrogator: &astrogator {name: Astrogator, skill: astrogation}
      engineer: &engineer {name: Engineer, skill: drives}
  survey_ship:
    name: Survey ship
    description: Eight bunks, a laboratory, a crawler bay and stores for a year off the charts.
    kind: vehicle
    tags: [space, starship]
    attributes: {agility: 8, coordination: 8, intelligence: 10}
    skills: {pilot: 2, astrogation: 3, drives: 2, operate: 3, analyze: 3}
    derived: {constitution: 170}
    attacks: {sampler: {name: Sampling laser, skill: operate, damage: 30, range: Close orbit}}
    armour: {protection: 22}
    stations:
      pilot: *pilot
      astrogator: *astrogator
      engineer: *engineer
      sensors: *sensors
      science: {name: Science, skill: analyze}
  salvage_tug:
    name: Salvage tug
    description: Five bunks bolted to an engine that can move a ship ten times its size.
    kind: vehicle
    tags: [space, starship]
    attributes: {agility: 5, coordination: 8, intelligence: 7}
    skills: {pilot: 2, astrogation: 1, drives: 3, operate: 3}
    derived: {constitution: 190}
    attacks: {shears: {name: Hull shears, skill: operate, damage: 42, range: Alongside}}
    armour: {protection: 26}
    stations:
      pilot: *pilot
      astrogator: *astrogator
      engineer: *engineer
      grapples: {name: Grapples, skill: operate}
  freighter:
    name: Armed freighter
    description: Twelve cabins, six hundred tonnes of hold, a shuttle and a mortgage.
    kind: vehicle
    tags: [space, starship]
    attributes: {agility: 5, coordination: 8, intelligence: 8, charisma: 8}
    skills: {command: 2, pilot: 2, astrogation: 2, drives: 2, gunnery: 1}
    derived: {constitution: 220}
    attacks: {turret: {name: Laser turret, skill: gunnery, damage: 36, range: Close orbit}}
    armour: {protection: 22}
    stations:
      captain: &captain {name: Captain, skill: command}
      pilot: *pilot
      astrogator: *astrogator
      engineer: *engineer
      gunner: *gunner
  raider:
    name: Corsair raider
    description: Thirty boarders behind the transponder of a hospital ship.
    kind: vehicle
    tags: [space, starship, criminal]
    attributes: {agility: 10, coordination: 9, intelligence: 7, charisma: 9}
    skills: {command: 2, pilot: 3, astrogation: 2, drives: 1, gunnery: 3, communications: 2}
    derived: {constitution: 170}
    attacks:
      lasers: {name: Laser battery, skill: gunnery, damage: 38, range: Close orbit}
      harpoon: {name: Boarding harpoon, skill: gunnery, damage: 28, range: Alongside}
    armour: {protection: 24}
    stations:
      captain: *captain
      pilot: *pilot
      astrogator: *astrogator
      engineer: *engineer
      gunner: *gunner
      signals: &signals {name: Signals, skill: communications}
  frigate:
    name: Frigate
    description: Sixty crew, a squad of marines, a drop ship and the last word in most systems.
    kind: vehicle
    tags: [space, starship, military]
    attributes: {agility: 8, coordination: 9, intelligence: 9, charisma: 9}
    skills: {command: 3, pilot: 3, astrogation: 3, drives: 3, gunnery: 4, operate: 3, communications: 2, repair: 3}
    derived: {constitution: 300}
    attacks:
      missiles: {name: Missiles, skill: gunnery, damage: 45, range: Far orbit}
      lasers: {name: Laser battery, skill: gunnery, damage: 40, range: Close orbit}
    armour: {protection: 32}
    stations:
      captain: *captain
      pilot: *pilot
      astrogator: *astrogator
      engineer: *engineer
      gunner: *gunner
      sensors: *sensors
      signals: *signals
      damage_control: {name: Damage control, skill: repair}
