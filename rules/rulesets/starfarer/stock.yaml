# A mook has no pool of Constitution: one good hit, or three poor ones, drop it.
stock:
  dock_tough:
    name: Dock tough
    description: Paid by the evening. Runs when the first friend falls.
    mook: true
    tags: [criminal]
    attributes: &rough {strength: 9, coordination: 7, agility: 7, endurance: 8, intelligence: 6, charisma: 5, luck: 6, psi: 5}
    skills: {brawl: 2, blades: 1, intimidate: 2, streetwise: 1}
    gear: {knuckles: 1, knife: 1}
  security_guard:
    name: Security guard
    description: Calls it in first, and would rather wait for the answer.
    mook: true
    tags: [law]
    attributes: &ordinary {strength: 7, coordination: 8, agility: 7, endurance: 8, intelligence: 7, charisma: 7, luck: 7, psi: 6}
    skills: {firearms: 1, brawl: 2, observe: 1, security: 1}
    gear: {pistol: 1, shock_baton: 1, ship_jacket: 1, hand_comm: 1}
  pirate:
    name: Pirate boarder
    description: Wants the cargo whole and the crew frightened.
    mook: true
    tags: [criminal]
    attributes: *rough
    skills: {blades: 2, firearms: 1, zero_g: 2, intimidate: 1}
    gear: {boarding_axe: 1, pistol: 1, vacuum_suit: 1}
  conscript:
    name: Conscript
    description: Six weeks from the farm. Holds while the sergeant is looking.
    mook: true
    tags: [military]
    attributes: *ordinary
    skills: {firearms: 1, athletics: 1, drive: 1}
    gear: {rifle: 1, flak_vest: 1}
  zealot:
    name: Zealot of the Last Jump
    description: Believes that the ark never arrived and none of this counts.
    mook: true
    tags: [cult]
    attributes: *ordinary
    skills: {blades: 2, stealth: 1, persuade: 1}
    gear: {cutlass: 1}
  veteran:
    name: Veteran marine
    description: Takes cover, counts your shots and sends somebody round the side.
    tags: [military]
    attributes: {strength: 9, coordination: 9, agility: 8, endurance: 10, intelligence: 7, charisma: 6, luck: 7, psi: 5}
    skills: {firearms: 4, brawl: 3, athletics: 2, tactics: 2, zero_g: 2, observe: 2}
    gear: {rifle: 1, grenade: 2, knife: 1, combat_armour: 1}
  pirate_captain:
    name: Pirate captain
    description: Offers terms, keeps them, and always has a boat ready.
    tags: [criminal, leader]
    attributes: {strength: 8, coordination: 9, agility: 10, endurance: 8, intelligence: 9, charisma: 11, luck: 10, psi: 6}
    skills: {blades: 4, firearms: 3, command: 3, tactics: 3, deceive: 2, pilot: 2, zero_g: 2}
    gear: {wire_sword: 1, laser_pistol: 1, mesh_suit: 1}
  manhunter:
    name: Manhunter
    description: Has been in the next booth for three ports.
    tags: [law]
    attributes: {strength: 9, coordination: 10, agility: 8, endurance: 9, intelligence: 9, charisma: 5, luck: 8, psi: 6}
    skills: {track: 4, firearms: 3, brawl: 3, stealth: 3, streetwise: 2, observe: 2}
    gear: {shotgun: 1, shock_baton: 1, flak_vest: 1, restraints: 2, night_visor: 1}
  secret_police:
    name: Secret police officer
    description: Asks only questions whose answers are already in the file.
    tags: [law, leader]
    attributes: {strength: 6, coordination: 8, agility: 7, endurance: 7, intelligence: 11, charisma: 9, luck: 7, psi: 8}
    skills: {investigate: 4, intimidate: 3, deceive: 3, observe: 3, firearms: 2, law: 2}
    gear: {needler: 1, mesh_suit: 1, camera_drone: 1}
  assassin:
    name: Assassin
    description: Strikes once from hiding, and leaves if that was not enough.
    tags: [criminal]
    attributes: {strength: 7, coordination: 11, agility: 11, endurance: 7, intelligence: 9, charisma: 7, luck: 8, psi: 7}
    skills: {firearms: 5, stealth: 4, disguise: 3, blades: 3, security: 2}
    gear: {laser_rifle: 1, knife: 1, chameleon_cloak: 1}
  rogue_psion:
    name: Rogue psion
    description: Has not slept properly since the Lyceum, and knows what you are about to try.
    tags: [psionic]
    attributes: {strength: 5, coordination: 7, agility: 8, endurance: 6, intelligence: 10, charisma: 8, luck: 7, psi: 14}
    skills: {telekinesis: 4, foresight: 4, empathy: 3, farsight: 2}
    attacks: {debris: {name: Flung debris, skill: telekinesis, damage: 15, range: Across a street}}

  sentry_drone:
    name: Sentry drone
    description: Gives two warnings, in a language that nobody here speaks now.
    kind: construct
    mook: true
    tags: [machine]
    attributes: {strength: 2, coordination: 9, agility: 10, endurance: 4, intelligence: 3}
    skills: {firearms: 2, observe: 3}
    attacks: {darts: {name: Dart gun, skill: firearms, damage: 10, range: Across a street}}
    armour: {protection: 3}
  loader:
    name: Runaway loader
    description: Has decided that you are freight.
    kind: construct
    tags: [machine]
    attributes: {strength: 20, coordination: 5, agility: 3, endurance: 16, intelligence: 2}
    skills: {brawl: 1, athletics: 3}
    attacks: {clamp: {name: Cargo clamp, skill: brawl, damage: 18}}
    armour: {protection: 10}
  warden:
    name: Builder warden
    description: Guards a door in a ruin. It never follows anyone past the threshold.
    kind: construct
    tags: [machine, ancient]
    attributes: {strength: 18, coordination: 11, agility: 7, endurance: 20, intelligence: 8, psi: 11}
    skills: {heavy_weapons: 3, brawl: 3, observe: 4}
    derived: {constitution: 150}
    attacks:
      beam: {name: White beam, skill: heavy_weapons, damage: 32, range: Across a field}
      limb: {name: Sweeping limb, skill: brawl, damage: 15}
    armour: {protection: 18}

  duct_rat:
    name: Duct rat
    description: Eats insulation. A dozen will try a sleeping engineer.
    kind: creature
    mook: true
    tags: [shipboard]
    attributes: {strength: 2, coordination: 6, agility: 11, endurance: 3, intelligence: 2}
    skills: {brawl: 1, stealth: 3, zero_g: 3}
    attacks: {bite: {name: Bite, skill: brawl, damage: 5}}
  glass_hound:
    name: Glass hound
    description: Hunts in sixes. In bright sun you see only its last meal.
    kind: creature
    mook: true
    tags: [desert]
    attributes: {strength: 7, coordination: 8, agility: 11, endurance: 8, intelligence: 3}
    skills: {brawl: 2, track: 3, stealth: 3, athletics: 3}
    attacks: {jaws: {name: Jaws, skill: brawl, damage: 10}}
  kite_wasp:
    name: Kite wasp
    description: A metre across, and drawn to anything that transmits.
    kind: creature
    mook: true
    tags: [garden]
    attributes: {strength: 3, coordination: 9, agility: 13, endurance: 3, intelligence: 1}
    skills: {blades: 1, acrobatics: 3}
    attacks: {sting: {name: Sting, skill: blades, damage: 8}}
  snow_mimic:
    name: Snow mimic
    description: Calls for help in the voice of the last person who came to give it.
    kind: creature
    tags: [frozen]
    attributes: {strength: 13, coordination: 8, agility: 10, endurance: 11, intelligence: 5, charisma: 9}
    skills: {brawl: 3, stealth: 4, deceive: 3, track: 2}
    attacks: {claws: {name: Claws, skill: brawl, damage: 15}}
    armour: {protection: 3}
  thunderback:
    name: Thunderback
    description: Six tonnes of placid grazer. Engines sound to it like a rival.
    kind: creature
    tags: [garden]
    attributes: {strength: 24, coordination: 4, agility: 4, endurance: 22, intelligence: 2}
    skills: {brawl: 1, athletics: 2}
    derived: {constitution: 140}
    attacks: {trample: {name: Trample, skill: brawl, damage: 22}}
    armour: {protection: 10}
  raft_eater:
    name: Raft-eater
    description: Looks like an island for years at a time.
    kind: creature
    tags: [ocean]
    attributes: {strength: 26, coordination: 7, agility: 5, endurance: 24, intelligence: 3}
    skills: {brawl: 2, stealth: 3}
    derived: {constitution: 200}
    attacks:
      tendril: {name: Tendril, skill: brawl, damage: 12, range: Across a street}
      beak: {name: Beak, skill: brawl, damage: 28}
    armour: {protection: 6}
  hull_leech:
    name: Hull leech
    description: Sleeps in the cold between worlds, and wakes at the warmth of a suit.
    kind: creature
    tags: [airless]
    attributes: {strength: 9, coordination: 5, agility: 3, endurance: 7, intelligence: 1}
    skills: {brawl: 2, stealth: 3, zero_g: 4}
    attacks: {rasp: {name: Acid rasp, skill: brawl, damage: 12}}
    armour: {protection: 6}
