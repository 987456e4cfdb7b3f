lifepath:
  words:
    woman: [Aldith, Amice, Annot, Avice, Beatrix, Brenna, Cecily, Edony, Elfled, Emmot, Estrild, Godeva,
            Gunnor, Hawise, Ibbot, Idony, Isaut, Jocosa, Lettice, Mabot, Maud, Merewen, Nesta, Orla,
            Parnel, Rohese, Sabeth, Sidony, Tamsin, Tibby, Wenna, Wymark, Yselda]
    man: [Aldous, Ansel, Baldric, Bertram, Cadoc, Col, Drogo, Dunstan, Edric, Emric, Fulk, Gamel, Garrod,
          Godwin, Hamo, Hob, Ivo, Jory, Ketil, Lambert, Madoc, Odo, Osbert, Perrin, Ranulf, Sewal,
          Tancred, Thurstan, Ulric, Wace, Warin, Wat, Wystan]
    place: [Ashby Mere, Blackstow, Caldwick, Crowhythe, Dunmarket, Eelbrook, Fallowby, Gallows Lea,
            Harrowgill, Kettlewath, Marlpit, Nether Sallow, Osier End, Rookhope, Saltcote, Tarnmouth,
            Thornholt, Withy Cross]
    byname: ["of {place}", "of {place}", "of {place}", "of {place}", "of {place}", "of {place}",
             Atwell, Bywater, Coldharbour, Crake, Dunnock, Fairweather,
             Gathercole, Hardcastle, Larkin, Lovelace, Makepeace, Merriman, Nettle, Oxley, Pennyfather,
             Quarrel, Ruddock, Scathelock, Sparrow, Tarrant, Thackray, Underhay, Wakelin, Winterbourne,
             Applegarth, Blunt, Bramble, Catchpole, Cobb, Drinkwater, Elphick, Fallow, Frith, Gedge,
             Goodbody, Greenhalgh, Hathersage, Heron, Inchbald, Kemble, Lightfoot, Longstaff, Mabbott,
             Mudge, Noakes, Orchard, Peverel, Pinnock, Proudfoot, Rudd, Sallow, Shrike, Stroud, Swale,
             Tench, Toller, Turnbull, Varley, Wagstaff, Whitlock, Wren, Yarrow, Yeo,
             the Elder, the Younger, the Quiet]
    house: [Averne, Belcaire, Corvane, Daubrey, Estmere, Fauconer, Harcla, Malreward, Orreby, Valoyne]
    goblin_name: [Brakka, Chert, Dreel, Gnash, Grizzet, Hask, Ketch, Mawk, Nib, Ozzle, Quill, Rusk, Skerry, Snick, Tekka, Vetch, Yarr, Zib]
    goblin_byname: [Ash-Eater, Bites-Twice, Eighth-of-the-Litter, Half-Ear, Kept-the-Spoon, Lamp-Shy, Not-Drowned, Owes-Nothing, Quick-Under, Three-Winters]
    delver_name: [Audun, Borrin, Dagna, Eskil, Gerd, Hadra, Ketta, Orm, Runa, Sindri, Torvi, Yngvar]
    delver_hall: [Blackseam, Coldvein, Deepsill, Ninth Stair, Saltgate, Tinwell]
    fey_name: [Aelune, Caerith, Eluned, Faolan, Iselin, Lirael, Maelis, Nerith, Oriel, Saeth, Taliel, Yveth]
    fey_grove: [Alders, Birches, Hollies, Rowans, Still Water, Yews]
    given_name:
      - {when: sex.female, words: ["{woman}"]}
      - {when: sex.male, words: ["{man}"]}
    person:
      - {when: people.human and not social_class.gentle, words: ["{given_name} {byname}"]}
      - {when: people.human and social_class.gentle, words: ["{given_name} de {house}"]}
      - {when: people.goblin, words: ["{goblin_name} {goblin_byname}"]}
      - {when: people.delver, words: ["{delver_name} of {delver_hall}"]}
      - {when: people.fey, words: ["{fey_name} of the {fey_grove}"]}
    somebody: ["{woman} {byname}", "{man} {byname}"]
    noble: ["Lady {woman} de {house}", "Sir {man} de {house}"]
    goblin: ["{goblin_name} {goblin_byname}"]

    hair: [straw, mouse-brown, chestnut, black, rust-red, dun, ash-pale, peat-dark]
    eyes: [grey, brown, hazel, green, pale blue, nearly black, amber, mismatched]
    feature: [a gap-toothed grin, ears like jug handles, a widow's peak, freckles past counting,
              one eyebrow that does for two, a long and mournful jaw, a laugh that carries,
              a way of standing very still, a nose handed down for six generations, a permanent squint,
              big slow hands, a heron's walk, a dimple that invites trust, a white forelock,
              the look of having just been woken, a stare that makes people confess]
    stayed:
      - Stayed on, for want of a better offer.
      - Meant to leave after the harvest, and did not.
      - Had grown good at the work, and knew it.
      - Stayed, because people had come to count on it.
      - Gave it three more years.
      - Swore that this winter would be the last.
      - Saw no reason to start again at the bottom.
    moved_on:
      - Said what had long needed saying, and had to find other work.
      - Heard of better bread in {place}.
      - Woke one morning unable to face another day of it.
      - Lost the place to somebody's nephew.
      - Followed a stranger's advice, for once.
    departure:
      - banked the fire, latched the door and did not look back
      - went to market in {place} and kept walking
      - had a letter read aloud twice, and left that night
      - found that there was nobody left to stay for
      - made a vow at a wayside shrine, and was held to it
      - left a day ahead of the bailiff
      - decided to see where the river went
      - was asked to carry one small parcel to {place}
      - buried a friend who had always meant to travel
      - fell in with some people who needed one more
