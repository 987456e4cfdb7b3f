# Each term pays 2d6 times `pay`. Tags open life events, and `magic` opens spells.
lifepath:
  tables:
    occupation:
      ploughhand:
        name: Ploughhand
        description: Three days for the lord, three for yourself and one for the gods.
        story: Walked behind the same two oxen, up the field and down.
        tags: [land]
        weight: 4 + 4 * social_class.serf + 40 * took.parent.ploughhand
        values: {pay: 5, years: 0}
        skills: {farming: 2, beasts: 1, weather: 1, club: 1}
        specialties: {farming: Ploughing}
        gear: {flail: 'max(0, 1 - gear.flail)'}
        opens: [farming, beasts, weather, club, forage, woodcraft, brawl]
      shepherd:
        name: Shepherd
        description: Long silences, and then wolves.
        story: Went up to the summer pastures with two hundred ewes.
        tags: [land, wild]
        weight: 4 + 4 * social_class.serf + 40 * took.parent.shepherd
        values: {pay: 5, years: 0}
        skills: {beasts: 2, weather: 1, sling: 1}
        specialties: {beasts: Sheep}
        gear: {sling: 'max(0, 1 - gear.sling)'}
        opens: [beasts, weather, sling, track, climb, music, textiles, hillspeech, dodge]
      woodcutter:
        name: Woodcutter
        description: Timber, charcoal and no one looking over your shoulder.
        story: Took an axe into the woods, and came out on feast days.
        tags: [land, wild]
        weight: 4 + 4 * social_class.serf + 40 * took.parent.woodcutter
        values: {pay: 6, years: 0}
        skills: {woodcraft: 2, axe: 1, forage: 1}
        specialties: {woodcraft: Felling}
        gear: {hand_axe: 'max(0, 1 - gear.hand_axe)'}
        opens: [woodcraft, axe, forage, climb, weather, track, dodge]
      servant:
        name: Servant
        description: Up first, abed last, and told everything by accident.
        story: Carried dishes at the hall of {noble}.
        tags: [court]
        weight: 4 + 4 * social_class.serf + 40 * took.parent.servant
        values: {pay: 6, years: 0}
        skills: {cookery: 2, intrigue: 1, stealth: 1, dagger: 1}
        specialties: {cookery: Feasts}
        gear: {knife: 'max(0, 1 - gear.knife)'}
        opens: [cookery, intrigue, stealth, dagger, textiles, brewing, haggle]
      miner:
        name: Miner
        description: Lead, tin and bad air.
        story: Went down the lead workings with a candle stuck in clay.
        tags: [land]
        weight: 4 + 4 * social_class.serf + 40 * took.parent.miner
        values: {pay: 9, years: 0}
        skills: {mining: 2, climb: 1, axe: 1}
        specialties: {mining: Ore}
        gear: {pick: 'max(0, 1 - gear.pick)'}
        opens: [mining, climb, axe, masonry, smithing, goblin_cant]
      fisher:
        name: Fisher
        description: Cold hands and a share of the catch.
        story: Took a sixth share in a leaking boat.
        tags: [water]
        weight: 4 + 4 * social_class.free + 40 * took.parent.fisher
        values: {pay: 7, years: 0}
        skills: {seamanship: 2, swim: 1, weather: 1, spear: 1}
        specialties: {seamanship: Fishing boats}
        gear: {spear: 'max(0, 1 - gear.spear)'}
        opens: [seamanship, swim, weather, spear, textiles, haggle]
      hunter:
        name: Hunter
        description: Meat for the hall, with or without leave.
        story: Learned every deer path within a day of {place}.
        tags: [wild]
        weight: 4 + 4 * social_class.free + 40 * took.parent.hunter
        values: {pay: 8, years: 0}
        skills: {track: 2, bow: 1, stealth: 1}
        specialties: {track: Deer}
        gear: {short_bow: 'max(0, 1 - gear.short_bow)'}
        opens: [track, bow, stealth, forage, hidework, beasts, dodge]
      carter:
        name: Carter
        description: Every rut between here and the sea.
        story: Hauled wool one way and salt the other.
        tags: [road]
        weight: 4 + 4 * social_class.free + 40 * took.parent.carter
        values: {pay: 9, years: 0}
        skills: {beasts: 2, haggle: 1, club: 1}
        specialties: {beasts: Horses}
        gear: {cudgel: 'max(0, 1 - gear.cudgel)'}
        opens: [beasts, haggle, club, ride, weather, woodcraft, hillspeech]
      pedlar:
        name: Pedlar
        description: Needles, ribbons and news.
        story: Shouldered a pack and learned which farms kept dogs.
        tags: [road]
        weight: 4 + 4 * social_class.free + 40 * took.parent.pedlar
        values: {pay: 10, years: 0}
        skills: {haggle: 2, intrigue: 1, spear: 1}
        specialties: {haggle: Trinkets}
        gear: {staff: 'max(0, 1 - gear.staff)'}
        opens: [haggle, intrigue, spear, oratory, goblin_cant, hillspeech, weather]
      sailor:
        name: Sailor
        description: Foreign ports, seen from the hold.
        story: Shipped out of Tarnmouth on a wine cog.
        tags: [water]
        weight: 4 + 4 * social_class.free + 40 * took.parent.sailor
        values: {pay: 10, years: 0}
        skills: {seamanship: 2, climb: 1, brawl: 1, dagger: 1}
        specialties: {seamanship: Cogs}
        gear: {knife: 'max(0, 1 - gear.knife)'}
        opens: [seamanship, climb, brawl, dagger, weather, swim]
      brewer:
        name: Brewer
        description: Everyone comes to you in the end.
        story: Hung out a green bush in {place}, and sold ale under it.
        tags: [town]
        weight: 4 + 4 * social_class.free + 40 * took.parent.brewer
        values: {pay: 11, years: 0}
        skills: {brewing: 2, cookery: 1, club: 1}
        specialties: {brewing: Ale}
        gear: {cudgel: 'max(0, 1 - gear.cudgel)'}
        opens: [brewing, cookery, club, intrigue, haggle, brawl]
      midwife:
        name: Midwife
        description: Sent for at night, in all weathers.
        story: Was handed a newborn and told to be useful.
        tags: [healing]
        weight: sex.female * (4 + 4 * social_class.free + 40 * took.parent.midwife)
        values: {pay: 9, years: 0}
        skills: {physic: 2, herblore: 1, intrigue: 1, dagger: 1}
        specialties: {physic: Childbirth}
        gear: {knife: 'max(0, 1 - gear.knife)', healers_bag: 'max(0, 1 - gear.healers_bag)'}
        opens: [physic, herblore, intrigue, dagger, ritual, ride]
      soldier:
        name: Soldier
        description: Mostly standing in the rain, at a gate.
        story: Took the coat and the pennies of {noble}.
        tags: [war]
        requires:
          - {test: took.parent.soldier or strength >= 9, reason: It takes Strength 9.}
        weight: 8 + 4 * social_class.free + 40 * took.parent.soldier
        values: {pay: 14, years: 0}
        skills: {spear: 2, shield: 1, sword: 1}
        specialties: {spear: Spear}
        gear: {spear: 'max(0, 1 - gear.spear)', round_shield: 'max(0, 1 - gear.round_shield)', livery_jack: 'max(0,
            1 - gear.livery_jack)'}
        opens: [spear, shield, sword, brawl, dagger, ride, physic, dodge]
      archer:
        name: Archer
        description: Twelve shafts a minute, and a crooked back.
        story: Outshot the bailiff at the butts, and was enlisted for it.
        tags: [war]
        requires:
          - {test: took.parent.archer or strength >= 10, reason: It takes Strength 10.}
        weight: 8 + 4 * social_class.free + 40 * took.parent.archer
        values: {pay: 13, years: 0}
        skills: {bow: 2, dagger: 1, stealth: 1}
        specialties: {bow: Longbow}
        gear: {longbow: 'max(0, 1 - gear.longbow)', knife: 'max(0, 1 - gear.knife)'}
        opens: [bow, dagger, stealth, woodcraft, sword, forage, dodge]
      reeve:
        name: Reeve
        description: Blamed from above and below.
        story: Was given the tally sticks of {place}, and lost every friend there.
        tags: [land, court]
        requires:
          - {test: took.parent.reeve or not social_class.serf and not social_class.outcast, reason: It is closed
              to serfs and outcasts.}
        weight: 4 + 4 * social_class.free + 40 * took.parent.reeve
        values: {pay: 16, years: 0}
        skills: {law: 2, farming: 1, oratory: 1, club: 1}
        specialties: {law: Manor custom}
        gear: {cudgel: 'max(0, 1 - gear.cudgel)'}
        opens: [law, farming, oratory, club, haggle, script, ride]
      miller:
        name: Miller
        description: One sack in sixteen, and a thumb on the scale.
        story: Learned to sleep through the wheel, and wake when it stopped.
        tags: [town]
        requires:
          - {test: took.parent.miller or social_class.guild or social_class.gentle or intelligence >= 13, reason: The
              guild wants good birth or Intelligence 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.miller
        values: {pay: 18, years: 0}
        skills: {haggle: 2, woodcraft: 1, club: 1}
        specialties: {haggle: Grain}
        gear: {cudgel: 'max(0, 1 - gear.cudgel)'}
        opens: [haggle, woodcraft, club, masonry, cookery, farming]
      smith:
        name: Smith
        description: Nails, mostly. A sword once a year.
        story: Pumped bellows until trusted with a hammer.
        tags: [town]
        requires:
          - {test: took.parent.smith or social_class.guild or social_class.gentle or strength >= 13, reason: The
              guild wants good birth or Strength 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.smith
        values: {pay: 17, years: 0}
        skills: {smithing: 2, club: 1, haggle: 1}
        specialties: {smithing: Tools}
        gear: {hammer: 'max(0, 1 - gear.hammer)', craft_tools: 'max(0, 1 - gear.craft_tools)'}
        opens: [smithing, club, haggle, locks, beasts, sword]
      carpenter:
        name: Carpenter
        description: Cradles, roofs and coffins.
        story: Was bound to {somebody}, who measured everything three times.
        tags: [town]
        requires:
          - {test: took.parent.carpenter or social_class.guild or social_class.gentle or dexterity >= 13, reason: The
              guild wants good birth or Dexterity 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.carpenter
        values: {pay: 14, years: 0}
        skills: {woodcraft: 2, climb: 1, axe: 1}
        specialties: {woodcraft: Framing}
        gear: {hand_axe: 'max(0, 1 - gear.hand_axe)', craft_tools: 'max(0, 1 - gear.craft_tools)'}
        opens: [woodcraft, climb, axe, haggle, masonry, locks]
      mason:
        name: Mason
        description: You will not see it finished.
        story: Joined the lodge at a tower begun in a grandparent's day.
        tags: [town, road]
        requires:
          - {test: took.parent.mason or social_class.guild or social_class.gentle or intelligence >= 13, reason: The
              guild wants good birth or Intelligence 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.mason
        values: {pay: 18, years: 0}
        skills: {masonry: 2, climb: 1, club: 1}
        specialties: {masonry: Castles}
        gear: {hammer: 'max(0, 1 - gear.hammer)', craft_tools: 'max(0, 1 - gear.craft_tools)'}
        opens: [masonry, climb, club, script, mining, woodcraft]
      weaver:
        name: Weaver
        description: The wealth of the Marches, an inch at a time.
        story: Sat down at a broadloom in {place}.
        tags: [town]
        requires:
          - {test: took.parent.weaver or social_class.guild or social_class.gentle or touch >= 13, reason: The guild
              wants good birth or Touch 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.weaver
        values: {pay: 13, years: 0}
        skills: {textiles: 2, haggle: 1, dagger: 1}
        specialties: {textiles: Weaving}
        gear: {knife: 'max(0, 1 - gear.knife)'}
        opens: [textiles, haggle, dagger, music, intrigue, herblore]
      tanner:
        name: Tanner
        description: Good money, downwind.
        story: Went to the tan pits, and soon had a bench to spare at every inn.
        tags: [town]
        weight: 4 + 4 * social_class.guild + 40 * took.parent.tanner
        values: {pay: 14, years: 0}
        skills: {hidework: 2, haggle: 1, dagger: 1}
        specialties: {hidework: Tanning}
        gear: {knife: 'max(0, 1 - gear.knife)', craft_tools: 'max(0, 1 - gear.craft_tools)'}
        opens: [hidework, haggle, dagger, beasts, brawl, herblore]
      merchant:
        name: Merchant
        description: A fortune, most of it at sea.
        story: Put borrowed silver into forty sacks of wool.
        tags: [town, road]
        requires:
          - {test: took.parent.merchant or social_class.guild or social_class.gentle or intelligence >= 13, reason: The
              guild wants good birth or Intelligence 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.merchant
        values: {pay: 28, years: 0}
        skills: {haggle: 2, script: 1, ride: 1, dagger: 1}
        specialties: {haggle: Wool}
        gear: {rondel: 'max(0, 1 - gear.rondel)'}
        opens: [haggle, script, ride, dagger, law, intrigue, hillspeech, seamanship]
      physician:
        name: Physician
        description: Paid whether they live or not.
        story: Held the bowl for {somebody}, and in time the knife.
        tags: [healing, town]
        requires:
          - {test: took.parent.physician or social_class.guild or social_class.gentle or intelligence >= 13, reason: The
              guild wants good birth or Intelligence 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.physician
        values: {pay: 22, years: 0}
        skills: {physic: 2, herblore: 1, script: 1, dagger: 1}
        specialties: {physic: Wounds}
        gear: {knife: 'max(0, 1 - gear.knife)', healers_bag: 'max(0, 1 - gear.healers_bag)'}
        opens: [physic, herblore, script, dagger, old_tongue, brewing]
      clerk:
        name: Clerk
        description: Nothing has happened until you write it down.
        story: Copied leases in a cold room, for {noble}.
        tags: [court, town]
        requires:
          - {test: took.parent.clerk or social_class.guild or social_class.gentle or intelligence >= 13, reason: The
              guild wants good birth or Intelligence 13.}
        weight: 4 + 4 * social_class.guild + 40 * took.parent.clerk
        values: {pay: 15, years: 0}
        skills: {script: 2, law: 1, old_tongue: 1, dagger: 1}
        specialties: {script: Accounts}
        gear: {knife: 'max(0, 1 - gear.knife)', writing_case: 'max(0, 1 - gear.writing_case)'}
        opens: [script, law, old_tongue, dagger, intrigue, haggle]
      priest:
        name: Priest
        description: Namings, burials and a roof that needs mending.
        story: Took vows to {deity}.
        tags: [temple]
        requires:
          - {test: took.parent.priest or will >= 9, reason: It takes Will 9.}
        weight: 4 + 4 * social_class.free + 40 * took.parent.priest
        values: {pay: 11, years: 0}
        skills: {ritual: 2, oratory: 1, old_tongue: 1, spear: 1}
        specialties: {ritual: Blessings}
        gear: {staff: 'max(0, 1 - gear.staff)', holy_token: 'max(0, 1 - gear.holy_token)'}
        opens: [ritual, oratory, old_tongue, spear, script, physic, law]
        trackers: {piety: 2d6}
      knight:
        name: Knight
        description: Forty days of war a year, and debts for the rest.
        story: Scoured mail for {noble}, and was given spurs for it.
        tags: [war, court]
        requires:
          - {test: took.parent.knight or social_class.gentle, reason: It is for the gently born.}
        weight: 8 + 4 * social_class.gentle + 120 * took.parent.knight
        values: {pay: 30, years: 0}
        skills: {sword: 2, ride: 1, shield: 1}
        specialties: {sword: Broadsword}
        gear: {broadsword: 'max(0, 1 - gear.broadsword)', kite_shield: 'max(0, 1 - gear.kite_shield)', hauberk: 'max(0,
            1 - gear.hauberk)'}
        opens: [sword, ride, shield, spear, oratory, law, intrigue, club, dodge]
      minstrel:
        name: Minstrel
        description: Welcome everywhere, for one night.
        story: Left with some players, knowing four songs.
        tags: [road, court]
        requires:
          - {test: took.parent.minstrel or voice >= 10, reason: It takes Voice 10.}
        weight: 4 + 4 * social_class.outcast + 40 * took.parent.minstrel
        values: {pay: 8, years: 0}
        skills: {music: 2, oratory: 1, acrobatics: 1, dagger: 1}
        specialties: {music: Singing}
        gear: {knife: 'max(0, 1 - gear.knife)', harp: 'max(0, 1 - gear.harp)'}
        opens: [music, oratory, acrobatics, dagger, intrigue, sleight, hillspeech]
      thief:
        name: Thief
        description: Short hours, and perhaps a short life.
        story: Was small enough for a window that {somebody} had in mind.
        tags: [town, crime]
        weight: 4 + 4 * social_class.outcast + 40 * took.parent.thief
        values: {pay: 11, years: 0}
        skills: {stealth: 2, sleight: 1, locks: 1, dagger: 1}
        specialties: {stealth: Houses}
        gear: {knife: 'max(0, 1 - gear.knife)', lockpicks: 'max(0, 1 - gear.lockpicks)'}
        opens: [stealth, sleight, locks, dagger, climb, intrigue, goblin_cant, haggle, dodge]
      hedge_witch:
        name: Hedge witch
        description: Shunned by day and visited by night.
        story: Was taken in at the last cottage before the marsh.
        tags: [magic, healing, wild]
        requires:
          - {test: aura >= 11, reason: It takes Aura 11.}
        weight: 8 + 4 * social_class.outcast + 40 * took.parent.hedge_witch
        values: {pay: 7, years: 0}
        skills: {herblore: 2, physic: 1, forage: 1, spear: 1}
        specialties: {herblore: Remedies}
        gear: {staff: 'max(0, 1 - gear.staff)', healers_bag: 'max(0, 1 - gear.healers_bag)'}
        opens: [herblore, physic, forage, spear, ritual, weather, brewing, dodge, knit_flesh, call_mist, threshold_ward,
          heavy_lids, dowsing, borrowed_face]
      mage:
        name: Mage
        description: Ten years of grammar for a little light.
        story: Answered a stranger's riddle, and was apprenticed on the spot.
        tags: [magic]
        requires:
          - {test: aura >= 13, reason: It takes Aura 13.}
        weight: 8 + 4 * social_class.gentle + 40 * took.parent.mage
        values: {pay: 12, years: 0}
        skills: {old_tongue: 2, script: 1, ritual: 1, spear: 1}
        specialties: {old_tongue: Inscriptions}
        gear: {staff: 'max(0, 1 - gear.staff)', writing_case: 'max(0, 1 - gear.writing_case)'}
        opens: [old_tongue, script, ritual, spear, herblore, intrigue, law, corpse_candle, hush, threshold_ward,
          borrowed_face, rust, brand, heavy_lids]
