tables:
  encounters:
    name: In port and on the ground
    purpose: encounter
    dice: 2d8
    description: Low rolls belong in town, and high ones beyond the fence. Add or take 3 to suit.
    rows:
      2: An [assassin](foe:assassin), who apologises. You were only meant to be the witnesses.
      3: A [secret police officer](foe:secret_police) and 1d4 [conscripts](foe:conscript), with a photograph of one of you that has not been taken yet.
      4: A [manhunter](foe:manhunter) after {person}, who has just joined your table.
      5: A [runaway loader](foe:loader), stacking everything on the dock by size, people included.
      6: 1d4 + 1 [dock toughs](foe:dock_tough), collecting a berthing fee that the port has never heard of.
      7: 1d3 + 1 [security guards](foe:security_guard) of {firm}, checking permits. The form changed this morning.
      8: "{person}, off the *{ship}*, with no berth and plenty to say. “[[rumours]]”"
      9: A family of settlers with a deed to the ground that you are standing on.
      10: 2d4 [zealots of the Last Jump](foe:zealot), who need a ship and feel that yours has been sent.
      11: A stalled [survey crawler](foe:crawler), with supper on the table and a [sentry drone](foe:sentry_drone) still on duty.
      12: 2d6 [kite wasps](foe:kite_wasp), drawn to anything that transmits.
      13: 1d4 + 1 [glass hounds](foe:glass_hound). You see their breakfast before you see them.
      14: A [thunderback](foe:thunderback) in a courting mood, and your vehicle is just its type.
      15: A [rogue psion](foe:rogue_psion), living out here for the quiet, which you are spoiling.
      16: A [Builder warden](foe:warden), drawing a line in the dust. You are on the wrong side of it.
  space_encounters:
    name: Between the worlds
    dice: 2d6
    rows:
      2: A Builder buoy, silent for ten thousand years, asks for your registration.
      3: A [corsair raider](foe:raider) running dark, with 2d4 [boarders](foe:pirate) already on your hull.
      4: 1d4 + 1 [hull leeches](foe:hull_leech), found when the lights begin to dim.
      5: A lifepod off the *{ship}*. {person} is inside, and asks what year it is.
      6: A [salvage tug](foe:salvage_tug), which has filed a claim on your ship in advance.
      7: The [freighter](foe:freighter) *{ship}*, out of {port}, swapping films and gossip. “[[rumours]]”
      8: A customs [frigate](foe:frigate), 1d6 × 10 hours behind on its quota of inspections.
      9: A drifting container of {firm}. Inside is this. [[treasure]]
      10: A [courier](foe:courier) with a dead pilot and a very urgent bag.
      11: 1d3 + 1 [fighters](foe:fighter) whose carrier jumped without them. They have air for a day.
      12: A distress call in your own voice, from three days ahead on your course.
  rumours:
    name: Heard on the docks
    purpose: rumour
    rows:
      - "The *{ship}* came in with nobody aboard and the galley still warm. (false: the crew are in the ballast tank, waiting for the insurance)"
      - "{firm} is paying triple for pilots who have no next of kin. (true: it has found a jump point that moves)"
      - "The air plant at {port} has six months left, and the council has bought tickets. (true: it is nearer three)"
      - "Somebody has woken a Builder warden and taught it to take orders. (false: it is giving them, very politely)"
      - "The navy is about to close the jump point for an exercise. (true: but it is no exercise)"
      - "{person} can get any cargo past customs for a tenth. (false: that is customs, running a very good year)"
      - "Duct rats are leaving every ship that is bound for {port}. (true: they smell a mould in the grain contracts' cargo)"
      - "The Last Jump people have bought a liner and taken out the brakes. (true: four hundred have signed on, some by proxy)"
      - "There is a garden world that the survey left off the charts. (false: there is a man who sells the coordinates)"
      - "The pirates always know which hold to open. (true: a shipping clerk is in love with one of them)"
      - "Jump sickness is catching. (false: the ship's water is bad, and the purser knows)"
      - "A prospector paid for lunch with a coin that weighs less every day. (true: it reaches nothing on Thursday)"
  treasure:
    name: Salvage and pickings
    purpose: treasure
    dice: 2d6
    rows:
      2: Title to the *{ship}*, impounded at {port} against 2d6 × 1,000 credits in fees.
      3: A sealed survey of an unclaimed moon, worth 2d6 × 500 credits to the first buyer only.
      4: A locker with [[finds]] and [[finds]].
      5: 1d6 + 1 crates of real coffee, at 150 credits each.
      6-7: Loose chips worth 3d6 × 10 credits.
      8: Scrip of {firm} for 2d6 × 50 credits, good only in its own canteens.
      9-10: "[[finds]]."
      11: Bearer bonds for 3d6 × 200 credits, and a list of their numbers, already circulated.
      12: A Builder object the size of an egg. It points at something, and the something is moving.
  finds:
    name: Odd things in lockers
    rows:
      - a vacuum suit with a name scratched out and 1d6 + 1 hours of air
      - a customs inspector's badge, valid for 2d6 more days
      - a surgeon's kit, worth 2d4 × 100 credits
      - a live apple seedling in a pressure jar, worth 1d6 × 200 credits
      - the flight recorder of the *{ship}*, which was never reported lost
      - a jump coil, slightly used, worth 2d6 × 150 credits
      - an unsent letter to {person} at {port}, with a key taped inside
      - a pistol with no maker's mark, and one round gone
  weather:
    name: Weather on a strange world
    purpose: weather
    dice: 2d6
    rows:
      2: The star flares. Anyone not under rock or hull by noon will regret it. (severity 3)
      3: Rain that takes the paint off, and then starts on the seals. (severity 2)
      4: Fine dust, in every filter and every sandwich. (severity 1)
      5: A warm drizzle that smells of pennies. (severity 1)
      6-7: Clear, under a sky of not quite the right colour. (severity 0)
      8: High haze, and a ring round the sun. (severity 0)
      9: A wind that has had a whole continent to get up speed. (severity 1)
      10: Something is seeding. The air is thick with it, and sensors are half blind. (severity 1)
      11: The temperature drops 3d10 degrees in an hour. (severity 2)
      12: A wall of storm from horizon to horizon, lit from inside. (severity 3)
  space_weather:
    name: Weather in space
    dice: 2d6
    rows:
      2: A mass ejection. Everyone lives in the water tank's shadow until it passes. (severity 3)
      3: A stream of old wreckage, and a night of patching. (severity 2)
      4-5: Static on every band, and a compass that sulks. (severity 1)
      6-9: Nothing, in every direction. (severity 0)
      10: Dust ticks on the hull like rain, and nobody sleeps. (severity 1)
      11: The radiation alarm sounds every 1d4 + 1 hours, and is right. (severity 2)
      12: A tide that is on no chart wrings the ship from end to end. (severity 3)
  names:
    name: Names among the stars
    purpose: name
    rows: ["{given} {family} (weight 9)", "{given} {family}-{family}"]
