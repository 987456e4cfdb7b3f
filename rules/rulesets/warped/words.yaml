lifepath:
  words:
    first: [
      Ada, Alder, Bex, Boone, Calla, Cass, Cinder, Dace, Dell, Eben, Esme, Flint, Gale, Hollis, Ira,
      Jessa, Jubal, Kit, Lark, Lupe, Mabry, Marisol, Nash, Odessa, Pax, Quincy, Reno, Rue, Sable,
      Sol, Tally, Tobin, Una, Vesper, Wick, Yancy, Zeke, Zora,
    ]
    last: [
      Ashgrove, Belltower, Blacktop, Copperwire, Culvert, Deadreckon, Detour, Dryfoot, Eastbound,
      Fairweather, Gantry, Halfmile, Lastlight, Longwalk, Milepost, Nailer, Northgate, Overpass,
      Pylon, Quarry, Railhead, Saltback, Sixwells, Tallow, Tinroof, Turnpike, Wellkeeper, Yield,
    ]
    delver_name: [Ampere, Bolt, Conduit, Dynamo, Fuse, Gasket, Kelvin, Lumen, Ratchet, Rivet, Torque, Valve]
    deck: [Deck Four, Deck Twelve, Hydroponics, the Pump Room, Cold Storage, East Stair, the Airlock, Stores]
    glimmer_name: [Aurel, Cirrus, Eloin, Halcy, Ilune, Iris, Lys, Nerine, Oriel, Sael, Solenne, Vael]
    sky: [Dawn, Noon, Dusk, Moonrise, Starfall, First Frost, Rainbreak, the Eclipse]
    tor_name: [Basalt, Brogga, Dolm, Gabbro, Girder, Hulda, Karst, Marl, Orrun, Scarp]
    tor_byname: [the Patient, the Small, Roofbearer, Two-Suppers, the Gentle, Gatelifter, Who Sat Down]
    marsher_name: [Dabble, Eddy, Elver, Lode, Minnow, Neap, Sedge, Shoal, Teal, Tench, Wrack]
    water: [Lowtide, Underbridge, Greenwater, Deepstreet, Slackwater, Harbourlight]
    brindle_name: [Bracken, Burr, Dash, Fallow, Grizzle, Hob, Pepper, Rusk, Tansy, Tawny, Yarrow]
    pack: [Farhowl, Nightrun, Quickear, Redpelt, Smokenose, Upwind]
    person:
      - {when: people.human, words: ["{first} {last}"]}
      - {when: people.delver, words: ["{delver_name} of {deck}"]}
      - {when: people.glimmer, words: ["{glimmer_name} at {sky}"]}
      - {when: people.tor, words: ["{tor_name} {tor_byname}"]}
      - {when: people.marsher, words: ["{marsher_name} {water}"]}
      - {when: people.brindle, words: ["{brindle_name} {pack}"]}
    stranger: [
      "{first} {last}", "{first} {last}", "{first} {last}", "{first} {last}", "{delver_name} of {deck}",
      "{glimmer_name} at {sky}", "{tor_name} {tor_byname}", "{marsher_name} {water}", "{brindle_name} {pack}",
    ]
    town: [Cloverleaf, Spillway, Next Exit, Silo, Low Bridge, Saint Diesel, Runway, Last Gas, Bleachers, Soft Verge]
    ruin: [Mercy General, the Interchange, Terminal Two, the Glass Quarter, the State University, the Blue Line, Tower Six]
    god: [the Antlered Mother, Old Thunder, the Lady of Rust, the Drowned King, the Nine-Eyed Crow, Grandfather Ash]
