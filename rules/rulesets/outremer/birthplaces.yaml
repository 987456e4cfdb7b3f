# The values are the odds of each faith, in a hundred births. They are house numbers.
lifepath:
  tag_skills:
    town: [streetwise, languages, persuade, observe]
    country: [farming, animals, survival, athletics]

  tables:
    birthplace:
      damascus:
        name: Damascus
        description: "Huge and rich, on the Nahr Barada: the best swordsmiths, and caravans from everywhere."
        weight: 10
        tags: [town]
        values: {christians: 12, muslims: 76, jews: 10, druze: 2}
        opens: [smithing, trade, poetry]
        edges: {cities: 1}
        story: Was born in Damascus, within earshot of the swordsmiths.
      ghouta:
        name: The Ghouta
        description: "The small villages around Damascus, between the orchards and the desert marshes."
        weight: 4
        tags: [country]
        values: {christians: 14, muslims: 82, jews: 1, druze: 3}
        opens: [ride, herbs]
        edges: {desert: 1}
        story: Was born in a village where the Barada gives out into the marshes.
      dara:
        name: Dara
        description: "A town on the Damascus side of the border, half of it Christian."
        weight: 2
        tags: [town]
        values: {christians: 50, muslims: 47, jews: 2, druze: 1}
        opens: [ride, trade]
        edges: {road: 1}
        story: Was born in Dara, where the bells and the call to prayer take turns.
      tiberias:
        name: Tiberias
        description: "Galilee's one city, on the lake. Mostly Christian, with many Jews."
        weight: 4
        tags: [town]
        values: {christians: 60, muslims: 12, jews: 27, druze: 1}
        opens: [sail, medicine]
        edges: {cities: 1}
        story: Was born in Tiberias, between the lake and the hot springs.
      safed:
        name: Safed
        description: "A wealthy crossroads, almost all Jewish, and the world's centre of rabbinic learning and Kabbalah."
        weight: 4
        tags: [town]
        values: {christians: 3, muslims: 2, jews: 94, druze: 1}
        opens: [scripture, research, craft]
        edges: {holy_places: 1}
        story: Was born in Safed, where even the porters argue points of law.
      toron:
        name: Toron
        description: "A mainly Jewish town, under a castle on the road to Tyre."
        weight: 2
        tags: [town]
        values: {christians: 18, muslims: 10, jews: 70, druze: 2}
        opens: [building, accounts]
        edges: {road: 1}
        story: Was born in Toron, in the shadow of the castle.
      gadara:
        name: Gadara
        description: "Galilee's southern gate, mostly Muslim, where the border with Jerusalem shifts."
        weight: 2
        tags: [town]
        values: {christians: 20, muslims: 76, jews: 3, druze: 1}
        opens: [history, archery]
        edges: {ruins: 1}
        story: Was born in Gadara, in a house made from a Roman theatre.
      hattin:
        name: Hattin
        description: "A mostly Muslim town of springs and wheat, below two horned hills."
        weight: 2
        tags: [town]
        values: {christians: 20, muslims: 74, jews: 4, druze: 2}
        opens: [farming, ride]
        edges: {road: 1}
        story: Was born at Hattin in the middle of the harvest.
      krak_yakub:
        name: Krak Yakub
        description: "A mostly Muslim fortress town on the Jordan, with Druze in the hills above."
        weight: 2
        tags: [town]
        values: {christians: 14, muslims: 64, jews: 2, druze: 20}
        opens: [spears, swords]
        edges: {battle: 1}
        story: Was born at Krak Yakub, with the gates shut for the night.
      st_mamas:
        name: St Mamas
        description: The northern end of Galilee. Druze villages look down on it.
        weight: 2
        tags: [town]
        values: {christians: 62, muslims: 8, jews: 2, druze: 28}
        opens: [track, archery]
        edges: {mountains: 1}
        story: Was born at St Mamas, in a year of deep snow.
      high_villages:
        name: The High Villages
        description: Druze terraces in the heights near St Mamas and Krak Yakub.
        weight: 2
        tags: [country]
        values: {christians: 8, muslims: 4, jews: 0, druze: 88}
        opens: [track, building]
        edges: {mountains: 1}
        story: Was born in the high villages, four hundred steps above the nearest road.
      galilee:
        name: The Olive Villages
        description: "Galilee's countryside, worked mostly by Coptic, Syriac and Armenian Christians."
        weight: 4
        tags: [country]
        values: {christians: 76, muslims: 18, jews: 4, druze: 2}
        opens: [craft, music]
        edges: {holy_places: 1}
        story: Was born in a Galilee village with more shrines than ovens.
      acre:
        name: Acre
        description: "The English Duchy's capital: end of the silk road, and the region's arsenal."
        weight: 5
        tags: [town, english]
        values: {christians: 68, muslims: 22, jews: 9, druze: 1}
        opens: [firearms, smithing, sail]
        edges: {cities: 1}
        story: Was born in Acre, to the sound of gun barrels being proved.
      tyre:
        name: Tyre
        description: "A port of the Duchy of Acre, and the seat of the Knights of St Thomas."
        weight: 2
        tags: [town, english]
        values: {christians: 68, muslims: 25, jews: 6, druze: 1}
        opens: [sail, swords]
        edges: {sea: 1}
        story: Was born in Tyre, with the sea on three sides.
      haifa:
        name: Haifa
        description: "The Duchy's southern port, under Mount Carmel."
        weight: 2
        tags: [town, english]
        values: {christians: 62, muslims: 24, jews: 10, druze: 4}
        opens: [sail, navigate]
        edges: {sea: 1}
        story: Was born in Haifa while the grain fleet was unloading.
      homs:
        name: Homs
        description: "An Ismaili emirate since Saladin's realm broke up, and no friend of Damascus."
        weight: 1
        tags: [town, ismaili]
        values: {christians: 12, muslims: 85, jews: 2, druze: 1}
        opens: [ride, poetry]
        edges: {desert: 1}
        story: Was born in Homs, on the wrong side of a long quarrel.
      hamah:
        name: Hamah
        description: "The Ismailis' second city, where the waterwheels groan day and night."
        weight: 1
        tags: [town, ismaili]
        values: {christians: 14, muslims: 84, jews: 2, druze: 0}
        opens: [building, farming]
        edges: {road: 1}
        story: Was born in Hamah, and cannot sleep without the noise of a waterwheel.
      el_kuds:
        name: El Kuds
        description: "Jerusalem, holy to all. Its Kings still claim Galilee."
        weight: 2
        tags: [town]
        values: {christians: 25, muslims: 60, jews: 15, druze: 0}
        opens: [scripture, history]
        edges: {holy_places: 1}
        story: Was born in el Kuds, among other people's pilgrimages.
