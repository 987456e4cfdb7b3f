# A list can draw only on the lists above it.
lifepath:
  words:
    muslim_man: [Yusuf, Ibrahim, Khalid, Hasan, Husayn, Idris, Mahmud, Tariq, Harun, Ismail, Jafar, Mansur, Nasir, Qasim, Ridwan, Sulayman, Yahya, Zayd, Bilal, Hamza]
    muslim_woman: [Zaynab, Fatima, Maryam, Layla, Khadija, Safiyya, Amina, Salma, Ruqayya, Nafisa, Halima, Jamila, Asma, Rabia, Sukayna, Zahra, Lubna, Hind]
    father: [Ahmad, Ali, Dawud, Faraj, Ghalib, Ilyas, Karim, Marwan, Musa, Rashid, Salih, Tahir, Yunus, Zakariya]
    muslim_family: [al-Dimashqi, al-Halabi, al-Hawrani, al-Attar, al-Haddad, al-Warraq, al-Sabbagh, al-Hariri, al-Najjar, al-Ansari, al-Baalbaki, al-Tabarani]
    jewish_man: [Avraham, Moshe, Yosef, Shlomo, Eliyahu, Yitzhak, Hayyim, Menahem, Baruch, Ezra, Natan, Shmuel, Yehuda, Meir, Ovadia, Saadia]
    jewish_woman: [Miriam, Rahel, Ester, Hannah, Devorah, Rivka, Gracia, Reina, Benvenida, Leah, Tamar, Yehudit, Mazal, Dina, Bruria]
    jewish_family: [Toledano, Najara, Galante, Sagis, Benveniste, Ashkenazi, Mizrahi, HaLevi, HaKohen, Abulafia, Curiel, Navarro, Dayan, Harari]
    druze_man: [Amin, Fakhr, Hamad, Jamal, Kamal, Majid, Nasib, Qurqmaz, Salman, Sharaf, Talal, Yunis, Zahir]
    druze_woman: [Nasab, Nazira, Nayifa, Sara, Zumurrud, Afifa, Badia, Hasiba, Khawla, Najla, Wafa, Yusra]
    druze_family: [al-Tanukhi, Abu Shaqra, Alam al-Din, Hamadeh, Talhuq, Abd al-Malik, Nakad, Halabi, Safadi, Khayr, Azzam]
    frankish_man: [Baldwin, Tancred, Amaury, Balian, Guy, Hugh, Joscelin, Raymond, Renaud, Eudes, Gautier, Philippe]
    frankish_woman: [Melisende, Sibylla, Eschiva, Alix, Isabeau, Hodierna, Plaisance, Helvis, Agnes, Constance, Marguerite]
    frankish_family: [de Bures, d'Ibelin, de Milly, Grenier, de Toron, Brisebarre, le Tor, de Saint-Omer, Embriaco, de Belvoir, Falconer]
    english_man: [Thomas, Edmund, Walter, Humphrey, Giles, Ralph, Nicholas, Francis, Miles, Barnaby]
    english_woman: [Joan, Margery, Alice, Cecily, Lettice, Dorothy, Frances, Judith, Bridget, Thomasin]
    english_family: [Hawtrey, Thackwell, Fenner, Garrard, Lovelace, Pargeter, Strangways, Tolliver, Wyndham, Ashby, Carmell]
    eastern_man: [Butrus, Jirjis, Hanna, Mikhail, Antun, Bulus, Afram, Matta, Niqula, Simaan, Tuma, Istifan]
    eastern_woman: [Marta, Barbara, Taqla, Hilana, Shmuni, Warda, Sofia, Irini, Katrin, Mariam, Susan]
    eastern_family: [Khoury, Haddad, Sayegh, Shammas, Saliba, Bishara, Maalouf, Najjar, Sarkis, Zakhour, Tadros]
    armenian_man: [Hagop, Toros, Levon, Vartan, Krikor, Hetum, Mesrop, Sempad, Nerses]
    armenian_woman: [Anahit, Zabel, Shushan, Keran, Arpi, Hripsime, Gayane, Nvart]
    armenian_family: [Sisetsi, Vosgerchian, Terzian, Hovsepian, Lambronatsi, Boyajian, Melikian]

    own_name:
      - {when: faith.muslim and sex.female, words: ["{muslim_woman} bint {father}", "{muslim_woman} {muslim_family}"]}
      - {when: faith.muslim and not sex.female, words: ["{muslim_man} ibn {father}", "{muslim_man} {muslim_family}"]}
      - {when: faith.jewish and sex.female, words: ["{jewish_woman} {jewish_family}"]}
      - {when: faith.jewish and not sex.female, words: ["{jewish_man} {jewish_family}"]}
      - {when: faith.druze and sex.female, words: ["{druze_woman} {druze_family}"]}
      - {when: faith.druze and not sex.female, words: ["{druze_man} {druze_family}"]}
      - {when: denomination.latin and sex.female, words: ["{frankish_woman} {frankish_family}"]}
      - {when: denomination.latin and not sex.female, words: ["{frankish_man} {frankish_family}"]}
      - {when: denomination.protestant and sex.female, words: ["{english_woman} {english_family}"]}
      - {when: denomination.protestant and not sex.female, words: ["{english_man} {english_family}"]}
      - {when: denomination.armenian and sex.female, words: ["{armenian_woman} {armenian_family}"]}
      - {when: denomination.armenian and not sex.female, words: ["{armenian_man} {armenian_family}"]}
      - when: faith.christian and sex.female and not (denomination.latin or denomination.protestant or denomination.armenian)
        words: ["{eastern_woman} {eastern_family}"]
      - when: faith.christian and not (sex.female or denomination.latin or denomination.protestant or denomination.armenian)
        words: ["{eastern_man} {eastern_family}"]

    # Somebody of the character's own faith.
    teacher:
      - {when: faith.muslim, words: ["{muslim_man} {muslim_family}", "{muslim_woman} bint {father}"]}
      - {when: faith.jewish, words: ["{jewish_man} {jewish_family}", "{jewish_woman} {jewish_family}"]}
      - {when: faith.druze, words: ["{druze_man} {druze_family}", "{druze_woman} {druze_family}"]}
      - {when: faith.christian, words: ["{frankish_man} {frankish_family}", "{eastern_woman} {eastern_family}", "{armenian_man} {armenian_family}"]}

    match:
      - {when: faith.muslim and sex.female, words: ["{muslim_man} ibn {father}"]}
      - {when: faith.muslim and not sex.female, words: ["{muslim_woman} bint {father}"]}
      - {when: faith.jewish and sex.female, words: ["{jewish_man} {jewish_family}"]}
      - {when: faith.jewish and not sex.female, words: ["{jewish_woman} {jewish_family}"]}
      - {when: faith.druze and sex.female, words: ["{druze_man} {druze_family}"]}
      - {when: faith.druze and not sex.female, words: ["{druze_woman} {druze_family}"]}
      - {when: faith.christian and sex.female, words: ["{eastern_man} {eastern_family}", "{frankish_man} {frankish_family}"]}
      - {when: faith.christian and not sex.female, words: ["{eastern_woman} {eastern_family}", "{frankish_woman} {frankish_family}"]}

    # Anybody at all: friends and enemies come from every faith alike.
    person:
      - "{muslim_man} {muslim_family}"
      - "{muslim_man} ibn {father}"
      - "{muslim_woman} bint {father}"
      - "{jewish_man} {jewish_family}"
      - "{jewish_woman} {jewish_family}"
      - "{druze_woman} {druze_family}"
      - "{frankish_man} {frankish_family}"
      - "{frankish_woman} {frankish_family}"
      - "{english_man} {english_family}"
      - "{eastern_woman} {eastern_family}"
      - "{armenian_man} {armenian_family}"
    djinn: [Zafir of the Noon Wind, Umm Ramad, Barqan the Younger, Sahab, Nar al-Layl, Old Cinder, Shararah, The Tenant of the Well, Dukhana]
    town: [Damascus, Tiberias, Safed, Toron, Gadara, Hattin, Dara, Acre, Tyre, Haifa, Krak Yakub]
    cargo: [raw silk, pepper, indigo, rosewater, saltpetre, coffee, olive soap, Cyprus sugar]
