# A weapon's `aspects` are its impact by kind of blow, and armour stops each kind differently. All figures are house.
gear:
  knife:
    name: Knife
    description: For bread, as a rule.
    price: 6
    weight: 0.5
    tags: [weapon]
    weapon:
      skill: dagger
      damage: 3
      aspects: {edge: 1, point: 3}
  rondel:
    name: Rondel dagger
    description: Made for the gaps in armour.
    price: 24
    weight: 1
    tags: [weapon]
    weapon:
      skill: dagger
      damage: 5
      aspects: {point: 5}
  falchion:
    name: Falchion
    description: A cleaver with ambitions.
    price: 110
    weight: 3
    tags: [weapon]
    weapon:
      skill: sword
      damage: 6
      aspects: {blunt: 3, edge: 6, point: 1}
  broadsword:
    name: Broadsword
    description: People will ask whose it was.
    price: 180
    weight: 3
    tags: [weapon]
    weapon:
      skill: sword
      damage: 6
      aspects: {blunt: 3, edge: 6, point: 5}
  greatsword:
    name: Greatsword
    description: Two hands, and room to swing.
    price: 300
    weight: 6
    tags: [weapon]
    weapon:
      skill: sword
      damage: 8
      aspects: {blunt: 4, edge: 8, point: 5}
  hand_axe:
    name: Hand axe
    description: Nobody asks why you carry it.
    price: 12
    weight: 3
    tags: [weapon]
    weapon:
      skill: axe
      damage: 5
      aspects: {blunt: 3, edge: 5}
  long_axe:
    name: Long axe
    description: Two hands. It leaves you wide open.
    price: 70
    weight: 6
    tags: [weapon]
    weapon:
      skill: axe
      damage: 9
      aspects: {blunt: 5, edge: 9}
  pick:
    name: Pick
    description: Two hands. Meant for rock.
    price: 14
    weight: 5
    tags: [weapon]
    weapon:
      skill: axe
      damage: 5
      aspects: {blunt: 3, point: 5}
  cudgel:
    name: Cudgel
    description: Blackthorn, seasoned in the chimney.
    price: 1
    weight: 2
    tags: [weapon]
    weapon:
      skill: club
      damage: 3
      aspects: {blunt: 3}
  hammer:
    name: Hammer
    description: A tool until it is needed.
    price: 10
    weight: 3
    tags: [weapon]
    weapon:
      skill: club
      damage: 4
      aspects: {blunt: 4}
  flail:
    name: Grain flail
    description: Two hands, and every serf has one.
    price: 6
    weight: 4
    tags: [weapon]
    weapon:
      skill: club
      damage: 5
      aspects: {blunt: 5}
  mace:
    name: Mace
    description: The answer to mail.
    price: 72
    weight: 4
    tags: [weapon]
    weapon:
      skill: club
      damage: 6
      aspects: {blunt: 6}
  staff:
    name: Staff
    description: Two hands. Also good for walking.
    price: 2
    weight: 3
    tags: [weapon]
    weapon:
      skill: spear
      damage: 4
      aspects: {blunt: 4}
  spear:
    name: Spear
    description: Most wars are won with it.
    price: 20
    weight: 5
    tags: [weapon]
    weapon:
      skill: spear
      damage: 7
      aspects: {blunt: 3, point: 7}
  bill:
    name: Bill
    description: Two hands, with a hook for horsemen.
    price: 48
    weight: 7
    tags: [weapon]
    weapon:
      skill: spear
      damage: 7
      aspects: {blunt: 4, edge: 7, point: 6}
  lance:
    name: Lance
    description: From the saddle only.
    price: 60
    weight: 8
    tags: [weapon]
    weapon:
      skill: spear
      damage: 9
      aspects: {point: 9}
  buckler:
    name: Buckler
    description: An iron fist that hangs from the belt.
    price: 18
    weight: 2
    tags: [weapon]
    weapon:
      skill: shield
      damage: 2
      aspects: {blunt: 2}
  round_shield:
    name: Round shield
    description: Limewood. Expect it to last one battle.
    price: 30
    weight: 6
    tags: [weapon]
    weapon:
      skill: shield
      damage: 2
      aspects: {blunt: 2}
  kite_shield:
    name: Kite shield
    description: Chin to shin, with room for a device.
    price: 60
    weight: 8
    tags: [weapon]
    weapon:
      skill: shield
      damage: 3
      aspects: {blunt: 3}
  sling:
    name: Sling
    description: It can be worn as a belt.
    price: 1
    weight: 0.2
    tags: [weapon]
    weapon:
      skill: sling
      damage: 4
      aspects: {blunt: 4}
      range: 80 paces
  short_bow:
    name: Short bow
    description: With a dozen arrows.
    price: 24
    weight: 3
    tags: [weapon]
    weapon:
      skill: bow
      damage: 6
      aspects: {point: 6}
      range: 100 paces
  longbow:
    name: Longbow
    description: With two dozen arrows. Keep the string dry.
    price: 48
    weight: 4
    tags: [weapon]
    weapon:
      skill: bow
      damage: 8
      aspects: {point: 8}
      range: 200 paces
  crossbow:
    name: Crossbow
    description: With a dozen bolts. It shoots every other round.
    price: 120
    weight: 8
    tags: [weapon]
    weapon:
      skill: bow
      damage: 9
      aspects: {point: 9}
      range: 150 paces
  padded_coif:
    name: Padded coif
    description: Warm, and better than hair.
    price: 8
    weight: 1
    tags: [armour]
    armour:
      protection: 2
      against: {blunt: 3, edge: 2, point: 1, squeeze: 1, fire: 2, frost: 3, tear: 2}
      covers: [head, neck]
  iron_cap:
    name: Iron cap
    description: It doubles as a pot.
    price: 50
    weight: 3
    tags: [armour]
    armour:
      protection: 8
      against: {blunt: 5, edge: 8, point: 6, squeeze: 2, fire: 2, frost: 1, tear: 8}
      covers: [head]
  mail_coif:
    name: Mail coif
    description: It pulls out hair by the pinch.
    price: 110
    weight: 5
    tags: [armour]
    armour:
      protection: 7
      against: {blunt: 2, edge: 7, point: 5, squeeze: 1, fire: 1, frost: 1, tear: 7}
      covers: [head, neck]
  great_helm:
    name: Great helm
    description: Safe, dark and deaf.
    price: 220
    weight: 7
    tags: [armour]
    armour:
      protection: 10
      against: {blunt: 6, edge: 10, point: 8, squeeze: 3, fire: 3, frost: 1, tear: 10}
      covers: [head, neck]
    shifts: {checks.awareness: -20}
  leather_jerkin:
    name: Leather jerkin
    description: It turns thorns and half-hearted knives.
    price: 30
    weight: 5
    tags: [armour]
    armour:
      protection: 3
      against: {blunt: 2, edge: 3, point: 2, squeeze: 1, fire: 3, frost: 2, tear: 3}
      covers: [chest, belly]
  gambeson:
    name: Gambeson
    description: Twenty layers of linen.
    price: 70
    weight: 9
    tags: [armour]
    armour:
      protection: 3
      against: {blunt: 4, edge: 3, point: 2, squeeze: 2, fire: 3, frost: 4, tear: 3}
      covers: [chest, belly, arms]
  livery_jack:
    name: Livery jack
    description: Quilted, in a lord's colours. It is issued, not sold.
    price: 90
    weight: 11
    armour:
      protection: 4
      against: {blunt: 4, edge: 4, point: 3, squeeze: 2, fire: 3, frost: 4, tear: 4}
      covers: [chest, belly, arms]
  plates:
    name: Coat of plates
    description: Iron riveted inside canvas.
    price: 480
    weight: 18
    tags: [armour]
    armour:
      protection: 9
      against: {blunt: 6, edge: 9, point: 7, squeeze: 3, fire: 3, frost: 2, tear: 9}
      covers: [chest, belly]
  hauberk:
    name: Mail hauberk
    description: Thirty thousand rings, and the price of a farm.
    price: 900
    weight: 28
    tags: [armour]
    armour:
      protection: 8
      against: {blunt: 3, edge: 8, point: 5, squeeze: 1, fire: 1, frost: 1, tear: 8}
      covers: [chest, belly, arms, legs]
    shifts: {checks.swim: -30, checks.stealth: -10}
  gloves:
    name: Leather gauntlets
    description: Fingers do not grow back.
    price: 10
    weight: 1
    tags: [armour]
    armour:
      protection: 3
      against: {blunt: 2, edge: 3, point: 2, squeeze: 1, fire: 3, frost: 3, tear: 3}
      covers: [hands]
  boots:
    name: Stout boots
    description: The best money that a traveller spends.
    price: 18
    weight: 3
    tags: [armour]
    armour:
      protection: 3
      against: {blunt: 2, edge: 3, point: 2, squeeze: 1, fire: 3, frost: 3, tear: 3}
      covers: [feet]
  chausses:
    name: Quilted chausses
    description: Where the blow goes when the shield is up.
    price: 36
    weight: 5
    tags: [armour]
    armour:
      protection: 3
      against: {blunt: 4, edge: 3, point: 2, squeeze: 2, fire: 3, frost: 4, tear: 3}
      covers: [legs]
  healers_bag:
    name: Healer's bag
    description: Linen, honey, needles and a strap to bite.
    price: 36
    weight: 3
    tags: [tools]
    shifts: {checks.physic: 10}
  craft_tools:
    name: Tools of a craft
    description: Without them, you are working with makeshifts.
    price: 60
    weight: 8
    tags: [tools]
  lockpicks:
    name: Lockpicks
    description: A hanging matter in Tarnmouth.
    price: 30
    weight: 0.2
    tags: [tools]
    shifts: {checks.locks: 10}
  writing_case:
    name: Writing case
    description: Quills, oak-gall ink and six scraped skins.
    price: 40
    weight: 2
    tags: [tools]
  harp:
    name: Lap harp
    description: It hates the damp more than you do.
    price: 80
    weight: 5
    tags: [tools]
    shifts: {checks.music: 10}
  holy_token:
    name: Holy token
    description: Pewter, worn smooth.
    price: 8
    weight: 0.1
    tags: [tools]
    shifts: {checks.ritual: 5}
  mule:
    name: Mule
    description: It carries 150 lb, when it agrees to.
    price: 160
    weight: 0
    tags: [tools]
  horse:
    name: Riding horse
    description: Thirty miles a day, and it eats like three people.
    price: 400
    weight: 0
    tags: [tools]
  cloak:
    name: Wool cloak
    description: Coat by day and bed by night.
    price: 14
    weight: 3
    tags: [kit]
  blanket:
    name: Blanket
    description: It has had other tenants.
    price: 8
    weight: 3
    tags: [kit]
  tinderbox:
    name: Tinderbox
    description: Flint, steel and charred rag.
    price: 3
    weight: 0.5
    tags: [kit]
  waterskin:
    name: Waterskin
    description: A day's drink, tasting of goat.
    price: 3
    weight: 2
    tags: [kit]
  rations:
    name: Food for three days
    description: Oatcake, hard cheese and an onion.
    price: 3
    weight: 4
    tags: [kit]
  rope:
    name: Rope
    description: Forty feet of hemp.
    price: 6
    weight: 5
    tags: [kit]
  lantern:
    name: Horn lantern
    description: With candles for three nights.
    price: 12
    weight: 2
    tags: [kit]
  torches:
    name: Three torches
    description: An hour each.
    price: 1
    weight: 3
    tags: [kit]
  pot:
    name: Cooking pot
    description: Worth mending, and worth stealing.
    price: 10
    weight: 3
    tags: [kit]
  snares:
    name: Snares and fish hooks
    description: They hunt while you sleep.
    price: 3
    weight: 0.5
    tags: [kit]
    shifts: {checks.forage: 5}
  salt:
    name: Bag of salt
    description: For meat, wounds and thresholds.
    price: 4
    weight: 1
    tags: [kit]
  dice:
    name: Bone dice
    description: Nearly square.
    price: 1
    weight: 0.1
    tags: [kit]
  whetstone:
    name: Whetstone
    description: Something to do on watch.
    price: 1
    weight: 0.5
    tags: [kit]
