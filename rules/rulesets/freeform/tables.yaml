# These suit any setting, so they give a situation and leave its costume to the GM.
tables:
  encounters:
    name: Along the way
    purpose: encounter
    dice: 2d6
    rows:
      2: Something far too strong to fight, which has not noticed you yet.
      3: An old enemy, in trouble, and too proud to say so.
      4: 1d4 + 1 hunters, on the trail of somebody whom you passed an hour ago.
      5: 1d6 + 1 guards, who have orders to stop everyone and no idea why.
      6: A trader, [[names]], with one thing that you need and a high opinion of it.
      7: A traveller going the other way, with news. “[[rumours]]”
      8: The way is blocked, and 2d4 people are arguing about whose fault it is.
      9: 2d4 robbers, new to the work.
      10: A hungry animal, and behind it the reason that it left home.
      11: A camp, abandoned in the middle of a meal. [[treasure]]
      12: A stranger who greets one of you by a name that you have not used in years.
  rumours:
    name: What people are saying
    purpose: rumour
    rows:
      - "Whoever is in charge here has not been seen for a week. (true: a secretary is running things, and rather well)"
      - "The short way is safe again. (false: those who made it unsafe are saying so)"
      - "[[names]] came back rich, and alone. (true: the others are alive, and on their way)"
      - "The water is making people ill. (false: it is the cure that is being sold for it)"
      - "Somebody has been asking about you, and paying for answers. (true: they want to offer you work)"
      - "There is nothing left in the old ruin. (false: the one who says so goes there every night)"
      - "The two great rivals here have been meeting in secret. (true: they are both afraid of the same thing)"
      - "[[names]] is a spy. (false: but is married to one, and does not know)"
      - "Prices will double by the end of the month. (true: the rumour itself will see to that)"
      - "The thing that they buried last year is not there now. (true: it never was)"
  treasure:
    name: Something worth having
    purpose: treasure
    dice: 2d6
    rows:
      2: A thing of legend, which its last owner was glad to lose.
      3: A map with one place marked, and the words “not this one”.
      4: A well-made weapon with somebody's name on it.
      5: Supplies for 1d6 + 1 days.
      6-7: 3d6 coins.
      8: Trade goods worth 2d6 × 10 coins, and awkward to carry.
      9: A key, and a good idea of the door.
      10: A jewel worth 3d6 × 20 coins, or twice that to [[names]].
      11: Proof of something that a powerful person denies.
      12: A hoard of 4d6 × 50 coins. With it is this. [[treasure]]
  weather:
    name: Weather
    purpose: weather
    dice: 2d6
    rows:
      2: A storm that nobody should be out in. (severity 3)
      3: Bitter cold. (severity 2)
      4: Fog, which lifts late. (severity 1)
      5: Steady rain. (severity 1)
      6: Dull and dry. (severity 0)
      7-8: Fair, with a light wind. (severity 0)
      9: A headwind, whichever way you turn. (severity 1)
      10: Heavy heat. (severity 1)
      11: A downpour, and rising water. (severity 2)
      12: The worst that this country has, and no warning. (severity 3)
  names:
    name: Names from nowhere in particular
    purpose: name
    rows: ["[[given_names]] [[family_names]]"]
  given_names:
    name: Given names
    rows: [Ada, Anton, Bel, Bruno, Cass, Dara, Edda, Emil, Farah, Gil, Hana, Ivo, Jun, Kira, Lev, Mara,
           Milo, Nell, Omar, Pia, Rafe, Rosa, Sami, Tess, Ugo, Vera, Wim, Yara, Yuri, Zed]
  family_names:
    name: Family names
    rows: [Ash, Bellamy, Corso, Crane, Dunn, Ferro, Frost, Garrow, Hale, Ives, Kade, Lark, Marsh, Moreno,
           Nash, Okafor, Pike, Quill, Rook, Sato, Stroud, Thorn, Vance, Voss, Ward, Winter, Wolfe, Yun, Zane, Zeller]
