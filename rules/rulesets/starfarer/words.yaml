lifepath:
  words:
    given: [
      Adaeze, Akio, Amara, Anselm, Aroha, Bashir, Beatriz, Bram, Caius, Chandra, Dagny, Dmitri,
      Efua, Elio, Esen, Farida, Fenn, Goran, Hana, Idris, Ilse, Imani, Ines, Jory, Juno, Kasimir,
      Keziah, Kwame, Leilani, Lio, Mags, Mateo, Mirren, Nadia, Niamh, Noor, Odile, Oren, Paloma,
      Priya, Quill, Rafiq, Renske, Rin, Sabine, Sefa, Soren, Tamsin, Teo, Thandi, Ulla, Vesna,
      Wen, Wren, Ximena, Yara, Yusuf, Zofia,
    ]
    family: [
      Abara, Achterberg, Amundsen, Baptiste, Bellweather, Calloway, Castellan, Chaudhry, Dacosta,
      Delacroix, Eskildsen, Farrow, Fontaine, Galanis, Haddad, Halloran, Ibarra, Ishikawa, Jovic,
      Kalani, Kessler, Kovalenko, Larkin, Lindqvist, Macharia, Marchetti, Mbeki, Nakamura, Navarro,
      Nguyen, Okoro, Orlov, Pellerin, Quispe, Rahimi, Rourke, Sandoval, Sorabji, Tanaka, Thorne,
      Tuilagi, Umarov, Valcourt, Varga, Whitlock, Xiang, Yilmaz, Zabala,
    ]
    person: ["{given} {family}"]
    ship: [
      Second Opinion, Patient Heron, Long Division, Widow's Mite, Fair Warning, Tin Halo,
      Late Harvest, Borrowed Light, Honest Mistake, Northern Errand, Small Mercy, Glass Lantern,
      Prodigal Aunt, Salt and Thunder, Quiet Margin, Last Tuesday,
    ]
    port: [
      Gannet Station, Port Sorrow, Highwater, Kepler's Rest, the Spindle, New Mombasa, Tollgate,
      Candlewick Ring, Far Anchorage, Ninefold, Lantern Dock, Coldharbour,
    ]
    business: [Freight, Assurance, Extraction, Holdings, Biologics, Salvage, Mutual]
    firm: ["{family} {business}"]
