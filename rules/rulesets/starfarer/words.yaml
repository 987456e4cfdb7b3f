lifepath:
  words:
    given: [
      Adaeze, Akio, Amara, Anselm, Aroha, Bashir, Beatriz, Bram, Caius, Chandra, Dagny, Dmitri,
      Efua, Elio, Esen, Farida, Fenn, Goran, Hana, Idris, Ilse, Imani, Ines, Jory, Juno, Kasimir,
      Keziah, Kwame, Leilani, Lio, Mags, Mateo, Mirren, Nadia, Niamh, Noor, Odile, Oren, Paloma,
      Priya, Quill, Rafiq, Renske, Rin, Sabine, Sefa, Soren, Tamsin, Teo, Thandi, Ulla, Vesna,
      Wen, Wren, Ximena, Yara, Yusuf, Zofia, Abeni, Alaric, Anouk, Arjun, Ayumi, Bastian, Bettany,
      Cassia, Cormac, Dalia, Desta, Eamon, Emeka, Eshe, Ezra, Fiorella, Gideon, Gulnar, Hamid, Hesper,
      Ioan, Isaura, Itzel, Jabari, Jia, Kaveh, Kirsi, Lazar, Linnea, Lucan, Makoa, Malik, Marisol,
      Minh, Nikau, Nkechi, Osric, Perpetua, Radek, Ravi, Rosalind, Saoirse, Seong, Shirin, Sunniva,
      Tariq, Tenzin, Tobiah, Uzoma, Valka, Vikram, Xanthe, Yevgenia, Zenon, Zuri,
    ]
    family: [
      Abara, Achterberg, Amundsen, Baptiste, Bellweather, Calloway, Castellan, Chaudhry, Dacosta,
      Delacroix, Eskildsen, Farrow, Fontaine, Galanis, Haddad, Halloran, Ibarra, Ishikawa, Jovic,
      Kalani, Kessler, Kovalenko, Larkin, Lindqvist, Macharia, Marchetti, Mbeki, Nakamura, Navarro,
      Nguyen, Okoro, Orlov, Pellerin, Quispe, Rahimi, Rourke, Sandoval, Sorabji, Tanaka, Thorne,
      Tuilagi, Umarov, Valcourt, Varga, Whitlock, Xiang, Yilmaz, Zabala, Adeyemi, Arkwright,
      Asante, Banerjee, Bergstrom, Brandvold, Cardoso, Cheong, Dragomir, Duarte, Eze, Ferreira,
      Fourdeck, Gallowglass, Ghorbani, Hakimi, Holloway, Huaman, Iskander, Jansky, Kaplan, Keelborn,
      Kiplagat, Laveau, Lockhart, Mahlangu, Moreau, Novak, Obuya, Oyelaran, Park, Petrakis, Rangi,
      Reyes, Sato, Secondwake, Szabo, Tesfaye, Tran, Uchida, Vantongeren, Wojcik, Yazzie, Zhou,
    ]
    person: ["{given} {family}"]
    ship: [
      Second Opinion, Patient Heron, Long Division, Widow's Mite, Fair Warning, Tin Halo,
      Late Harvest, Borrowed Light, Honest Mistake, Northern Errand, Small Mercy, Glass Lantern,
      Prodigal Aunt, Salt and Thunder, Quiet Margin, Last Tuesday, Reasonable Doubt, Paper Crane,
      Distant Cousin, Morning Shift, Iron Lullaby, Spare Key, Unpaid Leave, Copper Kettle,
      Slow Thunder, Winter Apple, Benefit of Hindsight, Ninth Wave, Stubborn Daughter, Dead Reckoning,
    ]
    port: [
      Gannet Station, Port Sorrow, Highwater, Kepler's Rest, the Spindle, New Mombasa, Tollgate,
      Candlewick Ring, Far Anchorage, Ninefold, Lantern Dock, Coldharbour, Pilgrim's Stair,
      Halfway House, Brightside, Little Lagos, the Carousel, Deadlight, Saint Elmo, Ropewalk,
    ]
    business: [Freight, Assurance, Extraction, Holdings, Biologics, Salvage, Mutual, Orbital, Lines, Optics, Credit]
    firm: ["{family} {business}"]
