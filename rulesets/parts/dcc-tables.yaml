# The stand-in tables of dcc.yaml. None of them is the publisher's.
extends: names

tables:
  occupations:
    stand_in: yes
    die: d100
    columns:
      weapon: {label: Weapon, also: [trained weapon]}
      damage: {label: Damage, only: cards, default: "{die_in(weapon) or dice(weapons(weapon).die)}", also: [die]}
      armor: {also: armour}
      trade_good: {label: Trade good, also: [gear, goods, equipment]}
      race: {}
      sex: {also: gender}
      good_for: {label: Good for, only: cards, also: [knack, skill]}
      prompt: {label: In play, only: cards}
    rows:
      1: {name: Alehouse potboy, weapon: Tankard (as club), trade_good: "Small beer, 1 keg", good_for: "Weaving through brawls, spilling nothing", prompt: Finish whatever is left in any cup. It is half your wages., look: cap, emblem: tankard}
      2: {name: Almshouse warden, weapon: Staff, trade_good: "{1d4} boiled blanket(s)", good_for: "Rationing, spotting a faked limp", prompt: Ask each monster whether it is from this parish., look: coif robe, emblem: key}
      3: {name: Archery butt minder, weapon: Longbow, trade_good: Straw target on a strap, good_for: "Ducking, telling where a shot came from", prompt: You have been shot four times and apologized for each., emblem: bow}
      4: {name: Ash carrier, weapon: Cinder rake (as staff), trade_good: Live embers in a clay pot, good_for: Telling how long a fire has been out, prompt: Everyone can tell what you have touched., look: hood rags, emblem: flame}
      5: {name: Bathhouse stoker, weapon: Poker (as club), trade_good: Wet towel and a pumice stone, good_for: "Bearing heat, overhearing", prompt: You have seen the mayor naked. Little frightens you now., look: kerchief, emblem: flame}
      6: {name: Battlefield gleaner, weapon: Bent blade (as longsword), trade_good: Sack of left boots, good_for: Arriving just after the danger, prompt: Ask your friends their shoe sizes. Casually., look: helmet rags, emblem: boot}
      7: {name: Besom binder, weapon: Broom handle (as staff), trade_good: Bundle of dry birch twigs, good_for: "Hiding tracks, tight lashings", prompt: "Deny, before anyone asks, that they fly.", look: pointed-hat, emblem: brush}
      8: {name: Birdlime boiler, weapon: Blowgun, trade_good: Pot of birdlime, good_for: "Sticking things, creeping up on them", prompt: Think twice before you shake hands., emblem: trap}
      9: {name: Bone grinder, weapon: Ox femur (as club), trade_good: Bag of bone meal, good_for: Telling whose bone that was, prompt: Price every skeleton by the pound., look: apron, emblem: skull}
      10: {name: Boundary walker, weapon: Staff, trade_good: Pot of whitewash, good_for: "Pacing distances, noticing moved stones", prompt: Announce the exact step at which this becomes trespass., emblem: boot}
      11: {name: Bridge toll taker, weapon: Gate bar (as polearm), trade_good: Box of foreign pennies, good_for: "Blocking the way, remembering faces", prompt: "Get through the door first, then hold out your palm.", look: helmet, emblem: key}
      12: {name: Button turner, weapon: Bow drill (as dagger), trade_good: "{3d6} coin-sized buttons", good_for: "Fine work, passing things off", prompt: You would sooner die than be seen undone., emblem: gem}
      13: {name: Canal dredger, weapon: Mud scoop (as staff), trade_good: Drag hook on 20 ft of line, good_for: Finding things by feel in muck, prompt: It is never as shallow as it looks. Say so., look: rags, emblem: anchor}
      14: {name: Carp pond keeper, weapon: Sluice key (as club), trade_good: Fat carp in a bucket, good_for: "Reading ripples, working sluices", prompt: The carp is older than you. Consult it., look: straw-hat, emblem: fish}
      15: {name: Chalk hewer, weapon: Handaxe, trade_good: "Chalk block, big as a loaf", good_for: "Cutting footholds, marking the way", prompt: You have been mistaken for a ghost twice this week., look: kerchief, emblem: pick}
      16: {name: Church dog whipper, weapon: Long tongs (as club), trade_good: Pocketful of bacon rinds, good_for: Removing animals quietly, prompt: "Shush things, however many teeth they have.", emblem: bell}
      17: {name: Clog carver, weapon: Stock knife (as short sword), trade_good: Pair of thick alder clogs, good_for: "Whittling, walking on nasty floors", prompt: Volunteer to sneak ahead. Loudly., emblem: boot}
      18: {name: Cockle raker, weapon: Cockle rake (as staff), trade_good: Wide sieve, good_for: "Crossing soft ground, timing tides", prompt: Keep asking when the water comes back., look: kerchief, emblem: net}
      19: {name: Coffin liner, weapon: Tack hammer (as club), trade_good: "Black crepe, 6 yards", good_for: "Guessing heights, lying very still", prompt: Reassure the dying that you have their size in stock., look: hood, emblem: skull}
      20: {name: Coney warrener, weapon: Blackjack, trade_good: Ferret in a stocking, good_for: Guessing where a tunnel comes out, prompt: Never explain why your sleeve is moving., emblem: rat}
      21: {name: Crow scarer, weapon: Sling, trade_good: Wooden clapper, good_for: "Sudden noise, long waits", prompt: Running at it and yelling has always worked before., look: straw-hat rags, emblem: sheaf}
      22: {name: Dike watcher, weapon: Peat spade (as club), trade_good: "{1d4} sandbag(s)", good_for: "Hearing leaks, plugging holes", prompt: Trust no wall that is damp on your side., look: brimmed-hat, emblem: spade}
      23: {name: Dovecote scraper, weapon: Scraper (as dagger), trade_good: Crock of saltpeter, good_for: "Ladders, breathing through the mouth", prompt: "Check every ceiling, with your lips closed.", look: hood rags, emblem: goose}
      24: {name: Eel smoker, weapon: Smoking rod (as javelin), trade_good: "{1d4} smoked eel(s)", good_for: "Seeing in smoke, gripping slimy things", prompt: Anything can be preserved. Look at you., emblem: fish}
      25: {name: Fairground wrestler, weapon: Tent peg (as club), trade_good: Jar of body grease, good_for: "Holds, losing convincingly", prompt: Quietly offer the monster half the purse to go down., emblem: shield}
      26: {name: Feather bed stuffer, weapon: Bed stave (as club), trade_good: Bolster of goose down, good_for: "Soft landings, finding hidden savings", prompt: Slit the mattress. There is always something., look: coif, emblem: goose}
      27: {name: Felt beater, weapon: Felting bow (as staff), trade_good: Four thick felt pads, good_for: "Muffling things, patient thumping", prompt: Most problems shrink if soaked and hit., look: fur-hat, emblem: hide}
      28: {name: Flax retter, weapon: Scutching blade (as club), trade_good: Armful of dry tow, good_for: "Twisting cord, ignoring a stench", prompt: Stand downwind without being asked., emblem: sheaf}
      29: {name: Flint knapper, weapon: Flint point (as dagger), trade_good: "{2d4} razor-edged flints", good_for: "Striking sparks, finding the weak spot", prompt: Maintain that iron is a fad., emblem: pick}
      30: {name: Ford guide, weapon: Sounding pole (as staff), trade_good: Inflated goatskin, good_for: "Wading, carrying people", prompt: Say “only knee deep” for as long as you can be heard., emblem: oar}
      31: {name: Fuller, weapon: Fulling bat (as club), trade_good: Bag of fuller’s earth, good_for: "Stamping, getting blood out of wool", prompt: You have splendid calves. Do not say what you stand in., emblem: sheep}
      32: {name: Furze cutter, weapon: Billhook (as handaxe), trade_good: Thornproof mittens, good_for: "Pushing through thorns, quick fires", prompt: "Describe every wound as a scratch, including the last.", emblem: sickle}
      33: {name: Gibbet tarrer, weapon: Tar mop (as staff), trade_good: Bucket of pitch, good_for: "Weatherproofing, heights", prompt: Chat with corpses. They are your regulars., look: hood rags, emblem: skull}
      34: {name: Gingerbread gilder, weapon: Rolling pin (as club), trade_good: "{1d6} sheet(s) of false gold", good_for: Making cheap things look dear, prompt: Bite all treasure. Some of it has been cake., look: toque apron, emblem: loaf}
      35: {name: Glue boiler, weapon: Stirring paddle (as club), trade_good: Cake of hoof glue, good_for: "Mending, smelling what died", prompt: Horses know. Somehow they always know., look: apron, emblem: pot}
      36: {name: Hayward, weapon: Spear, trade_good: "Cow horn, very loud", good_for: "Spotting gaps, raising the alarm", prompt: "Shut every gate behind you, even when fleeing.", emblem: sheaf}
      37: {name: Hedge layer, weapon: Slasher (as polearm), trade_good: "{1d6} sharpened stake(s)", good_for: "Barricades, bending without breaking", prompt: Give you seven years and nothing gets down this corridor., look: brimmed-hat, emblem: axe}
      38: {name: Hop stringer, weapon: Stringing pole (as staff), trade_good: Pair of stilts, good_for: "Balance, tying knots overhead", prompt: You know most of the village by its bald spots., emblem: herb}
      39: {name: Horn presser, weapon: Horn knife (as dagger), trade_good: Lantern with horn panes, good_for: Softening and shaping hard things, prompt: "Where others see a demon, count the spoons.", look: cap, emblem: candle}
      40: {name: Hurdle maker, weapon: Froe (as handaxe), trade_good: Wattle hurdle, good_for: "Making stretchers, steering a herd", prompt: Get something between you and it. Wicker counts., emblem: sheep}
      41: {name: Lamprey potter, weapon: Skewer (as dagger), trade_good: Crock of salted butter, good_for: "Prying things off, sealing jars", prompt: "You have seen worse mouths than that, and served them.", look: coif apron, emblem: fish}
      42: {name: Lime burner, weapon: Kiln rod (as staff), trade_good: Sealed jar of quicklime, good_for: "Noticing bad air, staying awake", prompt: Look surprised if you like. You have no eyebrows., look: kerchief, emblem: flame}
      43: {name: Lych gate sitter, weapon: Staff, trade_good: Folding stool, good_for: "Keeping vigil, telling dead from drunk", prompt: Give the fallen a good poke. You have been wrong before., look: hood robe, emblem: candle}
      44: {name: Mail scourer, weapon: Flail, trade_good: Keg of sand and vinegar, good_for: "Shifting rust, finding gaps in armor", prompt: Tell armored foes they have missed a spot., look: apron, emblem: shield}
      45: {name: Malt turner, weapon: Malt shovel (as staff), trade_good: Sack of sprouted barley, good_for: "Feeling for warmth, spotting mold", prompt: Turn the wounded every four hours., emblem: sack}
      46: {name: Maypole rigger, weapon: Mallet (as club), trade_good: "Stout ribbon, 60 ft", good_for: "Shinning up poles, tangling people", prompt: Every plan of yours involves running in a circle., look: feather-cap, emblem: star}
      47: {name: Millstone dresser, weapon: Mill bill (as warhammer), trade_good: Crowbar and a wedge, good_for: Shifting great weights by inches, prompt: Count to ten on your fingers. Get eight., look: apron, emblem: wheel}
      48: {name: Mummers’ dragon, weapon: Weighted tail (as blackjack), trade_good: Canvas dragon head, good_for: "Roaring, dying at length", prompt: You have died every midwinter. Give the others notes., emblem: mask}
      49: {name: Mustard grinder, weapon: Pestle (as club), trade_good: Twist of fierce mustard, good_for: "Causing tears, waking the fainted", prompt: You weep all day and feel nothing., look: toque, emblem: bowl}
      50: {name: Nail straightener, weapon: Small hammer (as club), trade_good: "{3d10} secondhand nails", good_for: Taking doors and crates apart, prompt: Leave the gold a moment. Those are perfectly good nails., look: cap rags, emblem: anvil}
      51: {name: Oak gall picker, weapon: Sling, trade_good: Flask of lasting black ink, good_for: "Climbing trees, enduring wasps", prompt: "You cannot read, but you can tell if the ink was cheap.", look: hood, emblem: quill}
      52: {name: Oakum picker, weapon: Fid (as dagger), trade_good: Wad of tarred rope fiber, good_for: "Undoing knots, stopping gaps", prompt: You learned the trade indoors. Five years. Leave it there., emblem: anchor}
      53: {name: Organ pumper, weapon: Pump handle (as club), trade_good: Hand bellows, good_for: "Keeping time, tireless arms", prompt: Refer to famous recitals as “when we played.”, look: robe, emblem: lute}
      54: {name: Pageant sword bearer, weapon: Two-handed sword, trade_good: Velvet sash with town arms, good_for: "Looking official, walking slowly", prompt: You have only ever held it pointing up., look: feather-cap finery, emblem: sword}
      55: {name: Pardon copyist, weapon: Penknife (as dagger), trade_good: "{1d4} blank pardon(s)", good_for: "Forging hands, naming sins", prompt: "Ask what they did, then whether it has two Ls.", look: coif robe, emblem: quill}
      56: {name: Pew renter, weapon: Kneeler (as club), trade_good: Plump cushion, good_for: Judging rank at a glance, prompt: Arrange the marching order by income., look: finery, emblem: book}
      57: {name: Pinmaker, weapon: Long pin (as dart), trade_good: Paper of a hundred pins, good_for: "Tiny catches, hearing things drop", prompt: Demand silence. You know exactly what you could hear., look: coif, emblem: shears}
      58: {name: Pound keeper, weapon: Catch pole (as staff), trade_good: Unclaimed gander, good_for: Cornering strays, prompt: "Whatever it is, somebody owes fourpence for it.", look: brimmed-hat, emblem: goose}
      59: {name: Reddle seller, weapon: Staff, trade_good: Bag of red ocher, good_for: "Marking things, knowing back roads", prompt: You are red all over. Healers keep rushing at you., emblem: sheep}
      60: {name: Rushlight dipper, weapon: Peeling knife (as dagger), trade_good: "{2d6} rushlights", good_for: Making a light last, prompt: Tell everyone what this conversation has cost in tallow., emblem: candle}
      61: {name: Salt panner, weapon: Salt rake (as staff), trade_good: Brick of gray salt, good_for: "Drying things, tasting water", prompt: "You are hoping, very much, for giant slugs.", look: straw-hat, emblem: pot}
      62: {name: Sawpit underhand, weapon: Timber dog (as club), trade_good: Two-handled saw, good_for: "Working blind, pulling your weight", prompt: Call the nearest person boss and stand below them., look: brimmed-hat, emblem: saw}
      63: {name: Spur maker, weapon: Short sword, trade_good: Bag of spiked rowels, good_for: "Filing metal, hurrying others", prompt: Encourage your friends from directly behind., look: apron, emblem: horseshoe}
      64: {name: Swan marker, weapon: Neck crook (as staff), trade_good: Royal branding stamp, good_for: Grabbing things that hiss, prompt: Claim anything with wings for the Crown., emblem: crown}
      65: {name: Tithe barn guard, weapon: Crossbow, trade_good: Mousing cat, good_for: "Counting sacks, sleeping upright", prompt: "Take every tenth thing, out of habit.", look: helmet, emblem: sheaf}
      66: {name: Tooth drawer, weapon: Pincers (as club), trade_good: Vial of poppy syrup, good_for: "Gripping, lying about pain", prompt: "When it roars, have a good look at the back molars.", emblem: skull}
      67: {name: Treadwheel walker, weapon: Brake lever (as club), trade_good: Pulley block and hook, good_for: "Hoisting, walking all day", prompt: You have walked nine thousand miles. This is your first trip., emblem: wheel}
      68: {name: Weights inspector, weapon: Steelyard (as mace), trade_good: Set of brass weights, good_for: "Judging weight by eye, smelling fraud", prompt: That idol is four pounds two ounces. Fetch the sand., look: cap robe, emblem: scales}
      69: {name: Well scourer, weapon: Bucket on a chain (as flail), trade_good: Rope sling and 30 ft of line, good_for: Being lowered into things, prompt: "Settle who is holding the rope, and if they like you.", look: rags, emblem: bowl}
      70: {name: "Whipping boy, outgrown", weapon: Birch rod (as club), trade_good: Padded breeches, good_for: "Court manners, taking the blame", prompt: "When someone else fumbles, say sorry and brace.", look: finery, emblem: crown}
      71: {name: Dwarven beard braider, weapon: Steel comb (as dagger), trade_good: Coil of copper wire, good_for: "Knots, clan gossip", prompt: "Address the beardless gently, as you would the sick.", emblem: shears}
      72: {name: Dwarven canary breeder, weapon: Perch (as club), trade_good: "Canary, name of Twelfth", good_for: "Whistling, leaving in good time", prompt: Change the subject when asked about the other eleven., emblem: goose}
      73: {name: Dwarven cistern caulker, weapon: Caulking maul (as warhammer), trade_good: Roll of sheet lead, good_for: Tracing drips to their source, prompt: "Stop the whole party. Did anyone else hear a plink?", emblem: trowel}
      74: {name: Dwarven grudge clerk, weapon: Ledger (as club), trade_good: Slate and steel stylus, good_for: Remembering who started it, prompt: Get the attacker’s name. Check the spelling., look: robe, emblem: book}
      75: {name: Dwarven hinge fitter, weapon: Hinge pin (as mace), trade_good: Long-spouted oil can, good_for: Opening doors from the wrong edge, prompt: Let them fuss with the lock a while first., look: apron, emblem: key}
      76: {name: Dwarven lichen brewer, weapon: Ladle (as club), trade_good: Flask of flammable gray ale, good_for: Telling which growths are edible, prompt: Lick the wall. Name the year., look: apron, emblem: tankard}
      77: {name: Dwarven ore cart braker, weapon: Brake iron (as club), trade_good: Pair of iron chocks, good_for: "Stopping heavy things, jumping clear", prompt: Your answer to any proposal is “slower.”, look: helmet, emblem: wheel}
      78: {name: Dwarven roof sounder, weapon: Tapping rod (as staff), trade_good: Screw-jack prop, good_for: Hearing hollows and cracks, prompt: "Look up, suck your teeth, and decline to elaborate.", look: helmet, emblem: pick}
      79: {name: Dwarven slag sorter, weapon: Handaxe, trade_good: Lodestone on a thong, good_for: Telling ore from glitter, prompt: Be the one who says it is pyrite., look: kerchief, emblem: gem}
      80: {name: Dwarven stair counter, weapon: Yard rule (as staff), trade_good: Brass spirit level, good_for: Noticing slopes and false steps, prompt: "If anyone speaks to you, go back and start again.", emblem: boot}
      81: {name: Elven acorn planter, weapon: Dibber (as dagger), trade_good: Pouch of acorns, good_for: "Reading soil, taking the long view", prompt: Suggest waiting for the enemy to die of age., look: hood, emblem: herb}
      82: {name: Elven antler gatherer, weapon: Antler tine (as javelin), trade_good: Six-point antler, good_for: Following game trails, prompt: Ask horned things if they are finished with those., look: fur-hat, emblem: hide}
      83: {name: Elven bough trainer, weapon: Pruning pole (as spear), trade_good: Pot of grafting wax, good_for: "Climbing, judging what will bear weight", prompt: You are growing a chair. You must be home in forty years., emblem: sickle}
      84: {name: Elven cobweb spinner, weapon: Spindle (as dart), trade_good: "Near-invisible thread, 50 ft", good_for: "Crossing webs, spotting tripwires", prompt: "Compliment the spider, as one professional to another.", look: robe, emblem: net}
      85: {name: Elven dew bottler, weapon: Reed pipe (as blowgun), trade_good: "{1d4} crystal vial(s)", good_for: "Steady hands, rising early", prompt: Nothing has tasted right since one morning in your youth., look: circlet, emblem: flask}
      86: {name: Elven elegist, weapon: Dagger, trade_good: Lap harp, good_for: "Ancient names, moving a crowd", prompt: "Begin on your companions now, to save time.", look: circlet robe, emblem: lute}
      87: {name: Elven moth keeper, weapon: Net pole (as staff), trade_good: Cage of luminous moths, good_for: "Feeling drafts, moving softly", prompt: Your clothes were magnificent once., emblem: candle}
      88: {name: Elven path hider, weapon: Shortbow, trade_good: Roll of living moss, good_for: "Concealing doors, spotting the same", prompt: You hid the way home extremely well., emblem: eye}
      89: {name: Elven tapestry unpicker, weapon: Seam knife (as dagger), trade_good: Skein of gold thread, good_for: "Old battles, finding the loose end", prompt: It did not happen like that. You were there., look: finery, emblem: shears}
      90: {name: Elven wind chime tuner, weapon: Longbow, trade_good: String of silver chimes, good_for: Placing faint sounds, prompt: Mention that the screaming is a little flat., look: feather-cap, emblem: bell}
      91: {name: Halfling bed warmer, weapon: Brick in a sock (as flail), trade_good: Stone hot-water bottle, good_for: "Sleeping anywhere, fitting under things", prompt: You are not napping. You are keeping your hand in., look: coif, emblem: heart}
      92: {name: Halfling burrow airer, weapon: Rug beater (as club), trade_good: Big wicker fan, good_for: Sniffing out damp and hidden vents, prompt: All this tomb needs is a window open., emblem: brush}
      93: {name: Halfling cider presser, weapon: Press bar (as club), trade_good: Jug of rough cider, good_for: "Screws, levers, loosening tongues", prompt: "When the walls close in, admire the mechanism.", look: straw-hat, emblem: tankard}
      94: {name: Halfling cousin reckoner, weapon: Scroll case (as club), trade_good: "Family tree, 20 ft long", good_for: Proving kinship with anyone, prompt: Find out who the villain’s mother was. You will know her., emblem: book}
      95: {name: Halfling crumpet griddler, weapon: Griddle (as mace), trade_good: "{2d4} cold crumpets", good_for: "Quick wrists, bribing the hungry", prompt: Judge each magical flame by how evenly it would toast., look: toque apron, emblem: loaf}
      96: {name: Halfling marrow judge, weapon: Coring knife (as dagger), trade_good: Hollow prize marrow, good_for: "Detecting cheats, ignoring threats", prompt: Tell the giant that size is only one of the criteria., look: brimmed-hat finery, emblem: scales}
      97: {name: Halfling pickler, weapon: Pickle fork (as dagger), trade_good: Jar of eye-watering vinegar, good_for: Opening stuck lids, prompt: Whatever is floating in the wizard’s jar needs more dill., look: apron, emblem: pot}
      98: {name: Halfling pie smuggler, weapon: Blackjack, trade_good: Pie with a file in it, good_for: "Looking innocent, hidden pockets", prompt: You have nothing to declare. That is not gravy., look: hood, emblem: sack}
      99: {name: Halfling skittle setter, weapon: Skittle (as club), trade_good: Heavy wooden ball, good_for: Dodging things that roll, prompt: Stand the fallen back up in a neat triangle., look: cap, emblem: dice}
      100: {name: Halfling windfall warden, weapon: Sling, trade_good: "{2d4} hard green apples", good_for: "Catching things, spotting thieves", prompt: "If it touched the ground, it is legally yours.", emblem: herb}
  equipment:
    stand_in: yes
    die: d24
    rows:
      1: Ball of twine
      2: Bar of tallow soap
      3: Horse blanket
      4: Bag of dry sand
      5: Three wooden wedges
      6: Tin whistle
      7: Leather bucket
      8: Fishhooks in a cork
      9: Pot of goose grease
      10: Stick of charcoal
      11: Bag of dried peas
      12: Sheep bell
      13: Pair of fire tongs
      14: Lump of beeswax
      15: Darning needle and yarn
      16: Onion net
      17: Polished pot lid
      18: Pig’s bladder
      19: String of garlic
      20: Bundle of kindling
      21: Clothes prop
      22: Mousetrap
      23: Square of oilcloth
      24: Gimlet
