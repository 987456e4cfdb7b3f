# Outremer in 1560. The page "Running Outremer" says which parts are given and which are ours.
# `at` is latitude and longitude, for distances, and `pin` is a spot on the schematic map.
entries:
  Outremer:
    kind: realm
    tags: [start here]
    body: |
      The year is **1560**, and the crusaders never went home. Their descendants, and the heirs of
      those who fought them, rule a patchwork of small states between the sea and the desert.
      [[Christians]], [[Muslims]], [[Jews]] and [[Druze]] share its roads and markets, and [[The Djinn]]
      live among them all.

      Three states matter most to a traveller. The [[Emirate of Damascus]] is the great power inland.
      The [[Principality of Galilee]] is its Christian vassal. The [[Duchy of Acre]] is English,
      Protestant and very rich. To the south the [[Kingdom of Jerusalem]] wants Galilee back, and to
      the north the [[Emirate of Homs]] wishes Damascus no good.

      Find your way on [[The roads of Outremer]].

  Emirate of Damascus:
    kind: realm
    within: Outremer
    population: 520000
    faiths: Muslims 80, Christians 14, Jews 4, Druze 2
    exports: swords, steel, brocade, dried apricots
    imports: guns, timber, olive oil
    body: |
      This was the home of [[Saladin]], and it has not forgotten being the centre of an empire.
      [[Saladin's Realm]] ran from Aleppo to Aqaba. It broke into city states when he was
      assassinated, and the Ismailis took [[Homs]] and [[Hamah]].

      What is left is one enormous city, [[Damascus]], and a countryside of small villages such as
      those of [[The Ghouta]]. The [[Principality of Galilee]] has been its vassal since 1425. It is
      friendly with the [[Duchy of Acre]], whose harbours carry its trade. It is hostile to the Emirs
      of Homs, and to the Emirs of [[El Kuds]], who are the Kings of Jerusalem.
  Damascus:
    kind: town
    within: Emirate of Damascus
    tags: [city]
    population: 180000
    faiths: Muslims 76, Christians 12, Jews 10, Druze 2
    exports: swords, brocade, rosewater
    imports: raw silk, spices, iron
    at: [33.51, 36.29]
    pin: [1230, 310]
    body: |
      Damascus is huge and rich. More people live inside it than in all the
      [[Principality of Galilee]]. It stands on the Nahr Barada, a river that waters every garden in
      the city and then gives out in marshes in the desert.

      Its swordsmiths are the best there are, and its wealth comes in by caravan, to go out again
      through [[Acre]]. Most of its people are [[Muslims]]. Even so it has about as many
      [[Christians]] as [[Tiberias]] does, and many [[Jews]].
    secrets:
      - The ore that makes Damascus steel has stopped coming from India. The guild has two years' stock, and has told nobody.
  The Ghouta:
    kind: town
    within: Emirate of Damascus
    tags: [villages]
    population: 60000
    faiths: Muslims 82, Christians 14, Druze 3, Jews 1
    exports: dried apricots, walnuts
    at: [33.48, 36.47]
    pin: [1390, 440]
    body: |
      The orchard country around [[Damascus]] is all small villages, like the rest of the Emirate.
      Each has its hours of water from the Barada, and a long memory for who has stolen any. Beyond
      the last of them the river ends in desert marshes, where nobody camps twice.
  Dara:
    kind: town
    within: Emirate of Damascus
    population: 6000
    faiths: Christians 50, Muslims 47, Jews 2, Druze 1
    exports: wheat, horses
    at: [32.62, 36.1]
    pin: [1150, 850]
    body: |
      Dara lies on the Damascus side of the border, and half of it is Christian. Its bell ringer and
      its muezzin settled their timetable generations ago. It is the last good bed for caravans
      going south, and the first place to hear of trouble from the [[Kingdom of Jerusalem]].

  Principality of Galilee:
    kind: realm
    within: Outremer
    population: 150000
    faiths: Christians 56, Jews 20, Muslims 18, Druze 6
    exports: olive oil, woollen cloth, books, wine
    imports: swords, guns, wheat
    body: |
      Galilee is a mostly Christian land that reaches from [[St Mamas]] in the north to [[Gadara]] in
      the south. Its prince does homage to a Muslim emir, and has found it a good bargain.

      In 1425 [[Prince Tancred]] called the new King of Jerusalem a parricide, and broke fealty. The
      [[Emirate of Damascus]] helped him to win the [[Battle near Belvoir]], and he became its vassal.
      The [[Kingdom of Jerusalem]] still claims the whole Principality, and the border between them
      shifts from one year to the next.
  Tiberias:
    kind: town
    within: Principality of Galilee
    tags: [city]
    population: 36000
    faiths: Christians 60, Jews 27, Muslims 12, Druze 1
    exports: salt fish, wine
    imports: wheat, guns
    at: [32.79, 35.53]
    pin: [722, 745]
    body: |
      Tiberias is a true city, built of black stone between the lake and the hot springs. The court
      of Galilee sits here. Most of its people are [[Christians]], and it has many [[Jews]]. Invalids
      come for the baths, which makes them a good place to meet someone by accident.
  Safed:
    kind: town
    within: Principality of Galilee
    population: 14000
    faiths: Jews 94, Christians 3, Muslims 2, Druze 1
    exports: woollen cloth, books
    imports: wool, paper
    at: [32.96, 35.5]
    pin: [650, 560]
    body: |
      Safed is a wealthy hill town on a crossroads, where the way from [[Damascus]] to [[Acre]] meets
      the way from [[Tyre]] to [[Tiberias]]. Almost everyone in it is Jewish.

      It is the world's centre of rabbinic learning and of Kabbalah. Questions of law are sent here
      from Poland and Yemen, and students follow them. Few are ever taught the making of a ward or
      a golem, and none before they have stopped asking.
  Toron:
    kind: town
    within: Principality of Galilee
    population: 5000
    faiths: Jews 70, Christians 18, Muslims 10, Druze 2
    exports: dressed stone, figs
    at: [33.19, 35.41]
    pin: [600, 375]
    body: |
      A mainly Jewish town, under a castle on the road to [[Tyre]]. Its masons keep the walls of half
      of Galilee in repair, and know where each is weakest.
  Gadara:
    kind: town
    within: Principality of Galilee
    population: 4000
    faiths: Muslims 76, Christians 20, Jews 3, Druze 1
    exports: millstones, honey
    at: [32.65, 35.68]
    pin: [875, 865]
    body: |
      The southern end of Galilee is a mostly Muslim town, built into the ruins of a Roman one. In a
      bad year the border with the [[Kingdom of Jerusalem]] can be seen from its theatre, and two
      sets of tax collectors call.
  Hattin:
    kind: town
    within: Principality of Galilee
    population: 3000
    faiths: Muslims 74, Christians 20, Jews 4, Druze 2
    exports: wheat, lentils
    at: [32.8, 35.45]
    pin: [590, 690]
    body: |
      A mostly Muslim town of springs and wheat, below a hill with two horns. Nothing much has ever
      happened here, though oracles who pass through tend to look puzzled.
  Krak Yakub:
    kind: town
    within: Principality of Galilee
    population: 3500
    faiths: Muslims 64, Druze 20, Christians 14, Jews 2
    at: [33.0, 35.63]
    pin: [815, 545]
    body: |
      This mostly Muslim fortress town holds the ford of the Jordan, so every caravan from
      [[Damascus]] is counted here. [[Druze]] live in the mountains near it.
  St Mamas:
    kind: town
    within: Principality of Galilee
    population: 3000
    faiths: Christians 62, Druze 28, Muslims 8, Jews 2
    exports: snow, timber
    at: [33.35, 35.62]
    pin: [735, 235]
    body: |
      The northern end of Galilee, named for a shepherd saint who rode a lion. [[Druze]] live in the
      mountains near it, and come down on market days.
  The High Villages:
    kind: town
    within: Principality of Galilee
    tags: [villages]
    population: 6000
    faiths: Druze 88, Christians 8, Muslims 4
    exports: raw silk, cherries
    at: [33.17, 35.76]
    pin: [870, 390]
    body: |
      The terraces of the [[Druze]] climb the mountains near [[St Mamas]] and [[Krak Yakub]]. A guest
      is safe here against any pursuer, and an army is not safe at all.
  The Olive Villages:
    kind: town
    within: Principality of Galilee
    tags: [villages]
    population: 75000
    faiths: Christians 76, Muslims 18, Jews 4, Druze 2
    exports: olive oil, wine
    at: [32.74, 35.33]
    pin: [540, 820]
    body: |
      Half of Galilee lives in villages among olives and vines. The country's [[Christians]] are
      mostly Coptic, Syriac or Armenian, and think the Latins of the towns rather new.

  Duchy of Acre:
    kind: realm
    within: Outremer
    population: 190000
    faiths: Christians 67, Muslims 23, Jews 8, Druze 2
    exports: guns, armour, steel, silk
    imports: food from Edessa, food from Cyprus, food from Armenia
    body: |
      The Duchy is a strip of coast from [[Tyre]] to Mount Carmel, and a fief of [[England]]. It is
      the only Protestant land in [[Outremer]].

      About 380 years ago [[Richard I]], who was then Prince of [[Edessa]], took it from the
      [[Old Kingdom of Jerusalem]] while on his way to rescue [[Baldwin the Leper King]] at Caesarea.
      Once he was king he passed it to his youngest son, [[Baldwin of Acre]].

      Its ports are [[Acre]], [[Tyre]] and [[Haifa]]. The silk road ends here, and it is the port of
      [[Damascus]], so the Duchy is richer than England itself. It is also the region's arsenal:
      first came steelworkers from Damascus, and now there are gunsmiths too. All its neighbours
      envy it. It cannot feed itself, and imports food from Edessa, [[Cyprus]] and [[Armenia]].
    question:
      title: Rich, small and hungry
      question: Every neighbour envies the Duchy, and one lost grain fleet would starve it. Why has nobody tried?
  Acre:
    kind: town
    within: Duchy of Acre
    tags: [city, port]
    population: 85000
    faiths: Christians 68, Muslims 22, Jews 9, Druze 1
    exports: guns, armour, silk, spices
    imports: grain, iron, charcoal
    at: [32.93, 35.07]
    pin: [345, 570]
    body: |
      The chief port of the [[Duchy of Acre]] is where the silk road reaches the sea. Its forges were
      founded by steelworkers from [[Damascus]], and the noise from the gunsmiths' proving ground
      goes on all day. Its English is full of Arabic, and London can hardly follow it.
    secrets:
      - The granaries are half empty. The Duke's victualler sold the reserve, and means to replace it before anyone counts.
  Tyre:
    kind: town
    within: Duchy of Acre
    tags: [port]
    population: 22000
    faiths: Christians 68, Muslims 25, Jews 6, Druze 1
    exports: glass, sugar
    imports: grain
    at: [33.27, 35.2]
    pin: [415, 300]
    body: |
      The northern port of the [[Duchy of Acre]] has the sea on three sides and an older city under
      its harbour. The [[Knights of St Thomas]] are based here.
  Haifa:
    kind: town
    within: Duchy of Acre
    tags: [port]
    population: 9000
    faiths: Christians 62, Muslims 24, Jews 10, Druze 4
    exports: rope, ships
    imports: grain, timber
    at: [32.82, 34.99]
    pin: [275, 690]
    body: |
      The southern port of the [[Duchy of Acre]] lies under Mount Carmel, where the Duchy ends. The
      grain fleets unload here, and the whole town watches the weather off [[Cyprus]].

  Kingdom of Jerusalem:
    kind: realm
    within: Outremer
    population: 260000
    faiths: Muslims 66, Christians 22, Jews 11, Druze 1
    exports: soap, salt, pilgrims' keepsakes
    imports: guns, wheat
    body: |
      The Emirs of [[El Kuds]] are also the Kings of Jerusalem, a title once held by the brother of
      [[Saladin]]. They and the [[Emirate of Damascus]] are enemies. They have never accepted the loss
      of the [[Principality of Galilee]] in 1425, and test its border most summers.
  El Kuds:
    kind: town
    within: Kingdom of Jerusalem
    tags: [city]
    population: 40000
    faiths: Muslims 60, Christians 25, Jews 15
    at: [31.78, 35.23]
    pin: [520, 1125]
    body: |
      Jerusalem is holy to [[Jews]], [[Christians]] and [[Muslims]] alike. Whoever its kings are
      fighting, the gates are open to pilgrims, and a pilgrim's staff is the best passport there is.
  Emirate of Homs:
    kind: realm
    within: Outremer
    population: 140000
    faiths: Muslims 85, Christians 12, Jews 2, Druze 1
    exports: horses, cotton, astrolabes
    body: |
      The Ismailis took [[Homs]] and [[Hamah]] when [[Saladin's Realm]] broke up. The Emirs of Homs
      and the [[Emirate of Damascus]] are hostile to this day, and each taxes the other's caravans
      as hard as it dares.
  Homs:
    kind: town
    within: Emirate of Homs
    population: 30000
    faiths: Muslims 85, Christians 12, Jews 2, Druze 1
    at: [34.73, 36.72]
    pin: [1265, 105]
    body: |
      A walled city on the Orontes, taken by the Ismailis after the death of [[Saladin]]. Its
      observatory and its library admit anyone, even from [[Damascus]].
  Hamah:
    kind: town
    within: Emirate of Homs
    population: 24000
    faiths: Muslims 84, Christians 14, Jews 2
    at: [35.13, 36.75]
    pin: [1440, 85]
    body: |
      The Ismailis took it together with [[Homs]]. Its great waterwheels groan day and night, and
      its people cannot sleep anywhere else.

  England:
    kind: realm
    tags: [abroad]
    body: |
      The [[Duchy of Acre]] has been an English fief since the time of [[Richard I]], and is now
      richer than the kingdom that it serves. [[Queen Elizabeth]] reigns, two months away by sea.
  Edessa:
    kind: realm
    tags: [abroad]
    exports: wheat, sheep
    body: "[[Richard I]] was its Prince before he was king. Today it sells food to the [[Duchy of Acre]]."
  Cyprus:
    kind: realm
    tags: [abroad]
    exports: grain, sugar, wine
    body: The island is two days' sail from [[Haifa]], and sells food to the [[Duchy of Acre]].
  Armenia:
    kind: realm
    tags: [abroad]
    exports: grain, cattle
    body: It sells food to the [[Duchy of Acre]], and its merchants have cousins in every port.
  Saladin's Realm:
    kind: realm
    tags: [history]
    body: |
      [[Saladin]] ruled from Aleppo to Aqaba, with [[Damascus]] as his home and his brother as King of
      Jerusalem. When he was assassinated it broke into city states, and the Ismailis took [[Homs]]
      and [[Hamah]].
  Old Kingdom of Jerusalem:
    kind: realm
    tags: [history]
    body: |
      The crusaders' kingdom, ruled in its day by [[Baldwin the Leper King]]. The coast that is now
      the [[Duchy of Acre]] was taken from it. The present [[Kingdom of Jerusalem]] has its name.

  Christians:
    kind: faith
    body: |
      Seven churches confess Christ in [[Outremer]]. In and around the [[Principality of Galilee]]:

      - Christians of the towns are **Latin** or **Eastern Rite Catholic**.
      - Those of the countryside are **Coptic**, **Syriac** or **Armenian Apostolic**.
      - Some are **Greek Orthodox**.

      The [[Duchy of Acre]] is the only **Protestant** land. The churches keep the feasts on
      different days, and a good neighbour brings a dish to all of them.
  Muslims:
    kind: faith
    body: |
      Most Muslims here are **Sunni**, with pockets of **Twelver Shi'ites** and of **Ismailis**, who
      also hold [[Homs]] and [[Hamah]]. All pray towards Mecca, fast in Ramadan and give alms. Their
      endowments keep up many of the fountains, hospitals and hostels that every traveller uses.
  Jews:
    kind: faith
    body: |
      Some Jewish families have never left Galilee, and others have come from all over the world to
      be near the schools of [[Safed]]. Safed is almost all Jewish and [[Toron]] mainly so, and there
      are many Jews in [[Tiberias]] and [[Damascus]]. From Friday dusk to Saturday night those
      quarters rest, and business waits.
  Druze:
    kind: faith
    body: |
      The Druze live in the mountains near [[St Mamas]] and [[Krak Yakub]], in [[The High Villages]].
      They affirm the unity of God, seek no converts, and keep their scriptures for the initiated.
      Truthfulness is their first duty, and looking after one another the second.

  The Djinn:
    kind: creature
    tags: [start here]
    body: |
      The Djinn are made of smokeless fire. They have **free will**, which angels do not, so a Djinn
      may be of any faith, and as good or bad as anyone else. They can take human shape, and have
      children with humans. Such a half-Djinn has one gift: flight, change of shape, or control of
      fire or of the winds.

      ## Their ranks

      Four ranks are sapient. From the least to the greatest:

      | Rank | What travellers say |
      |---|---|
      | Ghul | It keeps to ruins, and calls in a friend's voice |
      | Djinn | It has a family and a trade, and may be your neighbour |
      | Marid | A lord of seas and storms, who can be flattered but not hurried |
      | Ifrit | A prince of fire, who remembers everyone |

      Below these are two animal ranks, the lesser and the greater, which alchemists bind into
      their constructs.

      ## Shaitan

      A Shaitan is a Djinn who refuses God. It is a choice and not a rank. Iblis leads them.

      ## Summoning and binding

      All Djinn can be summoned and bound, as Solomon did. Sorcerers make a profession of it. The
      Djinn resists, and a bound one serves exactly as long as it must.

  Knights of St Thomas:
    kind: note
    tags: [order]
    body: |
      This English order was founded in the Third Crusade and dissolved under [[Henry VIII]].
      [[Queen Mary]] refounded it in 1555, at the request of the Duke of Acre.

      It is now Protestant and sworn to [[Queen Elizabeth]], and some of the knights left over that.
      It is based in [[Tyre]], and the [[Duchy of Acre]] alone pays for it.
    secrets:
      - The knights who left took the order's old treasury with them. Those who stayed have been pretending to have it.
  English Hospitallers:
    kind: note
    tags: [order]
    body: |
      They were refounded in [[England]] in 1559, and are not yet in [[Outremer]]. The
      [[Knights of St Thomas]] are in no hurry to welcome them.

  Saladin:
    kind: person
    tags: [history]
    body: |
      From his home in [[Damascus]] he ruled from Aleppo to Aqaba, and made his brother King of
      Jerusalem. He was assassinated, and [[Saladin's Realm]] did not outlive him. Every faction has
      its own theory about who paid.
    secrets:
      - A Marid saw the murder, and was sealed in a jar for it. The jar lies behind the Brass Gate.
  Prince Tancred:
    kind: person
    tags: [history]
    body: |
      In 1425 this Prince of Galilee called the new King of Jerusalem a parricide, and broke fealty.
      With help from the [[Emirate of Damascus]] he won the [[Battle near Belvoir]], and became the
      Emir's vassal.
    secrets:
      - Tancred had proof, in the old king's own hand. It is buried with him in Tiberias.
  Richard I:
    kind: person
    tags: [history]
    body: |
      As Prince of [[Edessa]] he marched to rescue [[Baldwin the Leper King]] at Caesarea, and on the
      way took the coast that became the [[Duchy of Acre]]. As King of [[England]] he passed it to his
      youngest son, [[Baldwin of Acre]].
  Baldwin the Leper King:
    kind: person
    tags: [history]
    body: He ruled the [[Old Kingdom of Jerusalem]]. Being rescued at Caesarea by [[Richard I]] cost him his best ports.
  Baldwin of Acre:
    kind: person
    tags: [history]
    body: The youngest son of [[Richard I]] received the [[Duchy of Acre]] from his father. His brothers thought it the small share.
  Henry VIII:
    kind: person
    tags: [history]
    body: King of [[England]]. The [[Knights of St Thomas]] were dissolved under him.
  Queen Mary:
    kind: person
    tags: [history]
    body: Queen of [[England]]. She refounded the [[Knights of St Thomas]] in 1555, because the Duke of Acre asked her to.
  Queen Elizabeth:
    kind: person
    body: Queen of [[England]], and so liege of the [[Duchy of Acre]]. The [[Knights of St Thomas]] are sworn to her.
  Emir Nasir ibn Yunus:
    kind: person
    within: Emirate of Damascus
    body: The Emir of [[Damascus]] is patient, scholarly and sixty. He would rather buy a war off than win it, and employs discreet people of every faith.
  Princess Eschiva:
    kind: person
    within: Principality of Galilee
    body: The heir of [[Prince Tancred]] is twenty-four, and has ruled from [[Tiberias]] for two years. She rides the southern border herself, and is short of everything but nerve.
    secrets:
      - The King of Jerusalem has offered her peace and his son. She has not said no, and has not told Damascus.
  Duke Edmund:
    kind: person
    within: Duchy of Acre
    body: The Duke of [[Acre]] has never seen [[England]]. He sells guns to both sides of most quarrels, and reads the grain prices before his prayers.
  King Dawud:
    kind: person
    within: Kingdom of Jerusalem
    body: The Emir of [[El Kuds]] is a just ruler and a generous host. He sincerely believes that Galilee was stolen with a slander, and means to clear his family's name.

  The Brass Gate:
    kind: note
    hidden: true
    tags: [hook]
    pin: [1270, 640]
    body: |
      In the lava fields south of [[Damascus]] stands a door with no wall. Behind it is a town of
      [[The Djinn]], with a mosque, a church, a synagogue and a very strict customs house. Its judge
      wants human witnesses for a case that has been adjourned since the death of [[Saladin]].
  The Lost Brethren:
    kind: note
    hidden: true
    tags: [hook, order]
    body: |
      Nineteen [[Knights of St Thomas]] would not swear to [[Queen Elizabeth]]. They are living as
      shepherds above [[St Mamas]], with the order's treasury under a sheepfold. Half want only to
      keep their vows. The rest have been taking money from [[King Dawud]].
  Running Outremer:
    kind: note
    hidden: true
    tags: [start here, hook]
    body: |
      ## Three ways to begin

      1. **The forty guns.** [[Princess Eschiva]] has paid for forty matchlocks, which left [[Acre]]
         and never reached [[Tiberias]]. The tracks lead north, to [[The Lost Brethren]].
      2. **The late fleet.** The grain ships from [[Cyprus]] are nine days overdue at [[Haifa]], in
         perfect weather. Someone has bound a Marid to hold the wind, and is buying up bread.
      3. **A summons.** Each character is handed a writ that is warm to the touch. They are to
         appear at [[The Brass Gate]] in 1d6+6 days.

      The secrets on the pages of [[Damascus]], [[Acre]], [[Saladin]] and [[Prince Tancred]] lead on from these.

      ## What is given, and what is ours

      The states, their history and alliances, which faiths live where, the two orders and the
      nature of [[The Djinn]] follow public descriptions of *Outremer* by clash bowley (Flying Mice).

      All figures, most goods, the four living rulers of Outremer, local colour, secrets and hooks
      are Muster's own. So are the map, the order of the Djinn's ranks, and every date but 1425,
      1555, 1559, 1560 and about 1180. Change whatever you like.

events:
  Rescue at Caesarea:
    start: c. 1180
    pin: [205, 950]
    about: [Richard I, Baldwin the Leper King, Duchy of Acre, Old Kingdom of Jerusalem]
    body: On his way to rescue [[Baldwin the Leper King]], Richard, Prince of [[Edessa]], takes the coast from [[Tyre]] to Carmel as an English fief.
  The Knights of St Thomas are founded:
    start: c. 1190
    about: [Knights of St Thomas]
    body: The order begins in the Third Crusade.
  Saladin is assassinated:
    start: c. 1195
    about: [Saladin, Saladin's Realm, Emirate of Damascus, Emirate of Homs]
    body: His realm breaks into city states, and the Ismailis take [[Homs]] and [[Hamah]].
  Acre passes to Baldwin:
    start: c. 1200
    about: [Richard I, Baldwin of Acre, Duchy of Acre]
    body: "[[Richard I]] gives the Duchy to his youngest son."
  Tancred breaks fealty:
    start: "1425"
    about: [Prince Tancred, Principality of Galilee, Kingdom of Jerusalem]
    body: The Prince of Galilee calls the new King of Jerusalem a parricide.
  Battle near Belvoir:
    start: "1425"
    pin: [690, 925]
    about: [Prince Tancred, Principality of Galilee, Emirate of Damascus, Kingdom of Jerusalem]
    body: With help from [[Damascus]], [[Prince Tancred]] defeats the King of Jerusalem. He becomes the Emir's vassal.
  The Knights of St Thomas are dissolved:
    start: c. 1538
    about: [Knights of St Thomas, Henry VIII]
    body: The order is suppressed under [[Henry VIII]].
  The Knights of St Thomas are refounded:
    start: "1555"
    about: [Knights of St Thomas, Queen Mary, Duchy of Acre]
    body: "[[Queen Mary]] restores the order at the Duke's request."
  The Knights swear to Elizabeth:
    start: c. 1558
    about: [Knights of St Thomas, Queen Elizabeth]
    body: The order is now Protestant. Some knights leave.
  The English Hospitallers are refounded:
    start: "1559"
    about: [English Hospitallers]
    body: They have yet to come to [[Outremer]].
  The roads open:
    start: 1 April 1560
    about: [Outremer]
    body: The rains are over, the caravans are loading, and play begins.
  Jerusalem marches on Gadara:
    start: September 1560
    hidden: true
    about: [Gadara, King Dawud]
    body: Unless someone gives [[King Dawud]] a reason not to, he moves as soon as the harvest is in.

# Source, kind and target, then any of `start`, `end`, `note` and `secret`.
relations:
  - [Principality of Galilee, vassal_of, Kingdom of Jerusalem, {end: "1425", note: Prince Tancred broke fealty.}]
  - [Principality of Galilee, vassal_of, Emirate of Damascus, {start: "1425", note: The price of help at Belvoir.}]
  - [Kingdom of Jerusalem, claims, Principality of Galilee, {start: "1425", note: The border shifts.}]
  - [Emirate of Damascus, friendly_with, Duchy of Acre]
  - [Emirate of Damascus, trades_with, Duchy of Acre, {note: Acre is the port of Damascus.}]
  - [Emirate of Damascus, hostile_to, Emirate of Homs]
  - [Emirate of Damascus, hostile_to, Kingdom of Jerusalem]
  - [Duchy of Acre, vassal_of, England, {start: 1180~, note: An English fief.}]
  - [Duchy of Acre, trades_with, Edessa, {note: Acre buys food.}]
  - [Duchy of Acre, trades_with, Cyprus, {note: Acre buys food.}]
  - [Duchy of Acre, trades_with, Armenia, {note: Acre buys food.}]
  - [Knights of St Thomas, based_in, Tyre, {start: "1555"}]
  - [Knights of St Thomas, serves, Queen Elizabeth, {start: 1558~, note: Some left rather than swear.}]
  - [Duchy of Acre, funds, Knights of St Thomas, {start: "1555", note: Nobody else contributes.}]
  - [English Hospitallers, based_in, England, {start: "1559", note: Not yet in Outremer.}]
  - [Saladin, rules, Saladin's Realm, {end: 1195~}]
  - [Baldwin the Leper King, rules, Old Kingdom of Jerusalem, {end: 1185~}]
  - [Richard I, rules, Edessa, {end: 1189~, note: As its Prince.}]
  - [Richard I, kin_of, Baldwin of Acre, {note: Father and youngest son.}]
  - [Baldwin of Acre, rules, Duchy of Acre, {start: 1200~, end: 1240~}]
  - [Prince Tancred, rules, Principality of Galilee, {start: 1415~, end: 1445~}]
  - [Queen Elizabeth, rules, England, {start: "1558"}]
  - [Emir Nasir ibn Yunus, rules, Emirate of Damascus, {start: "1537"}]
  - [Princess Eschiva, rules, Principality of Galilee, {start: "1558"}]
  - [Duke Edmund, rules, Duchy of Acre, {start: "1549"}]
  - [King Dawud, rules, Kingdom of Jerusalem, {start: "1551"}]
  - [King Dawud, funds, The Lost Brethren, {start: "1559", secret: true}]
  - [The Lost Brethren, based_in, St Mamas, {start: "1559", secret: true}]
  - [Emirate of Homs, allied_with, Kingdom of Jerusalem, {start: "1559", secret: true, note: "When one attacks Galilee, the other will close the north road."}]

map:
  title: The roads of Outremer
  body: A sketch for travellers, and not to scale. [[Homs]], [[Hamah]] and [[El Kuds]] are much farther off than they look.
