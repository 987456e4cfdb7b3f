# The birthplace weights the faith and the denomination. A player may choose any.
characteristics:
  faith:
    name: Faith
    given: true
    options:
      christian:
        name: Christian
        description: Seven churches, from Armenian to English, which keep the feasts on different days.
        given: true
        weight: birthplace.christians
        keywords: [crusader, relic, latin, catholic, orthodox, coptic, syriac, armenian, protestant]
        then: [denomination]
      muslim:
        name: Muslim
        description: The faith of Damascus and its villages. Most are Sunni.
        given: true
        weight: birthplace.muslims
        keywords: [jihadist, snake, sunni, twelver, ismaili]
        then: [denomination]
      jewish:
        name: Jewish
        description: Old communities and new arrivals, with Safed as their great seat of learning.
        given: true
        weight: birthplace.jews
        keywords: [jew, kabbalist, rabbi]
      druze:
        name: Druze
        description: People of the mountains, who affirm the unity of God and hold truthfulness the first duty.
        given: true
        weight: birthplace.druze

  denomination:
    name: Denomination
    given: true
    options:
      latin:
        name: Latin
        description: The Church of Rome, and of the Frankish lords.
        given: true
        when: faith.christian
        requires: &christian [{test: faith.christian, reason: This is a Christian church.}]
        weight: if(tag.town, 8, 1)
      eastern_catholic:
        name: Eastern Rite Catholic
        description: In communion with Rome, with the liturgy of the East.
        given: true
        when: faith.christian
        requires: *christian
        weight: if(tag.town, 7, 1)
      greek_orthodox:
        name: Greek Orthodox
        description: The church of the ancient patriarchates, and of the icons.
        given: true
        when: faith.christian
        requires: *christian
        weight: 2
      coptic:
        name: Coptic
        description: The church of Saint Mark and the desert fathers.
        given: true
        when: faith.christian
        requires: *christian
        weight: if(tag.town, 1, 6)
      syriac:
        name: Syriac
        description: The church that still prays in Aramaic.
        given: true
        when: faith.christian
        requires: *christian
        weight: if(tag.town, 1, 6)
      armenian:
        name: Armenian Apostolic
        description: The church of the first Christian kingdom, with kin on every trade road.
        given: true
        when: faith.christian
        requires: *christian
        weight: if(tag.town, 1, 6)
      protestant:
        name: Protestant
        description: The reformed church of England, and of the Duchy of Acre alone.
        given: true
        when: faith.christian
        requires: *christian
        weight: if(tag.english, 40, 0)
      sunni:
        name: Sunni
        description: Followers of the Prophet's example, through the four schools of law.
        given: true
        when: faith.muslim
        requires: &muslim [{test: faith.muslim, reason: This is a branch of Islam.}]
        weight: 16
      twelver:
        name: Twelver Shi'ite
        description: Followers of the twelve Imams, who await the last one's return.
        given: true
        when: faith.muslim
        requires: *muslim
        weight: 3
      ismaili:
        name: Ismaili
        description: Followers of the Imams of Ismail's line. Ismailis hold Homs and Hamah.
        given: true
        when: faith.muslim
        requires: *muslim
        weight: if(tag.ismaili, 40, 2)

  sex:
    name: Sex
    options:
      female: {name: Female, keywords: [woman, girl, daughter], story: Was a daughter of the house.}
      male: {name: Male, keywords: [man, boy, son], story: Was a son of the house.}
