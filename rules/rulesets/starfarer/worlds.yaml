# Given: tech level runs to 10, level 5 is steam, and a world can be uninhabitable but for a
# single feature. Every table is a house rule. docs/worlds.md explains the format.
worlds:
  groups: [People, Surface, Planet, Sky]

  facts:
    - key: star
      label: Star
      group: Sky
      choices:
        A: white star
        F: yellow-white star
        G: yellow star
        K: orange star
        M: red dwarf
      # Worlds worth a visit, not a census: three real stars in four are red dwarfs.
      rows:
        - {weight: 1, value: A}
        - {weight: 4, value: F}
        - {weight: 6, value: G}
        - {weight: 6, value: K}
        - {weight: 3, value: M}

    - key: star_temperature_k
      label: Star's heat
      group: Sky
      whole: true
      unit: " K"
      limits: {min: 2600, max: 30_000}
      glosses:
        - {max: 5400, text: cooler than the Sun}
        - {max: 6100, text: like the Sun}
        - {text: hotter than the Sun}
      rows:
        - {when: {star: [A]}, between: [7500, 9700]}
        - {when: {star: [F]}, between: [6000, 7490]}
        - {when: {star: [G]}, between: [5200, 5990]}
        - {when: {star: [K]}, between: [3700, 5190]}
        - {when: {star: [M]}, between: [2900, 3690]}

    - key: luminosity
      label: Star's brightness
      group: Sky
      unit: " × the Sun's"
      limits: {min: 0.0001, max: 50_000}
      law: star_luminosity

    - key: radius_km
      label: Radius
      group: Planet
      whole: true
      unit: " km"
      limits: {min: 100, max: 30_000}
      glosses:
        - {max: 2800, text: moon-sized}
        - {max: 4200, text: Mars-sized}
        - {max: 5600, text: smaller than Earth}
        - {max: 7200, text: Earth-sized}
        - {text: larger than Earth}
      rows:
        - {weight: 1, between: [1500, 3000]}
        - {weight: 3, between: [3000, 5000]}
        - {weight: 11, between: [5000, 7500]}
        - {weight: 3, between: [7500, 9000]}
        - {weight: 1, between: [9000, 11_000]}

    - key: density
      label: Density
      group: Planet
      unit: " g/cm³"
      limits: {min: 0.5, max: 15}
      glosses:
        - {max: 3.99, text: poor in metal}
        - {max: 6.49, text: rock and iron}
        - {text: rich in metal}
      rows:
        - {weight: 6, between: [2.8, 4.2], when: {radius_km: {max: 5000}}}
        - {weight: 1, between: [3.4, 4.2]}
        - {weight: 8, between: [4.2, 6.2]}
        - {weight: 1, between: [6.2, 7.8]}
        - {weight: 3, between: [5.8, 7.8], when: {radius_km: {min: 7500}}}

    - key: gravity
      label: Gravity
      group: Planet
      unit: " g"
      limits: {min: 0.001, max: 15}
      glosses:
        - {max: 0.3, text: very light}
        - {max: 0.7, text: light}
        - {max: 1.299, text: comfortable}
        - {max: 1.799, text: heavy}
        - {text: crushing}
      law: surface_gravity

    - key: pressure_bar
      label: Air pressure
      group: Surface
      figures: 2
      unit: " bar"
      limits: {min: 0, max: 1000}
      glosses:
        - {max: 0, text: vacuum}
        - {max: 0.09, text: next to none}
        - {max: 0.59, text: thin}
        - {max: 1.5, text: like Earth's}
        - {max: 9.9, text: dense}
        - {text: crushing}
      rows:
        - {weight: 9, value: 0, when: {gravity: {max: 0.35}}}
        - {weight: 1, value: 0, when: {gravity: {max: 0.9}}}
        - {weight: 2, between: [0.01, 0.09], when: {gravity: {max: 0.6}}}
        - {weight: 3, between: [0.3, 0.6], when: {gravity: {min: 0.2, max: 1.3}}}
        - {weight: 12, between: [0.6, 1.5], when: {gravity: {min: 0.4}}}
        - {weight: 4, between: [1.5, 3], when: {gravity: {min: 0.7}}}
        - {weight: 3, between: [3, 8], when: {gravity: {min: 0.8}}}
        - {weight: 1, between: [10, 90], when: {gravity: {min: 0.85}}}

    - key: temperature_c
      label: Average temperature
      group: Surface
      whole: true
      unit: " °C"
      limits: {min: -250, max: 1500}
      glosses:
        - {max: -40, text: deep-frozen}
        - {max: -5, text: frozen}
        - {max: 7, text: cold}
        - {max: 22, text: temperate}
        - {max: 32, text: warm}
        - {max: 60, text: hot}
        - {text: scorching}
      rows:
        - {weight: 4, between: [-160, -40], when: {pressure_bar: {max: 0.09}}}
        - {weight: 1, between: [-90, -40], when: {pressure_bar: {max: 3}}}
        - {weight: 2, between: [-40, -5], when: {pressure_bar: {max: 9.9}}}
        - {weight: 3, between: [-5, 8], when: {pressure_bar: {max: 3}}}
        - {weight: 9, between: [8, 24], when: {pressure_bar: {max: 9.9}}}
        - {weight: 2, between: [24, 33], when: {pressure_bar: {max: 9.9}}}
        - {weight: 3, between: [33, 55], when: {pressure_bar: {max: 9.9}}}
        - {weight: 8, between: [33, 60], when: {pressure_bar: {min: 2}}}
        - {weight: 3, between: [60, 220], when: {pressure_bar: {max: 0.09}}}
        - {weight: 20, between: [100, 460], when: {pressure_bar: {min: 10}}}

    # The orbit is found from the climate, so the table above decides how many worlds are mild.
    - key: orbit_au
      label: Distance from star
      group: Sky
      unit: " × Earth's"
      limits: {min: 0.001, max: 1000}
      law: orbit_for_temperature

    - key: year_days
      label: Year
      group: Sky
      unit: " Earth days"
      limits: {min: 0.01, max: 10_000_000}
      glosses:
        - {max: 10, text: a matter of days}
        - {max: 60, text: a matter of weeks}
        - {max: 300, text: some months}
        - {max: 450, text: about an Earth year}
        - {max: 730, text: up to two Earth years}
        - {max: 3650, text: some Earth years}
        - {text: over a decade}
      law: orbital_period

    - key: seasons
      label: Seasons
      group: Planet
      choices:
        slight: hardly any
        mild: mild
        harsh: harsh
        locked: none, for one side always faces the sun
      rows:
        - {weight: 2, value: slight}
        - {weight: 6, value: mild}
        - {weight: 2, value: harsh}
        - {weight: 30, value: locked, when: {year_days: {max: 60}}}

    - key: day_hours
      label: Day
      group: Planet
      whole: true
      unit: " hours"
      limits: {min: 2, max: 10_000}
      glosses:
        - {max: 17, text: short}
        - {max: 32, text: easy to live by}
        - {max: 96, text: long}
        - {text: many Earth days}
      rows:
        - {weight: 3, between: [8, 18], when: &turning {seasons: [slight, mild, harsh]}}
        - {weight: 12, between: [18, 32], when: *turning}
        - {weight: 4, between: [32, 90], when: *turning}
        - {weight: 1, between: [120, 600], when: *turning}

    - key: atmosphere
      label: Air
      group: Surface
      choices:
        none: none
        trace: a mere trace
        breathable: breathable
        tainted: tainted
        suffocating: suffocating
        poisonous: poisonous
        corrosive: corrosive
      rows:
        - {value: none, when: {pressure_bar: {max: 0}}}
        - {value: trace, when: {pressure_bar: {min: 0.000001, max: 0.1}}}
        - weight: 8
          value: breathable
          when: {pressure_bar: {min: 0.4, max: 3}, temperature_c: {min: -30, max: 45}}
        - weight: 20
          value: breathable
          when: {pressure_bar: {min: 0.5, max: 3}, temperature_c: {min: 0, max: 30}}
        - weight: 4
          value: tainted
          when: {pressure_bar: {min: 0.3, max: 4}, temperature_c: {min: -40, max: 60}}
        - {weight: 2, value: suffocating, when: {pressure_bar: {min: 0.1}}}
        - {weight: 2, value: poisonous, when: {pressure_bar: {min: 0.1}}}
        - {weight: 8, value: poisonous, when: {pressure_bar: {min: 1}, temperature_c: {min: 33}}}
        - {weight: 1, value: corrosive, when: {pressure_bar: {min: 2}}}
        - {weight: 12, value: corrosive, when: {pressure_bar: {min: 10}}}

    - key: radiation
      label: Solar radiation
      group: Sky
      choices: {mild: mild, strong: strong, fierce: fierce}
      rows:
        - {weight: 4, value: mild, when: {pressure_bar: {min: 0.3}}}
        - {weight: 12, value: mild, when: {pressure_bar: {min: 0.3}, star: [G, K]}}
        - {weight: 3, value: strong}
        - {weight: 3, value: fierce, when: {star: [A, F, M]}}
        - {weight: 6, value: fierce, when: {pressure_bar: {max: 0.09}}}
        - {weight: 16, value: fierce, when: {temperature_c: {min: 33}, atmosphere: [poisonous]}}

    - key: water_percent
      label: Water and ice
      group: Surface
      whole: true
      unit: "% of the surface"
      limits: {min: 0, max: 100}
      rows:
        - {weight: 1, value: 0}
        - {weight: 2, between: [1, 40], when: {pressure_bar: {max: 0.29}, temperature_c: {max: -40}}}
        - weight: 4
          between: [1, 15]
          when: &holds_water {pressure_bar: {min: 0.3}, temperature_c: {max: 60}}
        - {weight: 5, between: [15, 45], when: *holds_water}
        - {weight: 10, between: [45, 85], when: *holds_water}
        - {weight: 3, between: [85, 100], when: *holds_water}

    - key: life
      label: Native life
      group: Surface
      choices:
        none: none
        microbes: microbes
        plants: plants and small creatures
        abundant: abundant
        hostile: abundant and hostile
      rows:
        - {weight: 1, value: none}
        - {weight: 5, value: none, when: {atmosphere: [none, trace, suffocating, corrosive]}}
        - {weight: 3, value: microbes, when: {water_percent: {min: 1}}}
        - weight: 6
          value: plants
          when:
            atmosphere: [breathable, tainted, poisonous]
            water_percent: {min: 1}
            temperature_c: {min: -30}
        - weight: 20
          value: abundant
          when: &fertile
            atmosphere: [breathable, tainted]
            water_percent: {min: 15}
            temperature_c: {min: -4}
        - {weight: 3, value: hostile, when: *fertile}

    # Every world has one, so naming it does not betray a secret habitability.
    - key: feature
      label: Greatest feature
      group: Surface
      choices:
        crater: a vast crater
        rift: a deep rift valley
        plateau: a towering plateau
      rows:
        - {weight: 2, value: crater}
        - {weight: 2, value: rift}
        - {weight: 1, value: plateau}
        - {weight: 4, value: plateau, when: {pressure_bar: {min: 2}}}

    - key: habitability
      label: Habitability
      group: Surface
      choices:
        garden: a garden
        habitable: habitable
        marginal: barely habitable
        single-feature: habitable in one place only
        hostile: hostile
        lethal: lethal
      rows:
        - weight: 50
          value: garden
          when:
            atmosphere: [breathable]
            temperature_c: {min: 6, max: 28}
            water_percent: {min: 25, max: 92}
            gravity: {max: 1.5}
            radiation: [mild, strong]
            life: [plants, abundant]
        - weight: 14
          value: habitable
          when:
            atmosphere: [breathable, tainted]
            temperature_c: {min: -4, max: 35}
            water_percent: {min: 10}
        - {weight: 3, value: marginal, when: {atmosphere: [breathable, tainted]}}
        - weight: 5
          value: single-feature
          when:
            atmosphere: [breathable, tainted]
            temperature_c: {min: -30, max: 55}
            water_percent: {min: 1, max: 20}
        - weight: 1
          value: single-feature
          when:
            atmosphere: [tainted, poisonous]
            temperature_c: {min: -40, max: 60}
            water_percent: {min: 1}
        - weight: 8
          value: hostile
          when:
            atmosphere: [none, trace, suffocating, poisonous]
            temperature_c: {min: -100, max: 100}
        - {weight: 5, value: lethal, when: {atmosphere: [corrosive]}}
        - {weight: 5, value: lethal, when: {temperature_c: {min: 101}}}
        - {weight: 5, value: lethal, when: {temperature_c: {max: -101}}}

    # From here on the dice all but ignore the planet, which is where oddities come from.
    - key: population
      label: Population
      group: People
      whole: true
      figures: 2
      limits: {min: 0, max: 10_000_000_000_000}
      glosses:
        - {max: 0, text: uninhabited}
      rows:
        - {weight: 4, value: 0}
        - {weight: 4, value: 0, when: {habitability: [hostile]}}
        - {weight: 20, value: 0, when: {habitability: [lethal]}}
        - {weight: 2, between: [20, 1000]}
        - {weight: 3, between: [1000, 10_000]}
        - {weight: 3, between: [10_000, 100_000]}
        - {weight: 4, between: [100_000, 1_000_000]}
        - {weight: 5, between: [1_000_000, 10_000_000]}
        - {weight: 6, between: [10_000_000, 100_000_000]}
        - {weight: 6, between: [100_000_000, 990_000_000]}
        - {weight: 5, between: [1_000_000_000, 6_000_000_000]}
        - {weight: 1, between: [6_000_000_000, 30_000_000_000]}

    - key: tech_level
      label: Tech level
      group: People
      whole: true
      limits: {min: 0, max: 10}
      glosses:
        - {max: 0, text: none}
        - {max: 1, text: stone age}
        - {max: 2, text: bronze age}
        - {max: 3, text: iron age}
        - {max: 4, text: gunpowder age}
        - {max: 5, text: steam age}
        - {max: 6, text: electric age}
        - {max: 7, text: computer age}
        - {max: 8, text: fusion age}
        - {max: 9, text: starfaring age}
        - {text: antimatter age}
      rows:
        - {value: 0, when: {population: {max: 0}}}
        - {weight: 1, value: 1, when: &peopled {population: {min: 1}}}
        - {weight: 1, value: 2, when: *peopled}
        - {weight: 2, value: 3, when: *peopled}
        - {weight: 2, value: 4, when: *peopled}
        - {weight: 6, value: 5, when: *peopled}
        - {weight: 4, value: 6, when: *peopled}
        - {weight: 6, value: 7, when: *peopled}
        - {weight: 8, value: 8, when: *peopled}
        - {weight: 7, value: 9, when: *peopled}
        - {weight: 5, value: 10, when: *peopled}

    - key: government
      label: Government
      group: People
      choices:
        none: no one
        clans: a league of clans
        assembly: an assembly of every adult
        republic: an elected parliament
        monarchy: a royal house
        theocracy: a priesthood
        company: a chartered company
        junta: a military junta
        guilds: the guilds
        bureaucracy: a civil service
        nations: rival nations
        colony: an offworld governor
        machine: a thinking machine
      rows:
        - {weight: 2, value: none, when: *peopled}
        - {weight: 3, value: clans, when: *peopled}
        - {weight: 2, value: assembly, when: *peopled}
        - {weight: 6, value: republic, when: *peopled}
        - {weight: 4, value: monarchy, when: *peopled}
        - {weight: 3, value: theocracy, when: *peopled}
        - {weight: 4, value: company, when: *peopled}
        - {weight: 3, value: junta, when: *peopled}
        - {weight: 3, value: guilds, when: *peopled}
        - {weight: 3, value: bureaucracy, when: *peopled}
        - {weight: 5, value: nations, when: *peopled}
        - {weight: 3, value: colony, when: *peopled}
        - {weight: 1, value: machine, when: *peopled}

    - key: law
      label: Law
      group: People
      choices:
        none: nonexistent
        lax: lax
        moderate: moderate
        strict: strict
        absolute: all-seeing
      rows:
        - {weight: 1, value: none, when: *peopled}
        - {weight: 8, value: none, when: {government: [none]}}
        - {weight: 4, value: lax, when: *peopled}
        - {weight: 7, value: moderate, when: *peopled}
        - {weight: 3, value: strict, when: *peopled}
        - {weight: 6, value: strict, when: {government: [junta, theocracy, machine]}}
        - {weight: 1, value: absolute, when: *peopled}

    - key: port
      label: Port
      group: People
      choices:
        none: none
        field: a bare landing field
        small: a small port with fuel
        starport: a full starport
        shipyard: a great port with shipyards
      rows:
        - {weight: 2, value: none, when: *peopled}
        - {weight: 6, value: none, when: {tech_level: {min: 1, max: 5}}}
        - {weight: 5, value: field, when: *peopled}
        - {weight: 6, value: small, when: *peopled}
        - {weight: 2, value: starport, when: *peopled}
        - {weight: 9, value: starport, when: &spacefaring {tech_level: {min: 8}, population: {min: 10_000}}}
        - {weight: 1, value: shipyard, when: *peopled}
        - {weight: 4, value: shipyard, when: *spacefaring}

    - key: trade
      label: Chief export
      group: People
      choices:
        food: food
        timber: timber and fibre
        medicines: medicines
        metals: metals
        fuel: fuel
        chemicals: chemicals
        crafts: art and handicrafts
        machinery: machinery
        electronics: electronics
        labour: hired hands and soldiers
        learning: learning
        relics: ancient relics
      rows:
        - {weight: 2, value: food, when: *peopled}
        - {weight: 6, value: food, when: &lush {population: {min: 1}, life: [abundant, hostile]}}
        - {weight: 4, value: timber, when: *lush}
        - {weight: 3, value: medicines, when: *lush}
        - {weight: 4, value: metals, when: *peopled}
        - {weight: 12, value: metals, when: {population: {min: 1}, density: {min: 6.5}}}
        - {weight: 3, value: fuel, when: *peopled}
        - {weight: 6, value: chemicals, when: {population: {min: 1}, atmosphere: [poisonous, corrosive]}}
        - {weight: 3, value: crafts, when: *peopled}
        - {weight: 5, value: machinery, when: {tech_level: {min: 5}}}
        - {weight: 1, value: electronics, when: *peopled}
        - {weight: 5, value: electronics, when: {tech_level: {min: 7}}}
        - {weight: 3, value: labour, when: {population: {min: 1_000_000}}}
        - {weight: 2, value: learning, when: *peopled}
        - {weight: 1, value: relics, when: *peopled}

  inhabited: *peopled

  ties:
    - {when: {star: [A]}, also: {star_temperature_k: {min: 7500}}}
    - {when: {star: [A, F]}, also: {star_temperature_k: {min: 6000}}}
    - {when: {star: [A, F, G]}, also: {star_temperature_k: {min: 5200}}}
    - {when: {star: [A, F, G, K]}, also: {star_temperature_k: {min: 3700}}}
    - {when: {atmosphere: [none]}, also: {pressure_bar: {max: 0}}}
    - {when: {atmosphere: [none, trace]}, also: {pressure_bar: {max: 0.1}}}
    - {when: {tech_level: {max: 0}}, also: {population: {max: 0}}}

  tags:
    garden: {habitability: [garden]}
    ocean: {water_percent: {min: 80}, temperature_c: {min: -4}}
    desert: {water_percent: {max: 15}, temperature_c: {min: -4}, pressure_bar: {min: 0.1}}
    frozen: {temperature_c: {max: -5}}
    hot: {temperature_c: {min: 33}}
    airless: {atmosphere: [none, trace]}
    toxic: {atmosphere: [poisonous, corrosive]}
    high_gravity: {gravity: {min: 1.3}}
    low_gravity: {gravity: {max: 0.7}}
    crowded: {population: {min: 1_000_000_000}}
    frontier: {population: {min: 1, max: 500_000}}
    high_tech: {tech_level: {min: 9}}
    low_tech: {tech_level: {min: 1, max: 5}}
    starport: {port: [starport, shipyard]}
    lawless: {law: [none, lax]}
    strict: {law: [strict, absolute]}

  oddities:
    - key: poisoned_multitude
      title: A multitude in poisoned air
      when: {atmosphere: [poisonous, corrosive], population: {min: 100_000_000}, tech_level: {max: 6}}
      question: >-
        How do {population} people survive {atmosphere} air with the tools of the
        {tech_level:gloss}?
    - key: crowded_refuge
      title: Everyone in one place
      when: {habitability: [single-feature], population: {min: 100_000_000}}
      question: >-
        Only one place on this world can be lived in, and {population} people live there. How do
        they all fit, and who gets the room?
    - key: mighty_and_confined
      title: Mighty, yet confined
      when: {habitability: [single-feature], tech_level: {min: 9}}
      question: >-
        These people could remake their world or leave it. Why do they keep to its one habitable
        corner?
    - key: unshielded
      title: No shelter from the sun
      when: {radiation: [fierce], population: {min: 1_000_000}, tech_level: {max: 5}}
      question: >-
        Nobody in the {tech_level:gloss} can measure the radiation that pours down here. How do
        they live with it, and what has it done to them?
    - key: crowded_furnace
      title: Crowds in the heat
      when: {temperature_c: {min: 33}, population: {min: 1_000_000_000}}
      question: The average temperature is {temperature_c}. Where do {population} people go to keep cool?
    - key: breathless_primitives
      title: Nothing to breathe
      when: {atmosphere: [none, trace, suffocating], tech_level: {min: 1, max: 6}}
      question: >-
        Nobody in the {tech_level:gloss} can build a sealed city. Who built theirs, and what
        happens when it breaks?
    - key: poisoned_village
      title: Simple folk, deadly air
      when:
        atmosphere: [poisonous, corrosive]
        population: {min: 1, max: 99_999_999}
        tech_level: {max: 5}
      question: The air is {atmosphere}, and this is the {tech_level:gloss}. What do people breathe?
    - key: crowded_hell
      title: A city in hell
      when: {habitability: [lethal], population: {min: 1_000_000}}
      question: The surface kills in moments. What is worth keeping {population} people here?
    - key: crowded_vacuum
      title: A nation indoors
      when: {atmosphere: [none, trace], population: {min: 100_000_000}}
      question: Every breath for {population} people has to be made. Who owns the air?
    - key: empty_eden
      title: An empty paradise
      when: {habitability: [garden], population: {max: 0}}
      question: This world is all that a settler could want. Why does nobody live here?
    - key: guarded_eden
      title: Paradise for a few
      when: {habitability: [garden], population: {min: 1, max: 5000}}
      question: Just {population} people have a whole garden world. What keeps everyone else away?
    - key: thirsty_millions
      title: Not a drop to drink
      when: {water_percent: {max: 2}, population: {min: 100_000_000}}
      question: There is next to no water. What do {population} people drink, and who supplies it?
    - key: landless_millions
      title: No land to stand on
      when: {water_percent: {min: 95}, population: {min: 10_000_000}}
      question: Water and ice cover {water_percent}. What have {population} people built on?
    - key: frozen_harvest
      title: No growing season
      when: {temperature_c: {max: -20}, population: {min: 1_000_000}, tech_level: {max: 6}}
      question: At {temperature_c}, nothing grows in the open. What do {population} people eat?
    - key: heavy_burden
      title: Born under a weight
      when: {gravity: {min: 1.8}, population: {min: 1_000_000}}
      question: At {gravity}, a stumble breaks bones. Why did people come, and how have they changed?
    - key: orphan_oxygen
      title: Oxygen without life
      when: {atmosphere: [breathable], life: [none]}
      question: Breathable air is made by living things, and there are none. What made this air?
    - key: young_sun_old_life
      title: Life older than its sun
      when: {star: [A], life: [abundant, hostile]}
      question: A white star dies too soon for rich life to evolve. Who brought all this here?
    - key: borrowed_air
      title: Air that should have fled
      when: {gravity: {max: 0.45}, pressure_bar: {min: 0.6}}
      question: A pull of {gravity} cannot hold this much air for long. What keeps topping it up?
    - key: metal_without_ore
      title: Metal from nowhere
      when: {density: {max: 3.99}, trade: [metals]}
      question: The crust has hardly any ore. Where does the metal that they sell come from?
    - key: barren_breadbasket
      title: A barren breadbasket
      when: {habitability: [hostile, lethal], trade: [food]}
      question: No crop could last an hour outdoors, yet this world exports food. What is it?
    - key: impossible_exports
      title: Goods they cannot make
      when: {trade: [electronics], tech_level: {min: 1, max: 5}}
      question: People of the {tech_level:gloss} sell electronics. Where do they get them?
    - key: humble_teachers
      title: Unlikely teachers
      when: {trade: [learning], tech_level: {min: 1, max: 4}}
      question: Starfarers come to study with people of the {tech_level:gloss}. What do they know?
    - key: borrowed_shipyard
      title: Starships among the carts
      when: {port: [shipyard], tech_level: {min: 1, max: 5}}
      question: Great shipyards stand on a world in the {tech_level:gloss}. Whose are they?
    - key: ghost_port
      title: A port with no town
      when: {port: [starport, shipyard], population: {min: 1, max: 2000}}
      question: Why does a world of {population} people have {port}?
    - key: hermit_power
      title: A closed door
      when: {port: [none], tech_level: {min: 9}, population: {min: 1_000_000}}
      question: They can build starships, but have nowhere to land one. What made them turn away?
    - key: brilliant_handful
      title: A brilliant handful
      when: {tech_level: {min: 9}, population: {min: 1, max: 1000}}
      question: How do only {population} people keep up the industry of the {tech_level:gloss}?
    - key: teeming_ancients
      title: Too many mouths
      when: {tech_level: {min: 1, max: 3}, population: {min: 1_000_000_000}}
      question: Farms of the {tech_level:gloss} cannot feed {population} people. What does?
    - key: machine_god
      title: The machine that rules
      when: {government: [machine], tech_level: {min: 1, max: 6}}
      question: A thinking machine governs people of the {tech_level:gloss}. What do they take it for?
    - key: law_without_rulers
      title: Law without rulers
      when: {government: [none], law: [strict, absolute]}
      question: No one governs, yet the law is {law}. Who enforces it?
    - key: rulers_without_law
      title: Rulers without law
      when: {government: [junta, theocracy, bureaucracy], law: [none]}
      question: Power lies with {government}, and there are no laws. What do the rulers do all day?
    - key: orderly_anarchy
      title: Nobody in charge
      when: {government: [none], population: {min: 100_000_000}}
      question: How do {population} people get along with no government at all?
    - key: endless_meeting
      title: The largest meeting
      when: {government: [assembly], population: {min: 10_000_000}, tech_level: {max: 6}}
      question: >-
        Every adult votes on everything. How are {population} people heard in the
        {tech_level:gloss}?
    - key: tiny_nations
      title: Borders in a village
      when: {government: [nations], population: {min: 1, max: 10_000}}
      question: There are only {population} people here. What split them into rival nations?
    - key: watched_without_wires
      title: Watched without wires
      when: {law: [absolute], tech_level: {min: 1, max: 4}}
      question: The law sees everything, in the {tech_level:gloss}. How does it know?
    - key: unruly_colony
      title: The tail wags the dog
      when: {government: [colony], population: {min: 1_000_000_000}, tech_level: {min: 8}}
      question: Why do {population} people, with ships of their own, obey an offworld governor?
    - key: twilight_millions
      title: Life on the edge of night
      when: {seasons: [locked], population: {min: 1_000_000_000}}
      question: >-
        Half the world never sees the sun and half never escapes it. How do {population} people
        share the twilight between?
    - key: prey_species
      title: Low on the food chain
      when: {life: [hostile], tech_level: {min: 1, max: 4}}
      question: The wildlife hunts people, who have arms of the {tech_level:gloss}. Why are any left?

  summary:
    - - {text: garden world, when: {habitability: [garden]}}
      - {text: "{temperature_c:gloss} rock", when: {atmosphere: [none, trace]}}
      - {text: ice world, when: {temperature_c: {max: -5}, water_percent: {min: 40}}}
      - {text: "{temperature_c:gloss} ocean world", when: {water_percent: {min: 80}}}
      - {text: "{temperature_c:gloss} desert world", when: {water_percent: {max: 15}}}
      - {text: "{temperature_c:gloss} world"}
      - {text: a world}
    - - {text: habitable in one place, when: {habitability: [single-feature]}}
      - {text: airless, when: {atmosphere: [none, trace]}}
      - {text: "{atmosphere} air", when: {atmosphere: [tainted, suffocating, poisonous, corrosive]}}
    - - {text: uninhabited, when: {population: {max: 0}}}
      - {text: "{population} people"}
    - - {text: "{tech_level:gloss}", when: {tech_level: {min: 1}}}

  description:
    - - {text: "This {temperature_c:gloss} world keeps one face turned to its {star}.", when: {seasons: [locked]}}
      - {text: "This {temperature_c:gloss} world circles its {star} once in {year_days}."}
      - {text: "This world takes its light from one {star}."}
    - - {text: Stars shine at noon over bare rock and dust., when: {atmosphere: [none, trace]}}
      - {text: "Ice covers {water_percent}.", when: {temperature_c: {max: -15}, water_percent: {min: 10}}}
      - {text: "A few islands break one endless sea.", when: {water_percent: {min: 88, max: 99}}}
      - {text: "Nowhere does land break the sea.", when: {water_percent: {min: 100}}}
      - {text: "Wide seas part its continents.", when: {water_percent: {min: 45}}}
      - {text: "Its seas are landlocked, and far apart.", when: {water_percent: {min: 16}}}
      - {text: "Desert runs from pole to pole.", when: {water_percent: {max: 15}}}
    - - {text: "People can live in just one place: {feature}.", when: {habitability: [single-feature]}}
      - {text: "The air is sweet, and almost anything will grow.", when: {habitability: [garden]}}
      - {text: "The air eats through metal and skin alike.", when: {atmosphere: [corrosive]}}
      - {text: "A few lungfuls of the air will kill.", when: {atmosphere: [poisonous]}}
      - {text: "The wind carries no oxygen.", when: {atmosphere: [suffocating]}}
      - {text: "Visitors wear filter masks outdoors.", when: {atmosphere: [tainted]}}
      - {text: "Its greatest landmark is {feature}."}
    - - {text: "Much of the wildlife regards people as food.", when: {life: [hostile]}}
      - {text: "Every step is a labour.", when: {gravity: {min: 1.5}}}
      - {text: "A careless stride becomes a leap.", when: {gravity: {max: 0.5}}}
      - {text: "Its sunlight burns bare skin in minutes.", when: {radiation: [fierce]}}
    - - {text: Nobody lives here., when: {population: {max: 0}}}
      - {text: "Its {population} people live in the {tech_level:gloss}, and answer to {government}."}
      - {text: "It is home to {population} people."}
    - - {text: "Traders who want its {trade} must land where they can.", when: {port: [none]}}
      - {text: "Traders come for {trade}, and find {port}."}

  names:
    patterns:
      - {weight: 10, text: "{start}{end}"}
      - {weight: 6, text: "{start}{middle}{end}"}
      - {weight: 3, text: "{founder}'s {claim}"}
      - {weight: 1, text: "{word}"}
      - {weight: 2, text: "{plain}{place}"}
      - {weight: 1, text: "New {start}{end}"}
    parts:
      start: [Ald, Ank, Ash, Bel, Bor, Cal, Cass, Cor, Dar, Dv, Eld, Esk, Fal, Gal, Hal, Hesp, Il,
              Ish, Jor, Kal, Kesh, Lor, Lys, Mar, Mir, Ner, Nyx, Ol, Orm, Pel, Quer, Rav, Sar, Sel,
              Tal, Teth, Thal, Ul, Van, Vesp, Xan, Yar, Zan, Zeph]
      middle: [ad, al, an, ar, av, el, en, er, id, im, in, ol, om, or, ul, un]
      end: [a, ae, aia, ara, ath, ea, eon, eth, ia, ion, is, ith, o, or, os, ova, um, une, us, ys]
      founder: [Abara, Bellamy, Castillo, Dacosta, Eriksen, Farouk, Gao, Haddad, Ibarra, Joshi,
                Kimura, Lindqvist, Mbeki, Novak, Okoro, Petrov, Quill, Rahimi, Sato, Tamm, Varga,
                Whitlock, Yilmaz, Zhou]
      claim: [Bargain, Chance, Claim, Folly, Gift, Hope, Landing, Luck, Promise, Reach, Rest, World]
      word: [Amity, Anvil, Ballast, Bellwether, Candle, Caravan, Clemency, Compass, Covenant, Crucible,
             Dowry, Ember, Errand, Farthing, Fathom, Gambit, Garland, Halyard, Harbinger, Heirloom,
             Jubilee, Keel, Lantern, Ledger, Lodestone, Mainstay, Meridian, Parley, Patience, Pilgrim,
             Plumb, Quarrel, Ransom, Reckoning, Remnant, Respite, Sextant, Solace, Tally, Tether,
             Threshold, Tithe, Trestle, Vesper, Vigil, Wager, Windfall, Yonder]
      plain: [Black, Bright, Far, Grey, High, Iron, Last, Long, Red, Star, Still, Storm]
      place: [fall, gate, harbour, haven, hold, home, light, march, mark, reach, ward, watch]

  systems:
    star: [star, star_temperature_k, luminosity]
    spacing: 1.3
    days_between_worlds: 1
    other_worlds: [{weight: 3, count: 0}, {weight: 4, count: 1}, {weight: 3, count: 2}, {count: 3}]
    companions:
      - {weight: 6, fixed: {pressure_bar: 0, population: 0}}
      - {weight: 2, fixed: {habitability: lethal, population: 0}}
      - {weight: 2, fixed: {atmosphere: trace}}
      - {weight: 1}
    bodies:
      gas_giant:
        {name: Gas giant, look: giant, zone: [3, 14], counts: [{count: 0}, {weight: 2, count: 1}, {weight: 2, count: 2}]}
      ice_giant:
        {name: Ice giant, look: ice, zone: [15, 40], counts: [{weight: 2, count: 0}, {weight: 2, count: 1}, {count: 2}]}
      belt:
        {name: Asteroid belt, look: belt, zone: [1.8, 4.5], counts: [{count: 0}, {count: 1}]}
    names:
      patterns:
        - {weight: 6, text: "{start}{end}"}
        - {weight: 3, text: "{mark}"}
        - {weight: 1, text: "{letter} {figure}"}
      parts:
        start: [Ach, Alk, Ans, Az, Bet, Caph, Cheb, Dorr, Elt, Furm, Giaus, Ham, Iz, Jab, Kit, Lesh,
                Mark, Nash, Okk, Phec, Ruk, Sab, Thub, Unuk, Vind, Wez, Yed, Zaur]
        end: [ab, ara, ah, ani, ar, ea, eb, enta, esh, id, ila, im, ion, iz, ora, ux]
        mark: [Auger, Beacon, Brazier, Cairn, Cresset, Flint, Gimbal, Gnomon, Kiln, Lode, Nail, Pharos,
               Pyre, Rivet, Rushlight, Sconce, Spindle, Tallow, Taper, Thimble, Tinder, Torch, Wick]
        letter: [Alpha, Beta, Gamma, Delta, Zeta, Eta, Iota, Kappa, Mu, Rho, Sigma, Tau]
        figure: [Apis, Felis, Fusi, Ibidis, Lampas, Lutrae, Noctua, Rotae]

  clusters:
    density: 0.33
    loops: 0.5
    longest_loop: 3
    days_to_jump: 1
    days_a_hex: 2
    most_delay: 2
    names:
      patterns: [{text: "The {quality} {shape}"}]
      parts:
        quality: [Amber, Broken, Cinder, Drowned, Far, Glass, Hollow, Lantern, Quiet, Salt, Tangled, Winter]
        shape: [Deep, Drift, Expanse, Marches, Reach, Shoals, Spur, Strand, Veil, Verge]
