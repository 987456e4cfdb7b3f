lifepath:
  steps:
    events: {kind: repeat, until: took.event >= 1 + floor((age - 14) / 11), steps: [event]}
    event: {kind: roll, table: event, label: Life event, once: true}
    deathbed: {kind: pick, table: deathbed, stage: Life event, title: "What do you do with the second will?", help: "It leaves your share to a cousin, and nobody else has seen it."}
    fugitive: {kind: pick, table: fugitive, stage: Life event, title: "Do you hide the stranger?", help: There are riders in the lane.}

  tables:
    deathbed:
      burn: {name: Burn it, money: 3 * position.purse, story: "Burned it. {neighbour} saw the ashes.", records: {rivals: {name: "{neighbour}", detail: "A cousin who suspects that there was a second will."}}}
      deliver: {name: Deliver it, story: "Carried it to {neighbour}, and went home poorer.", records: {contacts: {name: "{neighbour}", detail: "A cousin who owes you an inheritance, and knows it."}}}
    fugitive:
      hide: {name: Open the loft, story: "Hid {neighbour} for nine days, and lied well.", records: {contacts: {name: "{neighbour}", detail: "Once a fugitive in your loft, and now back in favour."}}}
      betray: {name: Call the riders, money: 40, story: "Gave up {neighbour}, and took the reward.", records: {rivals: {name: "{neighbour}", detail: "Went to prison on your word, and is out."}}}

    event:
      second_will: {name: A second will, story: "Found a later will in a dead uncle's boot.", then: [deathbed]}
      fugitive: {name: A knock at night, story: A bleeding stranger came to the back door., then: [fugitive]}
      millrace: {name: The mill race, story: "Pulled {neighbour} out of the mill race at {village}.", records: {contacts: {name: "{neighbour}", detail: "A miller who would have drowned but for you."}}}
      godparent: {name: Stood godparent, when: age >= 21, story: "Stood godparent to the sickly child of {neighbour}. It lived.", records: {contacts: {name: "{neighbour}", detail: "Thinks that you bring the family luck."}}}
      snowed_in: {name: Snowed in, story: "Spent six days snowed in at the {inn} with {neighbour} and one pack of cards.", records: {contacts: {name: "{neighbour}", detail: "A judge's clerk, who still owes you four million shillings."}}}
      witness: {name: Bore witness, story: "Spoke up at the assizes, and saved {neighbour} from the rope.", records: {contacts: {name: "{neighbour}", detail: "A horse dealer, innocent on that occasion."}}}
      sweetheart: {name: An old sweetheart, story: "Loved {neighbour}, who was married off to money.", records: {contacts: {name: "{neighbour}", detail: "An old sweetheart, now rich and lately widowed."}}}
      carrier: {name: A friend on the road, story: "Helped {neighbour} right a wagon, and did not ask what was in the kegs.", records: {contacts: {name: "{neighbour}", detail: "A carrier who can get anything past a toll bar."}}}
      milk_kin: {name: Milk kin, story: "Met {neighbour} again, who had shared the same nurse.", records: {contacts: {name: "{neighbour}", detail: "Nursed beside you, and now steward to a bishop."}}}
      boundary: {name: The boundary stone, story: "Accused {neighbour} of moving a boundary stone by night.", records: {rivals: {name: "{neighbour}", detail: "Four feet of nettles, and neither of you will yield."}}}
      jilted: {name: A broken match, story: "Broke off a match after the second reading of the banns. {neighbour} had paid for the feast.", records: {rivals: {name: "{neighbour}", detail: "Was to have been your in-law."}}}
      pew: {name: The front pew, story: "Sat in the pew that {neighbour} regards as an heirloom.", records: {rivals: {name: "{neighbour}", detail: "A churchwarden with a long memory."}}}
      short_weight: {name: Short weight, story: "Proved before the whole market of {town} that {neighbour} gave short weight.", records: {rivals: {name: "{neighbour}", detail: "A corn factor who stood in the pillory because of you."}}}
      ballad: {name: The ballad, story: "Made up a rhyme about {neighbour}. It is still sung.", records: {rivals: {name: "{neighbour}", detail: "A bailiff, whose name rhymes unfortunately."}}}
      duel: {name: A duel, when: position.gentry or position.noble, weight: 3, story: "Met {neighbour} at dawn, over a remark about a horse.", death: "Was killed in a duel, over a remark about a horse.", records: {rivals: {name: "{neighbour}", detail: "Does not consider the matter closed."}, scars: {name: Rapier scar, detail: "Through the forearm."}}}
      fire: {name: Fire, story: "Lost the roof to a chimney fire. {neighbour} lent the price of a new one.", records: {debts: {name: "{neighbour}", detail: "80 shillings for a roof, due at Rents."}}}
      wet_harvest: {name: The wet year, when: position.labouring or position.yeoman, weight: 3, story: "Watched the barley sprout in the ear, and went cap in hand to {neighbour}.", records: {debts: {name: "{neighbour}", detail: "A winter's bread and the seed corn."}}}
      dowry: {name: A sister's dowry, when: age >= 21, story: "Borrowed from {neighbour} to see a sister well married.", records: {debts: {name: "{neighbour}", detail: "A dowry, at eight in the hundred."}}}
      surety: {name: Stood surety, when: age >= 21, story: "Signed a friend's bond to {neighbour}. The friend has gone abroad.", records: {debts: {name: "{neighbour}", detail: "120 shillings that you never saw."}}}
      hushed: {name: Hushed up, story: "Did something foolish at {town} fair. {neighbour} made it go away.", records: {debts: {name: "{neighbour}", detail: "One favour, not yet named."}}}
      wreck: {name: Lost at sea, when: position.burgher or position.artisan, weight: 2, story: "Put borrowed money into a cargo of {cargo}, which is now at the bottom of the sound.", records: {debts: {name: "{neighbour}", detail: "200 shillings, for a cargo that sank."}}}
      lawsuit: {name: A suit in chancery, when: age >= 30, story: "Went to law with {neighbour} over a water meadow. The case continues.", records: {rivals: {name: "{neighbour}", detail: "The other party, these eleven years."}}}
      sweat: {name: The sweating sickness, story: Was measured for a coffin in the fever year and declined to use it., death: Died in the fever year., records: {scars: {name: White hair, detail: "It grew back so after the fever."}}}
      bull: {name: The bull, story: "Took the short way across a field at {village}.", records: {scars: {name: Gored thigh, detail: "The bull is remembered fondly by everyone else."}}}
      hoard: {name: A crock of coins, story: Took up a hearthstone and found a dead king's silver., money: 10 * 2d6}
      legacy: {name: A legacy, story: "Was the only one who visited a disagreeable aunt.", money: 4 * position.purse}
      prize: {name: The prize, story: "Won the pig at {village} fair, and sold it before it could be missed.", money: 12}
      comet: {name: The comet, story: "Sat up all night under the comet with {neighbour}, who explained it.", records: {contacts: {name: "{neighbour}", detail: "An almanac maker, right about one time in three."}}}
