# Each can be bought with the 150 points of the point buy.
lifepath:
  tables:
    template:
      scavenger:
        name: Scavenger
        description: You go down into the old world with a rope, and come up with the rent.
        keywords: [thief, explorer]
        story: Went into the ruins of {ruin} on a dare, and made a living of it.
        years: 19
        money: 40
        attributes: {strength: 10, dexterity: 13, constitution: 11, intelligence: 11, willpower: 9, bravado: 10, perception: 13, appearance: 9, stamina: 11, power: 7}
        advantages: {magpie: 1, curious: 1}
        skills: {scavenging: 6, climbing: 6, stealth: 6, locks: 5, old_world: 4, barter: 4, clubs: 4, dodge: 4, lookout: 3, pistols: 3, reading: 1}
        gear: {crowbar: 1, flintlock_pistol: 1, leathers: 1, rope: 1, lockpicks: 1, torch: 1}
        records: {careers: {name: Scavenger, detail: "In the ruins of {ruin}."}}
      road_warden:
        name: Road warden
        description: Forty kilometres of cracked highway have a law, and you are it.
        keywords: [fighter, soldier, guard, gunslinger]
        story: Took the badge of the {town} road from the last one to wear it.
        years: 22
        money: 50
        attributes: {strength: 13, dexterity: 12, constitution: 12, intelligence: 9, willpower: 11, bravado: 12, perception: 10, appearance: 9, stamina: 10, power: 6}
        advantages: {light_sleeper: 1, oath: 1}
        skills: {blades: 6, long_guns: 6, riding: 5, intimidation: 5, lookout: 5, brawling: 4, pistols: 4, dodge: 4, tactics: 3, leadership: 3, first_aid: 2}
        gear: {spring_sword: 1, musket: 1, revolver: 1, tyre_coat: 1, horse: 1}
        records: {careers: {name: Road warden, detail: "On the {town} road."}}
      storm_caller:
        name: Stormcaller
        description: You walked into a warp storm, and came out with some of it.
        keywords: [mage, wizard, witch, sorcerer]
        story: Was caught in the open by a warp storm near {town}, and understood what it said.
        years: 21
        money: 30
        attributes: {strength: 8, dexterity: 10, constitution: 9, intelligence: 11, willpower: 13, bravado: 10, perception: 9, appearance: 9, stamina: 12, power: 14}
        advantages: {storm_born: 1, leaky: 1, nightmares: 1}
        powers: {arc: 6, ward: 4, shove: 3, witchlight: 2, enchant: 3}
        skills: {warp_lore: 5, spears: 3, dodge: 3, intimidation: 3, survival: 2, god_lore: 2, reading: 2}
        gear: {staff: 1, amber_focus: 1, leathers: 1, bedroll: 1}
        records: {careers: {name: Stormcaller, detail: "Since the storm at {town}."}}
      tinker:
        name: Veil tinker
        description: You get the old machines going, and keep the gods from finding out.
        keywords: [mechanic, engineer]
        story: Learned engines from {stranger}, in a cellar with the chalk always fresh.
        years: 23
        money: 60
        attributes: {strength: 9, dexterity: 11, constitution: 9, intelligence: 13, willpower: 12, bravado: 9, perception: 10, appearance: 8, stamina: 10, power: 13}
        advantages: {machine_sense: 1, hoarder: 1, still_habit: 1}
        powers: {veil: 5, rust_mask: 3, mend: 3}
        skills: {mechanics: 6, electrics: 5, gunsmithing: 4, pistols: 5, chemistry: 3, old_world: 3, reading: 3, driving: 3}
        gear: {automatic: 1, toolkit: 1, radio: 1, leathers: 1}
        records: {careers: {name: Veil tinker, detail: "Taught by {stranger}."}}
      pathfinder:
        name: Pathfinder
        description: The forest has opinions now, and you know most of them.
        keywords: [ranger, hunter, scout]
        story: Led a lost caravan into {town}, and was asked what the fee was.
        years: 20
        money: 25
        attributes: {strength: 11, dexterity: 12, constitution: 12, intelligence: 9, willpower: 10, bravado: 8, perception: 13, appearance: 8, stamina: 12, power: 9}
        advantages: {woodwise: 1, deep_fear: 1}
        skills: {bows: 6, tracking: 6, survival: 6, stealth: 5, foraging: 4, navigation: 4, lookout: 4, knives: 4, running: 3, beasts: 3}
        gear: {bow: 1, knife: 1, leathers: 1, bedroll: 1, road_atlas: 1}
        records: {careers: {name: Pathfinder, detail: "Out of {town}."}}
      shrine_walker:
        name: Shrine walker
        description: You carry medicine between the villages, and apologies between them and their gods.
        keywords: [healer, priest, doctor, medic]
        story: Talked {god} out of flooding {town}, and has been sent for ever since.
        years: 24
        money: 35
        attributes: {strength: 8, dexterity: 9, constitution: 10, intelligence: 12, willpower: 12, bravado: 10, perception: 9, appearance: 12, stamina: 10, power: 12}
        advantages: {gentle_hands: 1, honest: 1}
        powers: {knit: 6, sweeten: 3, unbind: 2}
        skills: {ritual: 6, medicine: 5, first_aid: 5, god_lore: 5, charm: 5, spears: 3, reading: 2, foraging: 1}
        gear: {staff: 1, healers_bag: 1, bone_charm: 1, bedroll: 1}
        records: {careers: {name: Shrine walker, detail: "Known to {god}."}}
