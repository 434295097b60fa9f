# The stand-in tables of psitalent.yaml: its source text points to them but does not print them.
extends: names.yaml

tables:
  every_occupation:
    title: Occupations
    print: no
    stand_in: yes
    columns:
      weapon: {label: Trained weapon, also: [trained weapon]}
      gear: {label: Equipment, also: [equipment, trade good]}
      damage: {label: Damage}
      framing: {default: former}
      story: {label: How it went wrong, also: [prompt]}
      bonus: {label: Bonus ability}
    rows:
      1: {name: Acrobat, framing: abandoned, weapon: Balancing pole, damage: d4, gear: "Bag of hand chalk, 30 feet of tightrope", story: You were the top of the pyramid. The rest of it found other work., bonus: Cat’s Landing, emblem: mask}
      2: {name: Actor, framing: failed, weapon: Prop sword, damage: d3, gear: "Greasepaint, a bladder of stage blood", story: You died nightly for a year and never convinced anyone., bonus: Play Dead, look: feather-cap, emblem: mask}
      3: {name: Alchemist, framing: failed, weapon: Iron pestle, damage: d4, gear: "Vial of acid, a lead bar painted gold", story: You can turn gold into lead. Your patron has seen enough demonstrations., look: pointed-hat robe, emblem: flask}
      4: {name: Apothecary, framing: disgraced, weapon: Marble pestle, damage: d4, gear: "Sleeping draught, emetic, no labels", story: You knew every jar by its place on the shelf. Then somebody dusted., look: coif robe, emblem: flask}
      5: {name: Archer, framing: former, weapon: Shortbow, damage: d6, gear: "Twelve arrows, a spare bowstring", story: At the siege you finally saw one of them up close., look: hood, emblem: bow}
      6: {name: Armorer, framing: disgraced, weapon: Riveting hammer, damage: d4, gear: "Dented shield, a pouch of rivets", story: The baron’s helmet was a perfect fit. He is still in it., bonus: Shield Sense, look: helmet apron, emblem: shield}
      7: {name: Astrologer, framing: persecuted, weapon: Brass astrolabe, damage: d4, gear: "Star chart, a cracked spyglass", story: "Asked about the king’s next ten years, you handed over half a page.", look: pointed-hat robe, emblem: star}
      8: {name: Bailiff, framing: former, weapon: Staff of office, damage: d4, gear: "Padlock and chain, a blank writ", story: The last door on the eviction list was your mother’s., look: brimmed-hat, emblem: key}
      9: {name: Baker, framing: disgraced, weapon: Oven peel, damage: d4, gear: "Sack of flour, two very hard loaves", story: Nobody minded the sawdust until the mayor found a nail., look: toque apron, emblem: loaf}
      10: {name: Barber, framing: disgraced, weapon: Razor, damage: d4, gear: "Hand mirror, soap, a roll of bandages", story: You talk with your hands., look: apron, emblem: shears}
      11: {name: Basket weaver, framing: former, weapon: Willow knife, damage: d3, gear: "Lidded basket, a bundle of withies", story: Your baskets last a lifetime. By thirty you had sold everyone one., emblem: sheaf}
      12: {name: Beekeeper, framing: abandoned, weapon: Hive knife, damage: d4, gear: "Smoke pot, a jar of honey", story: "You forgot to tell the bees about the funeral, and they left too.", look: straw-hat, emblem: pot}
      13: {name: Beggar, framing: persecuted, weapon: Crutch, damage: d4, gear: "Tin bowl, a flea-ridden blanket", story: The town vowed to end poverty by spring and began by walking you to the gate., bonus: Beneath Notice, look: rags, emblem: bowl}
      14: {name: Bell ringer, framing: disgraced, weapon: Bell clapper, damage: d6, gear: "Handbell, 40 feet of bell rope", story: "Raiders came, and in your panic you rang for a wedding. Everyone turned out.", look: hood, emblem: bell}
      15: {name: Blacksmith, framing: disgraced, weapon: Forge hammer, damage: d6, gear: "Tongs, six iron spikes", story: You left the fire in overnight to save kindling. The street saved a great deal., bonus: Strong Back, look: apron, emblem: anvil}
      16: {name: Bookbinder, framing: persecuted, weapon: Bone-handled awl, damage: d3, gear: "Pot of glue, a blank book", story: "You only sewed the spine, but the author was a faster runner.", emblem: book}
      17: {name: Bowyer, framing: failed, weapon: Unsold bow, damage: d6, gear: "Ten arrows, a lump of beeswax", story: "Your bows pull to the left. So, at the tourney, did the casualties.", emblem: bow}
      18: {name: Brewer, framing: failed, weapon: Mash paddle, damage: d4, gear: "Small keg of sour ale, a funnel", story: The cat went missing in March. The only batch anyone liked was April’s., bonus: Iron Stomach, look: cap apron, emblem: tankard}
      19: {name: Butcher, framing: disgraced, weapon: Cleaver, damage: d6, gear: "Meat hook, a string of sausages", story: A customer’s pork chop turned out to be wearing a horseshoe., look: apron, emblem: axe}
      20: {name: Carpenter, framing: former, weapon: Claw hammer, damage: d4, gear: "Handsaw, nails, four wooden wedges", story: "You built a cradle, and that winter you used the same wood again.", emblem: saw}
      21: {name: Carter, framing: abandoned, weapon: Horsewhip, damage: d3, gear: "Tarpaulin, a tub of axle grease", story: "You got down to push. The horse, feeling the difference, kept going.", emblem: wheel}
      22: {name: Chandler, framing: failed, weapon: Iron candlestick, damage: d4, gear: "Twelve candles, a tinderbox", story: "Your whole fortune was in wax, in an attic, in August.", look: coif apron, emblem: candle}
      23: {name: Charcoal burner, framing: abandoned, weapon: Ash rake, damage: d4, gear: "Sack of charcoal, a pot of embers", story: "After a season in the woods you came home to swept, empty rooms.", look: hood rags, emblem: flame}
      24: {name: Cheesemaker, framing: persecuted, weapon: Curd knife, damage: d4, gear: "Cheese wire, a reeking wheel of blue", story: "The wind changed, and so did the bylaws.", look: kerchief apron, emblem: wheel}
      25: {name: Chimney sweep, framing: former, weapon: Flue scraper, damage: d4, gear: "Jointed 10-foot brush, a bag of soot", story: You had one good year of meals and it ended your career., bonus: Tight Squeeze, look: cap rags, emblem: brush}
      26: {name: Clerk, framing: disgraced, weapon: Penknife, damage: d3, gear: "Ink, sealing wax, a borrowed seal", story: You dropped one “not” from the peace treaty., look: coif robe, emblem: quill}
      27: {name: Cobbler, framing: abandoned, weapon: Iron last, damage: d4, gear: "Felt-soled slippers, a box of tacks", story: Whoever was making the shoes at night has stopped., emblem: boot}
      28: {name: Cook, framing: disgraced, weapon: Iron skillet, damage: d4, gear: "Pouch of pepper, a crock of lard", story: The swan was meant to be a surprise. It had also been the duchess’s pet., look: toque apron, emblem: pot}
      29: {name: Cooper, framing: failed, weapon: Adze, damage: d6, gear: "Empty cask, two iron hoops", story: "People speak well of your barrels, as a way of watering a garden.", emblem: tankard}
      30: {name: Courtier, framing: disgraced, weapon: Dress dagger, damage: d4, gear: "Perfume, someone else’s love letter", story: "You laughed before the king had finished, and it was not a joke.", bonus: Honest Face, look: feather-cap finery, emblem: crown}
      31: {name: Cutpurse, framing: failed, weapon: Thumb knife, damage: d3, gear: "Three empty purses, a loop of wire", story: "On seeing how little they had, you kept putting some in.", bonus: Light Fingers, look: hood, emblem: sack}
      32: {name: Dairy hand, framing: persecuted, weapon: Milking stool, damage: d4, gear: "Two pails, a crock of butter", story: The pox took the whole village and skipped you. That was thought suspicious., emblem: bowl}
      33: {name: Ditch digger, framing: former, weapon: Spade, damage: d6, gear: "Bucket, stakes, a ball of twine", story: "Nine miles in, someone turned the map the right way up.", look: rags, emblem: spade}
      34: {name: Drover, framing: failed, weapon: Ox goad, damage: d4, gear: "Cowbell, a salt lick", story: You set out with two hundred head and arrived with an explanation., look: brimmed-hat, emblem: horseshoe}
      35: {name: Dyer, framing: persecuted, weapon: Vat pole, damage: d4, gear: "Pot of purple dye, a flask of lye", story: "Only royalty may wear purple, and yours does not come off.", emblem: pot}
      36: {name: Executioner, framing: former, weapon: Heading axe, damage: d8, gear: "Black hood, a whetstone, a basket", story: One of them thanked you for being gentle. You have not slept well since., look: hood, emblem: axe}
      37: {name: Falconer, framing: abandoned, weapon: Weighted lure, damage: d3, gear: "Thick gauntlet, a whistle, raw meat", story: "You still hold your arm out, some evenings.", look: feather-cap, emblem: goose}
      38: {name: Farmer, framing: failed, weapon: Pitchfork, damage: d6, gear: "Bag of seed, a thin hen", story: "Drought, flood, blight, and then one perfect year, which the army ate.", look: straw-hat, emblem: sheaf}
      39: {name: Farrier, framing: former, weapon: Hoof rasp, damage: d4, gear: "Four horseshoes, a pair of pincers", story: There was a nail you meant to get to. You have heard about the kingdom., look: apron, emblem: horseshoe}
      40: {name: Ferry keeper, framing: former, weapon: Ferry pole, damage: d4, gear: "50 feet of rope, a signal horn", story: "For two years you carried the stone across, cheaply, for the bridge.", emblem: oar}
      41: {name: Fisher, framing: abandoned, weapon: Gaff, damage: d6, gear: "Net, hooks and line", story: The fleet sailed while you were buying bait. None of it has come back., bonus: Deep Lungs, emblem: fish}
      42: {name: Forester, framing: disgraced, weapon: Boar spear, damage: d6, gear: "Hunting horn, a lump of marking chalk", story: "You lost the royal hunting party, and had to be found by a child.", look: hood, emblem: bow}
      43: {name: Fortune teller, framing: persecuted, weapon: Crystal ball, damage: d4, gear: "Painted cards, a stick of incense", story: "You were tolerated for years, until you started being right.", bonus: Bad Feeling, look: kerchief robe, emblem: eye}
      44: {name: Friar, framing: persecuted, weapon: Quarterstaff, damage: d4, gear: "Holy water, a long rope belt", story: You preached on poverty while looking directly at the bishop., look: hood robe, emblem: book}
      45: {name: Gambler, framing: failed, weapon: Sock of pennies, damage: d3, gear: "Loaded dice, a marked deck", story: You have a system. It has had your house., bonus: Last Scrap of Luck, emblem: dice}
      46: {name: Gardener, framing: abandoned, weapon: Pruning hook, damage: d4, gear: "Ball of twine, a watering can", story: The family went abroad for a month. You kept the roses ready for eleven years., look: straw-hat, emblem: trowel}
      47: {name: Glassblower, framing: former, weapon: Blowpipe, damage: d4, gear: "Bag of marbles, a burning lens", story: The hiccups came on during the cathedral order and have never quite left., emblem: flask}
      48: {name: Goatherd, framing: persecuted, weapon: Sling, damage: d4, gear: "Nanny goat, a pouch of stones", story: "The goat said one word, once, in front of a priest.", look: fur-hat, emblem: sheep}
      49: {name: Goose keeper, framing: abandoned, weapon: Hazel switch, damage: d3, gear: "Bag of barley, one loud gander", story: They went south. You had honestly thought they were happy., look: kerchief, emblem: goose}
      50: {name: Gravedigger, framing: disgraced, weapon: Shovel, damage: d6, gear: "Hooded lantern, two lowering straps", story: "You heard the knocking, but it was nearly lunch.", look: hood rags, emblem: spade}
      51: {name: Herald, framing: disgraced, weapon: Long trumpet, damage: d3, gear: "Reversible tabard, a book of crests", story: You announced the duke by the name everyone uses in the kitchen., bonus: Carrying Voice, look: feather-cap finery, emblem: shield}
      52: {name: Herbalist, framing: persecuted, weapon: Sickle, damage: d4, gear: "Wolfsbane, a poultice, willow bark", story: Every face behind the torches was one you had cured of something., bonus: Hedge Remedy, look: hood, emblem: herb}
      53: {name: Hermit, framing: failed, weapon: Knotted stick, damage: d4, gear: "Hair blanket, a bag of dried beans", story: You kept having people over., look: rags, emblem: candle}
      54: {name: Hunter, framing: former, weapon: Hunting bow, damage: d6, gear: "Eight arrows, a bottle of deer musk", story: You got the white hart at last. The woods have been silent around you since., bonus: Tracker, look: fur-hat, emblem: hide}
      55: {name: Innkeeper, framing: abandoned, weapon: Bung mallet, damage: d4, gear: "Ring of keys, a bottle of brandy", story: They moved the road. You still air the beds., look: apron, emblem: tankard}
      56: {name: Jailer, framing: disgraced, weapon: Cudgel, damage: d4, gear: "Manacles, a key that nearly fits most locks", story: The prisoner offered to hold your keys while you tied your boot., look: helmet, emblem: key}
      57: {name: Jester, framing: persecuted, weapon: Fool’s scepter, damage: d3, gear: "Three juggling balls, a string of bells", story: It took the king six years to get the joke. The riders left that night., bonus: Cutting Remark, look: jester, emblem: mask}
      58: {name: Jeweler, framing: disgraced, weapon: Chasing hammer, damage: d3, gear: "Loupe, a handful of glass rubies", story: "It rained at the coronation, and the rubies ran.", bonus: Appraiser, emblem: gem}
      59: {name: Knight, framing: failed, weapon: Notched longsword, damage: d8, gear: Shield with the arms scraped off, story: "You reached the dragon’s cave, listened a while, and went home another way.", look: helmet mail, emblem: sword}
      60: {name: Launderer, framing: persecuted, weapon: Washing bat, damage: d4, gear: "Lye soap, a clothesline, a bedsheet", story: You got the stain out of the count’s shirt. He knows you know what it was., look: kerchief apron, emblem: bowl}
      61: {name: Locksmith, framing: persecuted, weapon: Long file, damage: d3, gear: "Lockpicks, a block of key wax", story: "Whenever anything goes missing in three parishes, they come and break your door.", bonus: Lock Whisperer, emblem: key}
      62: {name: Mason, framing: disgraced, weapon: Stone maul, damage: d6, gear: "Chisel, a plumb line", story: "Visitors come for miles to see your tower, and stand well to one side.", bonus: Stone Sense, look: cap apron, emblem: trowel}
      63: {name: Mercenary, framing: abandoned, weapon: Pike, damage: d8, gear: "Battered shield, an unpaid contract", story: "“Hold this bridge until we’re back,” they said, two wars ago.", look: helmet mail, emblem: sword}
      64: {name: Merchant, framing: failed, weapon: Iron yardstick, damage: d4, gear: "Scales, ten yards of damp silk", story: "You wisely spread the cargo over three ships, which hit each other.", look: fur-hat finery, emblem: scales}
      65: {name: Messenger, framing: persecuted, weapon: Walking staff, damage: d4, gear: "Oilskin satchel, a sealed letter", story: "Three defeats and a plague: at some point people decided it was you.", bonus: Head Start, emblem: boot}
      66: {name: Midwife, framing: former, weapon: Cord shears, damage: d3, gear: "Clean linen, a kettle, needle and gut", story: Four hundred lived. You can only remember the name of the other one., bonus: Bonesetter, look: coif apron, emblem: heart}
      67: {name: Miller, framing: disgraced, weapon: Mill pick, damage: d4, gear: "Bag of fine flour, a false weight", story: "By the assessor’s sums, the village has been buying your thumb for years.", look: cap apron, emblem: sheaf}
      68: {name: Miner, framing: abandoned, weapon: Pickaxe, damage: d6, gear: "Candle stubs, a caged finch", story: You dug yourself out in nine days. The rescue had been called off after one., bonus: Night Eyes, look: helmet, emblem: pick}
      69: {name: Minstrel, framing: persecuted, weapon: Stringless lute, damage: d3, gear: "Coil of lute strings, a tin whistle", story: It is not your fault what the baron’s name rhymes with., look: feather-cap, emblem: lute}
      70: {name: Moneylender, framing: failed, weapon: Iron cashbox, damage: d4, gear: "Bag of clipped coins, a ledger", story: They all had such good reasons., look: finery, emblem: scales}
      71: {name: Noble, framing: disgraced, weapon: Heirloom rapier, damage: d6, gear: "Signet ring, a silver spoon", story: "The family tree was examined, and your branch proved to be glued on.", look: circlet finery, emblem: crown}
      72: {name: Painter, framing: persecuted, weapon: Palette knife, damage: d3, gear: "Three pots of paint, turpentine", story: The portrait of the queen was an excellent likeness., emblem: brush}
      73: {name: Peddler, framing: persecuted, weapon: Pack stick, damage: d4, gear: "Pins, ribbons, a small steel mirror", story: "You arrived on the same day as the fever, and you were easier to throw things at.", look: brimmed-hat, emblem: sack}
      74: {name: Physician, framing: disgraced, weapon: Bone saw, damage: d4, gear: "Jar of leeches, a tourniquet", story: "You took the general’s leg off in record time, and then the correct one.", look: brimmed-hat robe, emblem: flask}
      75: {name: Pilgrim, framing: abandoned, weapon: Iron-shod staff, damage: d4, gear: "Waterskin, a dozen tin badges", story: "You walked nine hundred miles, and the god had moved.", look: brimmed-hat robe, emblem: boot}
      76: {name: Poacher, framing: persecuted, weapon: Sling, damage: d4, gear: "Wire snares, a shuttered lantern", story: The lord has four thousand rabbits and apparently knew that one personally., bonus: Soft Step, look: hood, emblem: trap}
      77: {name: Porter, framing: former, weapon: Carrying yoke, damage: d4, gear: "Pack frame, three leather straps", story: "After twenty years you put it down, just to see how that felt.", emblem: sack}
      78: {name: Potter, framing: failed, weapon: Clay paddle, damage: d3, gear: "Lump of wet clay, three clay jars", story: Everything you make comes out as an urn. People take it badly at weddings., emblem: pot}
      79: {name: Rat catcher, framing: former, weapon: Knobbed club, damage: d4, gear: "Cage trap, a small one-eyed terrier", story: "The rats all left in one night, in order. You would like to know what they knew.", bonus: Keen Nose, look: cap rags, emblem: rat}
      80: {name: Roper, framing: former, weapon: Splicing spike, damage: d4, gear: "60 feet of your best rope", story: You knew your own work when you saw it at your brother’s hanging., emblem: net}
      81: {name: Sailor, framing: abandoned, weapon: Belaying pin, damage: d4, gear: "Grappling hook, a flask of rum", story: "They sent you ashore for water, and you heard the anchor come up.", bonus: Climber, look: kerchief, emblem: anchor}
      82: {name: Scholar, framing: failed, weapon: Heavy thesis, damage: d3, gear: "Reading glass, chalk, spare parchment", story: Your life’s work explains an ancient rune that has proved to be a squashed fly., bonus: Old Tongues, look: cap robe, emblem: book}
      83: {name: Scribe, framing: former, weapon: Quill knife, damage: d3, gear: "Ink, blotting sand, ten sheets of vellum", story: The abbot finally looked at what the snails were doing in your margins., look: robe, emblem: quill}
      84: {name: Scullion, framing: abandoned, weapon: Roasting spit, damage: d6, gear: "Pot lid, a jar of drippings", story: The castle fled by the secret tunnel. You did wonder why there were no dishes., look: kerchief rags, emblem: pot}
      85: {name: Shepherd, framing: disgraced, weapon: Crook, damage: d4, gear: "Fleece, a set of reed pipes", story: There was a wolf all three times. It was just very good at hiding., bonus: Light Sleeper, look: straw-hat, emblem: sheep}
      86: {name: Smuggler, framing: abandoned, weapon: Boat hook, damage: d4, gear: "Signal lamp, a false-bottomed keg", story: "Your partners said you had the important job: standing on the beach with the lamp.", emblem: oar}
      87: {name: Soldier, framing: former, weapon: Spear, damage: d6, gear: "Wooden shield, a mess tin", story: Your side won. You went home to tell someone and could not find the village., bonus: Second Wind, look: helmet mail, emblem: shield}
      88: {name: Squire, framing: abandoned, weapon: Practice sword, damage: d4, gear: "Armor polish, your knight’s shield", story: Your knight said to wait with the horses. The horses have since died of old age., look: coif mail, emblem: shield}
      89: {name: Swineherd, framing: failed, weapon: Ash cudgel, damage: d4, gear: "Bag of acorns, a shrewd piglet", story: You made the mistake of naming them., look: straw-hat rags, emblem: hide}
      90: {name: Tailor, framing: disgraced, weapon: Long shears, damage: d4, gear: "Needles, a spool of red thread, chalk", story: "The duke bowed to the queen, and the whole court saw where you had economized.", look: finery, emblem: shears}
      91: {name: Tanner, framing: abandoned, weapon: Fleshing knife, damage: d4, gear: "Oxhide, a bag of quicklime", story: Your sweetheart’s head cold cleared up after three happy years., look: apron, emblem: hide}
      92: {name: Tax collector, framing: persecuted, weapon: Tally stick, damage: d3, gear: "Locking coffer, a list of hiding places", story: "Through a misreading of your orders, you tried collecting from the rich.", emblem: scales}
      93: {name: Thatcher, framing: failed, weapon: Eaves knife, damage: d4, gear: "Short ladder, a bundle of dry straw", story: "Your roofs can be seen all over the county, after any decent wind.", emblem: sheaf}
      94: {name: Tinker, framing: persecuted, weapon: Soldering iron, damage: d4, gear: "Pliers, wire, a pot full of tin scraps", story: Every town is glad to see you until the last kettle is mended., bonus: Make Do, emblem: pot}
      95: {name: Town crier, framing: former, weapon: Brass handbell, damage: d4, gear: "Speaking horn, a pot of paste", story: You were reading out the names from the battle and came to your son’s., look: brimmed-hat, emblem: bell}
      96: {name: Trapper, framing: former, weapon: Hatchet, damage: d6, gear: "Bear trap, a beaver pelt", story: "You hid forty traps beautifully, and then it snowed on the markers.", bonus: Trap Shy, look: fur-hat, emblem: trap}
      97: {name: Watch sergeant, framing: disgraced, weapon: Halberd, damage: d8, gear: "Lantern, an alarm rattle", story: "“All’s well,” you called, on what is now known as the Night of the Ladders.", look: helmet mail, emblem: bell}
      98: {name: Weaver, framing: persecuted, weapon: Loom batten, damage: d4, gear: "Wool blanket, a great ball of yarn", story: The fire appeared in your tapestry a week before it appeared in the town., emblem: shears}
      99: {name: Wheelwright, framing: failed, weapon: Spokeshave, damage: d4, gear: "Small cartwheel, a pot of pitch", story: You felt there must be a better shape., emblem: wheel}
      100: {name: Woodcutter, framing: former, weapon: Felling axe, damage: d8, gear: "Two iron wedges, a bundle of kindling", story: The oak asked you to stop. You were most of the way through., look: fur-hat, emblem: axe}
      101: {name: Ale taster, framing: former, weapon: Pewter tankard, damage: d3, gear: "Leather breeches, a jug of strong ale", story: "You are told that you resigned, and that it was quite a speech.", emblem: tankard}
      102: {name: Almanac maker, framing: disgraced, weapon: Steel ruler, damage: d3, gear: "Tide tables, a pocket sundial", story: "You left out a Tuesday, and several people were born on it.", emblem: book}
      103: {name: Anchorite, framing: abandoned, weapon: Loose brick, damage: d4, gear: "Prayer beads, a well-worn spoon", story: They walled you in with great ceremony and then built a nicer church elsewhere., bonus: Stubborn Soul, look: hood rags, emblem: candle}
      104: {name: Automaton winder, framing: abandoned, weapon: Giant brass key, damage: d4, gear: "Oil can, a coiled spring", story: One morning it reached around and wound itself., emblem: key}
      105: {name: Basilisk groom, framing: former, weapon: Long currycomb, damage: d4, gear: "Mirror on a stick, a blindfold", story: You left the post with good references and a very lifelike statue of your friend., emblem: eye}
      106: {name: Bear dancer, framing: abandoned, weapon: Iron-tipped pole, damage: d4, gear: "Tambourine, a muzzle, 10 feet of chain", story: The bear has gone solo and is said to be doing well., emblem: hide}
      107: {name: Bog iron raker, framing: persecuted, weapon: Bog rake, damage: d4, gear: "Two planks, a sack of rusty lumps", story: "You pulled an ancient king out of the peat. He has your face, and people talk.", look: rags, emblem: pick}
      108: {name: Bridge troll’s clerk, framing: former, weapon: Toll bar, damage: d6, gear: "Book of riddles, a bag of odd coins", story: It was you who advised waiting for the third goat., emblem: quill}
      109: {name: Canary trainer, framing: former, weapon: Perch pole, damage: d3, gear: "Birdseed, a canary in a wicker cage", story: You finally asked why the mine kept ordering more., emblem: goose}
      110: {name: Cannon tester, framing: former, weapon: Ramrod, damage: d4, gear: "Horn of black powder, wax earplugs", story: "Somebody shouted something, and it has been very peaceful ever since.", look: helmet, emblem: flame}
      111: {name: Catacomb guide, framing: disgraced, weapon: Thighbone, damage: d4, gear: "Chalk, six candles, a ball of string", story: "You always brought back the same number of visitors, if not the same visitors.", bonus: Homing Sense, emblem: skull}
      112: {name: Changeling, framing: abandoned, weapon: Thorn switch, damage: d3, gear: "Eggshell, a twist of fairy gold", story: The real child came home. Everyone was very nice about it., emblem: star}
      113: {name: Cloud counter, framing: failed, weapon: Sighting rod, damage: d3, gear: "Abacus, a kite with 100 feet of string", story: "Eleven years into the royal census, two of them merged.", emblem: star}
      114: {name: Coffin tester, framing: abandoned, weapon: Crowbar, damage: d6, gear: "Breathing tube, a little bell, a pillow", story: "You dozed off at work. By the time you got out, your spouse had remarried.", emblem: skull}
      115: {name: Comet chaser, framing: failed, weapon: Brass telescope, damage: d4, gear: "Smoked glass, a bedroll", story: It comes once in eighty years. You only went in for a coat., emblem: star}
      116: {name: Corpse candle maker, framing: persecuted, weapon: Wick shears, damage: d3, gear: Three candles that burn blue, story: "You deliver the day before they are needed, and families have begun to notice.", look: hood, emblem: candle}
      117: {name: Crowd for hire, framing: failed, weapon: Placard, damage: d3, gear: "Rotten eggs, two false beards", story: There is only so much one person can do., emblem: mask}
      118: {name: Cultist, framing: abandoned, weapon: Wavy dagger, damage: d4, gear: "Black candles, red chalk, a spare robe", story: The rest ascended on the night you had a cold., look: hood robe, emblem: eye}
      119: {name: Curse broker, framing: disgraced, weapon: Blackthorn rod, damage: d4, gear: "Lead tablets, a box you must not open", story: You mixed up sender and recipient on a whole year’s orders., look: finery, emblem: skull}
      120: {name: Decoy monarch, framing: former, weapon: Gilded scepter, damage: d4, gear: "Tin crown, a padded robe", story: Seven assassins preferred you to the real king. He found that hurtful., bonus: Not the Face, look: circlet finery, emblem: crown}
      121: {name: Dog whipper, framing: failed, weapon: Dog tongs, damage: d4, gear: "Leash, a pocketful of bacon rinds", story: "Hired to keep dogs out of church, you doubled the congregation.", bonus: Beast Friend, emblem: hide}
      122: {name: Doomsayer, framing: failed, weapon: Signboard, damage: d4, gear: "Bag of ashes, a week of dry rations", story: "You gave away all you owned, climbed the hill, and watched a lovely sunrise.", look: rags, emblem: bell}
      123: {name: Dowser, framing: persecuted, weapon: Forked hazel rod, damage: d3, gear: "Brass pendulum, a full waterskin", story: They asked for water. You found the reeve’s first wife., emblem: herb}
      124: {name: Dragon appraiser, framing: disgraced, weapon: Iron tongs, damage: d4, gear: "Touchstone, a pair of singed gloves", story: "You told it, to its face, that most of the pile was brass.", look: finery, emblem: gem}
      125: {name: Dungeon sweeper, framing: abandoned, weapon: Stiff broom, damage: d4, gear: "Dustpan, a bag of sand, trap oil", story: "Heroes killed your employer, took the furniture, and asked you to lift your feet.", look: kerchief apron, emblem: brush}
      126: {name: Echo keeper, framing: abandoned, weapon: Alpenhorn, damage: d4, gear: "Tuning fork, throat lozenges", story: "For thirty years you called good morning across the gorge. One day, nothing.", bonus: Mimic, look: fur-hat, emblem: bell}
      127: {name: Eel wrangler, framing: failed, weapon: Eel spear, damage: d6, gear: "Wicker trap, a bucket with an eel in it", story: "You were driving the abbey’s rent overland, all nine thousand, and came to a ford.", emblem: fish}
      128: {name: Effigy maker, framing: persecuted, weapon: Straw knife, damage: d3, gear: "Life-size straw dummy, a tinderbox", story: "It was only meant to look like the magistrate, not to give him a rash.", emblem: flame}
      129: {name: Elixir seller, framing: persecuted, weapon: Stout bottle, damage: d3, gear: "Six bottles of colored water, a soapbox", story: "After a spotless career, you lost count and visited the same town twice.", look: brimmed-hat finery, emblem: flask}
      130: {name: Embalmer, framing: disgraced, weapon: Long hook, damage: d4, gear: "Bag of natron, 30 feet of linen", story: The late earl looked so well that he was left on the council for a year., look: apron, emblem: skull}
      131: {name: Exorcist, framing: failed, weapon: Censer on a chain, damage: d4, gear: "Bag of salt, a vial of holy water", story: You got it out of the child. It says to tell everyone hello., bonus: Grave Manners, look: robe, emblem: book}
      132: {name: False saint, framing: disgraced, weapon: Tin halo, damage: d3, gear: "Glowing paint, a flask of rose oil", story: "Among all the fakes you worked one real miracle, and everyone heard you scream.", look: circlet robe, emblem: star}
      133: {name: Familiar sitter, framing: disgraced, weapon: Broomstick, damage: d4, gear: "Catnip, a toad that may be someone", story: The witch left you one toad. You gave her back a toad. She could tell., look: pointed-hat, emblem: rat}
      134: {name: Fire eater, framing: former, weapon: Iron torch, damage: d4, gear: "Flask of lamp oil, flint and steel", story: "You sneezed, and that was the end of the season and the tent.", bonus: Fireproof, emblem: flame}
      135: {name: Flea circus owner, framing: abandoned, weapon: Ringmaster’s cane, damage: d3, gear: "Magnifying glass, a spool of gold wire", story: "A dog walked past, and twelve years of training went with it.", look: finery, emblem: mask}
      136: {name: Fog seller, framing: failed, weapon: Bellows, damage: d3, gear: Three corked jars of thick fog, story: "You sank everything into stock, and it lifted.", emblem: flask}
      137: {name: Food taster, framing: disgraced, weapon: Carving fork, damage: d3, gear: "Charcoal biscuits, a silver cup", story: You had built up such a tolerance that you pronounced the soup delicious., look: finery, emblem: bowl}
      138: {name: Frog kisser, framing: failed, weapon: Frog gig, damage: d4, gear: "Lip salve, a hand net, a hopeful frog", story: "Six thousand frogs, and all you have to show for it is one notary.", emblem: heart}
      139: {name: Gallows poet, framing: persecuted, weapon: Writing slate, damage: d3, gear: "Length of used rope, a rhyming list", story: You sold a man’s last words an hour before his pardon. He has read them., look: feather-cap, emblem: quill}
      140: {name: Gargoyle feeder, framing: abandoned, weapon: Gutter hook, damage: d4, gear: "Bag of gravel, a climbing harness", story: You raised them from pebbles. They left for a cathedral and never write., emblem: trowel}
      141: {name: Ghost’s valet, framing: abandoned, weapon: Warming pan, damage: d4, gear: "Clothes brush, a rattling chain", story: You helped him finish his unfinished business. It did not include your wages., look: finery, emblem: candle}
      142: {name: Giant’s barber, framing: former, weapon: Scythe, damage: d8, gear: "50 feet of braided hair, a tub of soap", story: "You spent three days lost in the beard, and you were not alone in there.", emblem: shears}
      143: {name: Glowworm herder, framing: failed, weapon: Thin crook, damage: d3, gear: "Jar of glowworms, a black cloth", story: At dawn you could not tell which worms were yours., look: straw-hat, emblem: candle}
      144: {name: Goblin interpreter, framing: persecuted, weapon: Jagged knife, damage: d4, gear: "Phrase book, a bag of trade teeth", story: You translated both sides accurately. It is the one thing they have united over., look: hood, emblem: book}
      145: {name: Golem polisher, framing: disgraced, weapon: Buffing mallet, damage: d4, gear: "Tin of slick wax, a heap of rags", story: There was a smudge on its forehead. It turns out the smudge said “obey.”, emblem: brush}
      146: {name: Gong farmer, framing: persecuted, weapon: Long ladle, damage: d4, gear: "Waders, a nose clip, a lidded bucket", story: "You know what everyone in town has thrown away, and they know you do.", bonus: Plague Proof, look: rags, emblem: spade}
      147: {name: Griffin plucker, framing: former, weapon: Big pincers, damage: d4, gear: "Padded sleeve, three huge feathers", story: "You were assured that it was asleep, and later that few survive such a drop.", emblem: goose}
      148: {name: Hedge wizard, framing: failed, weapon: Crooked staff, damage: d4, gear: "Flash powder, a water-stained spellbook", story: "You know one spell, and the village has all the damp socks it needs.", bonus: Stray Cantrip, look: pointed-hat robe, emblem: star}
      149: {name: Heretic, framing: persecuted, weapon: Charred stake, damage: d4, gear: "Forty pamphlets, a hammer and nails", story: You differ from the church by one comma., look: rags, emblem: flame}
      150: {name: Hostage, framing: abandoned, weapon: Chair leg, damage: d4, gear: "Chess set, a rope of knotted sheets", story: The ransom was lowered four times. In the end your captors packed you a lunch., bonus: Slippery, look: finery, emblem: crown}
      151: {name: Ice cutter, framing: failed, weapon: Ice saw, damage: d6, gear: "Boot spikes, tongs, a sack of sawdust", story: You crossed the desert and presented the sultan with a damp cart., look: fur-hat, emblem: saw}
      152: {name: Knocker-upper, framing: disgraced, weapon: Window pole, damage: d4, gear: "Peashooter, dried peas, an hourglass", story: "You overslept, and so the entire town missed its own uprising.", emblem: bell}
      153: {name: Labyrinth mapper, framing: abandoned, weapon: Surveyor’s rod, damage: d4, gear: "Chalk, parchment, half a ball of thread", story: "You felt the thread go slack, and wound it in, and the end had been cut.", emblem: quill}
      154: {name: Leech gatherer, framing: former, weapon: Wading stick, damage: d4, gear: "Jar of leeches, a pouch of salt", story: "You waded in every day for ten years, until the leeches began turning you down.", look: rags, emblem: fish}
      155: {name: Lighthouse keeper, framing: abandoned, weapon: Wick hook, damage: d4, gear: "Bull’s-eye lantern, two flasks of oil", story: The sea went out one evening and did not come back. You kept the lamp lit a year., look: cap, emblem: anchor}
      156: {name: Mandrake puller, framing: former, weapon: Root fork, damage: d4, gear: "Earplugs, a gagged mandrake", story: One came up without screaming and called you by a pet name., emblem: herb}
      157: {name: Mermaid’s suitor, framing: abandoned, weapon: Rusty trident, damage: d6, gear: "Pearl comb, an inflated bladder", story: She said she would be right back up., emblem: heart}
      158: {name: Mirror silverer, framing: persecuted, weapon: Glass cutter, damage: d3, gear: "Two mirrors, a vial of quicksilver", story: "The count returned six as faulty before you understood, and he saw you understand.", emblem: eye}
      159: {name: Mole catcher, framing: failed, weapon: Narrow spade, damage: d4, gear: "Listening horn, smoke pellets", story: "It was one mole, for nineteen years. You were the only one at its funeral.", bonus: Keen Ears, look: fur-hat, emblem: spade}
      160: {name: Moon fisher, framing: failed, weapon: Long rod, damage: d3, gear: "Silk net, a silver-lined bucket", story: "You have had it in the bucket many times, but it never survives the trip indoors.", emblem: fish}
      161: {name: Mourner for hire, framing: disgraced, weapon: Black staff, damage: d4, gear: "Veil, an onion, a vial of tears", story: You got the giggles at an archbishop., look: hood robe, emblem: skull}
      162: {name: Mushroom farmer, framing: persecuted, weapon: Curved knife, damage: d3, gear: "Glowing fungus, a bag of puffballs", story: "Since your harvest supper, the whole village has been having the same thought.", look: brimmed-hat, emblem: herb}
      163: {name: Necromancer’s aide, framing: former, weapon: Grave spade, damage: d6, gear: "Curved needle, gut, a spare hand", story: "You were offered a permanent position, and asked what that meant.", look: hood apron, emblem: skull}
      164: {name: Oath witness, framing: persecuted, weapon: Swearing stone, damage: d4, gear: "Sealing wax, a knotted tally cord", story: You remember exactly what everybody promised., look: robe, emblem: scales}
      165: {name: Ogre’s nursemaid, framing: former, weapon: Enormous rattle, damage: d6, gear: "Sail-sized diaper, a foot-long pin", story: The little one began teething. There used to be three of you., look: coif apron, emblem: heart}
      166: {name: Oracle, framing: disgraced, weapon: Bronze tripod leg, damage: d4, gear: "Knucklebones, a pouch of dizzying herbs", story: "Tired, one afternoon, you gave a straight answer.", look: circlet robe, emblem: eye}
      167: {name: Ornamental hermit, framing: former, weapon: Rustic staff, damage: d4, gear: "False beard, an hourglass, a skull", story: "Fashions changed, and her ladyship replaced you with a fountain.", look: rags, emblem: skull}
      168: {name: Pearl diver, framing: former, weapon: Oyster knife, damage: d3, gear: "Sinking stone on a line, a nose clip", story: "You pried at the biggest shell you had ever seen, and it was an eyelid.", emblem: gem}
      169: {name: Pigeon postmaster, framing: abandoned, weapon: Loft pole, damage: d4, gear: "Homing pigeon, tiny scrolls, corn", story: It seems they all thought of somewhere else as home., emblem: goose}
      170: {name: Plague doctor, framing: persecuted, weapon: Pointing cane, damage: d4, gear: "Beaked mask, waxed gloves, vinegar", story: You suggested it might be the rats. The council had already settled on sin., look: brimmed-hat robe, emblem: rat}
      171: {name: Portcullis greaser, framing: disgraced, weapon: Winch handle, damage: d4, gear: "Tub of goose grease, an iron wedge", story: It had never come down so sweetly. The prince was nearly all the way through., look: helmet, emblem: wheel}
      172: {name: Prophecy’s spare, framing: abandoned, weapon: Second-best sword, damage: d6, gear: "Birthmark paint, a copy of the prophecy", story: The monks raised you in case the Chosen One fell ill. She was fine., look: circlet, emblem: sword}
      173: {name: Puppeteer, framing: persecuted, weapon: Puppet’s club, damage: d3, gear: "Marionette, 30 feet of fine black cord", story: "The puppet said it, but the puppet made a deal with the prosecution.", look: jester, emblem: mask}
      174: {name: Rainmaker, framing: persecuted, weapon: Rain stick, damage: d3, gear: "Small drum, an oilcloth cape", story: You were only ever taught the first half. The valley is now called the Lake., emblem: star}
      175: {name: Relic forger, framing: disgraced, weapon: Saint’s shinbone, damage: d4, gear: "Gold leaf, glue, a bag of pig knuckles", story: The pilgrims compared notes and arrived at thirty-one fingers., look: robe, emblem: gem}
      176: {name: Royal sneeze blesser, framing: disgraced, weapon: Ceremonial mace, damage: d6, gear: "Snuffbox, twelve silk handkerchiefs", story: "Thirty years at your post, and you took it for a cough.", look: finery, emblem: crown}
      177: {name: Sacrifice, framing: failed, weapon: Altar knife, damage: d4, gear: "Garland, a broken chain, a honey cake", story: The dragon looked you over and asked whether there was anyone else., bonus: Unappetizing, look: circlet robe, emblem: heart}
      178: {name: Salamander stoker, framing: abandoned, weapon: Fire iron, damage: d6, gear: "Fireproof mitts, a warm egg", story: "You let the fire go low one night, and it moved in with a glassblower.", look: apron, emblem: flame}
      179: {name: Scapegoat, framing: persecuted, weapon: Stocks plank, damage: d4, gear: "Strap-on horns, a signed blank confession", story: It was a salaried post until something actually happened., look: rags, emblem: sheep}
      180: {name: Scarecrow, framing: failed, weapon: Crosspiece, damage: d4, gear: "Spare straw, a bag of shiny buttons", story: The crows took to bringing you little presents., bonus: Stock Still, look: straw-hat rags, emblem: sheaf}
      181: {name: Sewer pilot, framing: former, weapon: Punt pole, damage: d4, gear: "Cork vest, a lamp, a grate key", story: You took a wrong turn under the temple and saw what the candles are really for., emblem: oar}
      182: {name: Shadow tailor, framing: disgraced, weapon: Silver scissors, damage: d3, gear: "Bolt of black gauze, a lamp, pins", story: You took the judge’s in too far. He now arrives some time before it., look: robe, emblem: shears}
      183: {name: Siege tunneler, framing: abandoned, weapon: Short pick, damage: d6, gear: "Pit prop, a candle, a bowl for tremors", story: "Peace was signed in May. You came up in October, yelling, in a christening.", look: helmet, emblem: pick}
      184: {name: Sin eater, framing: persecuted, weapon: Bread knife, damage: d3, gear: "Heel of bread, salt, a wooden bowl", story: "They feed you at every deathbed, then cross the road because of what you ate.", look: hood rags, emblem: loaf}
      185: {name: Snail racer, framing: disgraced, weapon: Finishing post, damage: d4, gear: "Champion snail, a ribbon, a head of lettuce", story: Salt was found in the other lanes., emblem: dice}
      186: {name: Statue, framing: former, weapon: Stone forearm, damage: d6, gear: "Chipped plinth plaque, a loyal pigeon", story: The curse wore off after ninety years. You had been quite well thought of., emblem: trowel}
      187: {name: Sword swallower, framing: former, weapon: Thin sword, damage: d6, gear: "Flask of olive oil, a key on a string", story: The crowd was so kind that you took a bow., emblem: sword}
      188: {name: Toad doctor, framing: persecuted, weapon: Lancet, damage: d3, gear: "Three live toads, a wart ointment", story: People brought you their ailments. You had to explain that you treat toads., look: pointed-hat, emblem: herb}
      189: {name: Torchbearer, framing: abandoned, weapon: Heavy torch, damage: d4, gear: "Five torches, the corner of a map", story: The heroes split the treasure four ways and asked you to light them to the door., emblem: flame}
      190: {name: Truffle hunter, framing: abandoned, weapon: Digging stick, damage: d4, gear: "Pig harness, one pungent truffle", story: "The pig worked out what you were for, and that it was nothing.", look: cap, emblem: herb}
      191: {name: Unicorn bait, framing: former, weapon: Embroidery hoop, damage: d3, gear: "Golden bridle, sugar lumps", story: "One spring the unicorns stopped coming, and everyone knew why.", look: circlet, emblem: horseshoe}
      192: {name: Village idiot, framing: disgraced, weapon: Turnip on a string, damage: d3, gear: "Bladder on a stick, a hidden book", story: You were caught doing geometry., look: jester rags, emblem: dice}
      193: {name: Wand tester, framing: former, weapon: Spent wand, damage: d3, gear: "Copper grounding chain, smoked goggles", story: "You were a heron for two years, and nobody will discuss back pay.", bonus: Spell Itch, look: pointed-hat, emblem: star}
      194: {name: Werewolf’s spouse, framing: abandoned, weapon: Silver ladle, damage: d4, gear: "Stout collar and chain, a moon calendar", story: The three bad nights a month you could manage. They left on an ordinary Thursday., look: kerchief, emblem: heart}
      195: {name: Whale lodger, framing: former, weapon: Harpoon, damage: d6, gear: "Lump of ambergris, a blubber lamp", story: You had just got the place how you liked it when it coughed., look: rags, emblem: anchor}
      196: {name: Wishing well dredger, framing: persecuted, weapon: Dredging hook, damage: d4, gear: "Bucket on a rope, forty wet pennies", story: Every coin you spent undid a wish. It was the marriages people noticed first., emblem: net}
      197: {name: Witch finder, framing: failed, weapon: Long bodkin, damage: d3, gear: "Scales, a ducking rope, a duck", story: "Twenty years without finding one, as your spouse and twelve friends often remark.", look: brimmed-hat, emblem: scales}
      198: {name: Wizard’s doorstop, framing: former, weapon: Door bar, damage: d6, gear: "Wooden wedge, a talking doorknob", story: "“Hold this a moment,” he said, and you were brass until he died.", emblem: key}
      199: {name: Wolf foundling, framing: abandoned, weapon: Jawbone, damage: d4, gear: "Mangy pelt, a marrowbone", story: First your parents left you in the woods. Then the wolves left you in town., look: rags, emblem: hide}
      200: {name: Wrecker, framing: failed, weapon: Salvage hook, damage: d6, gear: "False beacon, a tangle of rigging", story: Your false light marked the only safe channel. The sailors put up a plaque., look: kerchief, emblem: anchor}
  abilities:
    title: Abilities
    stand_in: yes
    die: d100
    columns:
      effect: {label: Effect}
      restricted: {label: Class}
    rows:
      1-2: {name: Appraiser, effect: "A minute’s handling tells you a thing’s worth, and if it is fake."}
      3-4: {name: Bad Feeling, effect: "Once a day, ask the GM if a door or passage leads to danger."}
      5-6: {name: Beast Friend, effect: Ordinary animals will not attack you unless hurt or commanded.}
      7-8: {name: Beneath Notice, effect: "Foes attack you last, so long as you have harmed none of them."}
      9-10: {name: Blood Up, effect: "Once a day, after an ally falls, your next hit is a telling blow.", restricted: Warrior}
      11-12: {name: Bonesetter, effect: "Once a day, ten minutes’ work restores D3 lost HP to another."}
      13-14: {name: Carrying Voice, effect: "Once a fight, shout to let an ally reroll a failed AGL check."}
      15-16: {name: Cat’s Landing, effect: Make an AGL check to take no harm from a fall of up to 20 feet.}
      17-18: {name: Climber, effect: "You climb rope, trees and rough stone without a check."}
      19-20: {name: Cutting Remark, effect: "Once a fight, make a foe who understands you attack you next."}
      21-22: {name: Deep Lungs, effect: "You can hold your breath for five minutes, or two while working."}
      23-24: {name: Dirty Trick, effect: "Once a fight, a hit also blinds or trips your foe for a round.", restricted: Rogue}
      25-26: {name: Fireproof, effect: "Ordinary fire does 1 less damage to you, and smoke never blinds."}
      27-28: {name: Grave Manners, effect: The restless dead will hear one sentence from you before attacking.}
      29-30: {name: Head Start, effect: "When you flee, you provoke no threat in the first round."}
      31-32: {name: Hedge Remedy, effect: "Once a day, brew a tea that grants a new check against poison."}
      33-34: {name: Homing Sense, effect: "You can always retrace your steps, even in the dark."}
      35-36: {name: Honest Face, effect: The first small lie you tell any stranger is believed.}
      37-38: {name: Iron Stomach, effect: Reroll a failed check against anything you ate or drank.}
      39-40: {name: Keen Ears, effect: Listen at a door for a minute to learn how many move behind it.}
      41-42: {name: Keen Nose, effect: "You smell bad air, rot and large beasts one room away."}
      43-44: {name: Last Scrap of Luck, effect: "Once an adventure, reroll any one die and keep the new result."}
      45-46: {name: Light Fingers, effect: "Make an AGL check to lift a small item unseen, even in a fight."}
      47-48: {name: Light Sleeper, effect: "You wake at any footstep, on your feet with your weapon in hand."}
      49-50: {name: Lock Whisperer, effect: "Given ten quiet minutes, you open a simple lock without a check.", restricted: Rogue}
      51-52: {name: Make Do, effect: Mend a broken tool or weapon with scraps; it lasts one more day.}
      53-54: {name: Mimic, effect: You can copy any voice or animal call you have heard today.}
      55-56: {name: Mind Nudge, effect: "Once a day, make a WIL check to slide a cup-sized thing by thought.", restricted: Scion}
      57-58: {name: Night Eyes, effect: You see as well by starlight or one ember as others do by a torch.}
      59-60: {name: Not the Face, effect: "Once a fight, make a second deflect attempt in the same round."}
      61-62: {name: Old Tongues, effect: Make a check to get the gist of any strange speech or script.}
      63-64: {name: Plague Proof, effect: "You never catch a natural disease, though you may carry one."}
      65-66: {name: Play Dead, effect: "While you lie still, anything not hungry takes you for a corpse."}
      67-68: {name: Second Wind, effect: "Once a day, catch your breath for a round to shake off fatigue."}
      69-70: {name: Shield Sense, effect: "Once a fight, reroll a failed deflect made with a shield."}
      71-72: {name: Slippery, effect: "Make an AGL check to slip out of any grip, rope or manacle."}
      73-74: {name: Small Mercy, effect: "Once a day, pray over another to restore 1 lost HP at a touch.", restricted: Priest}
      75-76: {name: Soft Step, effect: "You make no sound at a walk, even on gravel or old stairs."}
      77-78: {name: Spell Itch, effect: Your skin prickles within arm’s reach of anything enchanted., restricted: Mage}
      79-80: {name: Stock Still, effect: "Standing motionless in poor light, you pass for part of the room."}
      81-82: {name: Stone Sense, effect: Tap a wall or ceiling to tell if it is hollow or about to fall.}
      83-84: {name: Stray Cantrip, effect: "Three times a day, light, snuff or dampen something small in sight.", restricted: Mage}
      85-86: {name: Strong Back, effect: "You can carry a grown person, or as much loot, at full speed."}
      87-88: {name: Stubborn Soul, effect: "Once a day, put off fear or possession for D3 rounds by praying.", restricted: Priest}
      89-90: {name: Take the Blow, effect: "Once a fight, take a hit meant for someone beside you."}
      91-92: {name: Tight Squeeze, effect: You can wriggle through any gap that your head fits through.}
      93-94: {name: Tracker, effect: "Tracks tell you what passed, how many, and how long ago."}
      95-96: {name: Trap Shy, effect: Reroll a failed AGL check against a trap you set off.}
      97-98: {name: Unappetizing, effect: A beast that bites you once will not willingly bite you again.}
      99-00: {name: Will of Iron, effect: "+1 to WIL checks."}
  species:
    title: Species
    stand_in: yes
    die: d20
    columns:
      trait: {label: Trait}
    rows:
      1-10: {name: Human, trait: "You have a cousin in every village, and one of them owes you a favor."}
      11-12: {name: Dwarf, trait: "Underground, you always know how deep you are and which way is north.", look: dwarf}
      13-14: {name: Elf, trait: "You never sleep, and dimly recall most ruins from when they were new.", look: elf}
      15-16: {name: Gnome, trait: "Burrowing animals will answer one question, if you ask politely.", look: gnome}
      17-18: {name: Halfling, trait: "You can hide behind anyone taller, and always have a little food left.", look: halfling}
      19-20: {name: Orc, trait: "Once a day, ignore fatigue until the fight is over.", look: orc}
