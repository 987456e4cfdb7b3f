# What a character carries into play. It takes no decision, so stopping stays one tap.
lifepath:
  steps:
    # A comparison is 1 or 0, so each line gives one of the item to those who can use it.
    pack:
      kind: grant
      money: 200 + 2d6 * 50
      gear:
        hand_comm: 1
        knife: skill.blades < 2
        cutlass: skill.blades >= 2
        shock_baton: skill.brawl >= 2
        pistol: skill.firearms >= 1
        rifle: skill.firearms >= 3
        squad_gun: skill.heavy_weapons >= 3
        breaching_charge: skill.demolitions >= 2
        ship_jacket: skill.firearms + skill.blades + skill.brawl + skill.heavy_weapons < 4
        flak_vest: skill.firearms + skill.blades + skill.brawl + skill.heavy_weapons >= 4
        vacuum_suit: skill.zero_g >= 2 or skill.pilot >= 3
        medical_kit: skill.first_aid + skill.medicine >= 2
        field_surgery: skill.medicine >= 4
        tool_roll: skill.repair + skill.mechanics + skill.electronics + skill.drives + skill.robotics >= 3
        intrusion_slate: skill.computers >= 4
        lock_kit: skill.security >= 2
        field_lab: skill.biology + skill.chemistry + skill.geology >= 4
        survival_pack: skill.survival + skill.track >= 2
        disguise_case: skill.disguise >= 2
        formal_clothes: skill.etiquette + skill.politics + skill.negotiate >= 3
        instrument: skill.perform >= 3
        camera_drone: skill.investigate >= 3
        pocket_library: skill.research + skill.law + skill.history >= 4
        star_almanac: skill.astrogation >= 3
        assay_scale: skill.trade >= 3
        focus_stone: skill.empathy + skill.foresight + skill.farsight + skill.telekinesis >= 4
        playing_cards: skill.gamble + skill.sleight >= 2
        spice_tin: skill.cook >= 2
      then: [parting_gift]
    parting_gift: {kind: roll, label: Parting gift, table: parting_gift, fixed: true}

  tables:
    parting_gift:
      beacon: {name: A beacon, story: "The family clubbed together for a distress beacon, which showed what they expected.", gear: {beacon: 1}}
      breather: {name: A mask, story: "A neighbour handed over a breather mask, worn once.", gear: {breather: 1}}
      patches: {name: Patches, story: "An old spacer at the gate said to keep hull patches in the left pocket, and supplied them.", gear: {hull_patches: 1}}
      visor: {name: A visor, story: "Won a night visor in the raffle at the farewell party.", gear: {night_visor: 1}}
      grapnel: {name: A line, story: "Packed fifty metres of line, on a grandmother's advice.", gear: {grapnel: 1}}
      translator: {name: A translator, story: "Bought a translator bead that still has its last owner's accent.", gear: {translator: 1}}
      holdout: {name: A small pistol, story: "Found a holdout pistol in the bag, wrapped in a note that said only “in case”.", gear: {holdout: 1}}
      savings: {name: Savings, story: "Sold everything that would not fit in one locker.", money: 600}
      address:
        name: An address
        story: Left with one bag, and the address of a cousin at {port}.
        records: {contacts: {name: "{person}", detail: "A cousin at {port}, with a spare bunk and a scheme."}}
