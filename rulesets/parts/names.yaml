# Names for the usual fantasy kindreds. A game extends this file and writes
#   sex: {table: sexes}
#   name: names(race).full
# To give a midwife a woman's name and face, it writes instead
#   sex: {table: sexes, prefer: not steered or sex is steered}
#   steered: sexes(occupation.look) or trade_words(occupation).sex

tables:
  sexes:
    print: no
    rows:
      - {name: Woman, look: feminine, also: [feminine, female, f, w]}
      - {name: Man, look: masculine, also: [masculine, male, m]}

  trade_words:
    print: no
    columns:
      sex: {}
    rows:
      - name: Midwife
        sex: Woman
        also: [wife, alewife, fishwife, goodwife, maid, barmaid, dairymaid, milkmaid, nursemaid, girl,
          woman, washerwoman, laundress, seamstress, priestess, abbess, nun, widow, wet nurse, daughter]
      - name: Boy
        sex: Man
        also: [potboy, stableboy, lad, manservant, friar, abbot, widower, son]

  # Words in a trade's name, or in its Race column, that settle the race of whoever has it.
  folk_words:
    print: no
    rows:
      - Human
      - {name: Dwarf, also: [dwarven, dwarvish, zwerg, zwergin, zwergischer, zwergische, nain, naine, enano, enana]}
      - {name: Elf, also: [elven, elvish, elfin, elfischer, elfische, elfe, elfo, elfa]}
      - {name: Halfling, also: [halbling, halfelin, halfeline]}
      - {name: Gnome, also: [gnomish, gnom, gnomo]}
      - {name: Half-Elf, also: [half-elven, half elf]}
      - {name: Half-Orc, also: [half-orcish, half orc, orcish]}

  # Goods that are worn, where the game knows that armor. Others with these words in them get a warning.
  worn_goods:
    print: no
    rows: [Padded armor, Padded armour, Leather armor, Leather armour, Studded leather armor, Studded leather armour,
      Hide armor, Hide armour, Scale mail, Chain mail, Chainmail, Shield, Wooden shield]

  armor_words:
    print: no
    rows: [Armor, Armour, Chainmail, Platemail, Chain mail, Scale mail, Shield]

  names:
    print: no
    columns:
      full: {formula: 'draw(human_women if sex is "Woman" else human_men) & " " & draw(human_families)'}
    rows:
      - Human
      - {name: Dwarf, full: 'draw(dwarf_women if sex is "Woman" else dwarf_men) & " " & draw(dwarf_families)'}
      - {name: Elf, full: 'draw(elf_women if sex is "Woman" else elf_men) & " " & draw(elf_families)'}
      - {name: Gnome, full: 'draw(gnome_women if sex is "Woman" else gnome_men) & " " & draw(gnome_families)'}
      - {name: Halfling, full: 'draw(halfling_women if sex is "Woman" else halfling_men) & " " & draw(halfling_families)'}
      - {name: Orc, full: 'draw(orc_women if sex is "Woman" else orc_men) & " " & draw(orc_families)'}
      - {name: Half-Elf, full: 'draw(elf_women if sex is "Woman" else elf_men) & " " & draw(human_families)'}
      - {name: Half-Orc, full: 'draw(orc_women if sex is "Woman" else orc_men) & " " & draw(orc_families)'}

  human_women:
    print: no
    rows: [Agnes, Aldith, Alice, Amice, Ancret, Annis, Audrey, Avice, Beatrix, Bertha, Bettris,
      Bridget, Cecily, Clarice, Constance, Custance, Denise, Dorcas, Dulcie, Edda, Edith, Elfrida,
      Ellen, Emma, Emmot, Estrild, Ethel, Eva, Felice, Frida, Gertrude, Gillian, Goda, Godeva,
      Godith, Griselda, Gunnild, Hawise, Helewise, Hester, Hilda, Ibbot, Ida, Idony, Isabel, Ismay,
      Jennet, Joan, Joyce, Judith, Juliana, Kinborow, Lettice, Loveday, Lucy, Mabel, Malkin,
      Margery, Marion, Matilda, Maud, Maudlin, Meg, Mildred, Milly, Molde, Muriel, Nan, Nell, Nesta,
      Odile, Olive, Osyth, Parnel, Petra, Prudence, Richenda, Rohese, Sabina, Sibyl, Sidony, Sisley,
      Tamsin, Tephany, Tibby, Ursula, Wenna, Wilmot, Winifred, Wymark]

  human_men:
    print: no
    rows: [Adam, Alan, Aldous, Alfric, Ancel, Arnold, Austin, Baldwin, Barnaby, Bartle, Bennet,
      Bertram, Col, Crispin, Cuthbert, Davy, Denis, Dickon, Dunstan, Edgar, Edmund, Edric, Edwin,
      Ellis, Eustace, Everard, Fulk, Gamel, Geoffrey, Gervase, Gib, Gilbert, Giles, Godfrey, Godwin,
      Gregory, Hamo, Harvey, Herbert, Hob, Hodge, Hubert, Hugh, Humphrey, Ingram, Ivo, Jankin,
      Jasper, Jocelyn, Jordan, Judd, Lambert, Lawrence, Leofric, Lovell, Martin, Miles, Ned, Nicol,
      Noll, Norman, Odo, Osbert, Osmund, Oswin, Payn, Perkin, Piers, Ralf, Randal, Rayner, Reynold,
      Roger, Rolf, Saer, Sewell, Simkin, Swithin, Theobald, Thurstan, Tobias, Ulric, Wace, Walter,
      Warin, Wat, Wilkin, Wolstan, Wybert, Wymond]

  human_families:
    print: no
    rows: [Addlepate, Allwet, Applecore, Ashpit, Atwell, Backwater, Badpenny, Barefoot, Barleymow,
      Beanfield, Bentnail, Bitterwell, Blackditch, Bogside, Bogwell, Bottomfield, Brackwater,
      Bramblecote, Breadless, Broadbelt, Burdock, Burntcake, Bywash, Catchcold, Chaffcombe,
      Chilblain, Clayfoot, Cloddington, Coldharbour, Coldsupper, Comelate, Cowmeadow, Crabwater,
      Crookshaw, Crowfoot, Cuckoo, Dampney, Dankwell, Dimwick, Ditchling, Dockleaf, Dogsbody,
      Dolesworth, Dregby, Drinkditch, Drizzle, Dryburn, Duckmire, Dunghill, Eelmarsh, Elbows,
      Emptypurse, Fallowby, Farthing, Fenbottom, Flatfoot, Fleabane, Foulweather, Frogmore,
      Gallowgate, Gathercole, Goosegreen, Gotobed, Greenpond, Gristle, Grubditch, Gruelby, Halfacre,
      Halfloaf, Hardcrust, Hayrick, Henpeck, Hogwallow, Hopshort, Hovell, Huddle, Idlecombe,
      Ketteridge, Kneedeep, Lackland, Lackshoe, Lastborn, Leakthatch, Leanacre, Littlehope,
      Longface, Lostlamb, Lowditch, Luckless, Makeshift, Marlpit, Middenby, Mildew, Milksop,
      Molehill, Mossop, Muckle, Mudford, Mumbles, Nettlebed, Neverwell, Noddle, Nogood, Oatcake,
      Oddsock, Offcut, Oxmire, Parsnip, Patchknee, Peascod, Pennyless, Pickbone, Pigwash, Pinchloaf,
      Plodd, Pottage, Puddock, Quagg, Ragwort, Rainbird, Ramsditch, Ratsditch, Rooksnest, Rushlight,
      Saltmarsh, Scattergood, Scrimp, Sheepwash, Shiverley, Slipshod, Sloughby, Smallbones, Snaggs,
      Sourmilk, Sparrowlegs, Startup, Stubble, Swillby, Tadpool, Tatterby, Thinbroth, Thistlecote,
      Threadbare, Toadmoor, Townditch, Tuppence, Turnipseed, Twelvetoes, Underbridge, Wantage,
      Weevil, Wetherall, Wetstocking, Whinmoor, Widdershin, Windfall, Woebegone, Wormald, Wrongway,
      Yawnley]

  dwarf_women:
    print: no
    rows: [Arnbjorg, Asgerd, Aslaug, Bergljot, Bodil, Borghild, Brynja, Dagrun, Drifa, Eldrid,
      Embla, Geirlaug, Gjertrud, Groa, Gudrid, Gunnlod, Gunnvor, Gyda, Hallbera, Hallgerd, Herdis,
      Hrefna, Ingunn, Jorunn, Katla, Kolfinna, Oddny, Ragna, Rannveig, Signy, Steinunn, Svala,
      Thordis, Torunn, Unn, Yngvild]

  dwarf_men:
    print: no
    rows: [Arnkel, Asgrim, Bardi, Bersi, Bolli, Brodd, Dagfinn, Egil, Eystein, Finnbogi, Geirmund,
      Glum, Grettir, Gunnlaug, Hakon, Hallvard, Hegg, Hrapp, Hrut, Ingjald, Jokul, Kalf, Ketil,
      Knut, Kolbein, Kolgrim, Mundi, Odd, Orm, Ozur, Skafti, Skeggi, Snaekol, Steinar, Torkel,
      Ulfkel]

  dwarf_families:
    print: no
    rows: [Backfill, Badseam, Bentpick, Blackdamp, Bluntchisel, Brokenprop, Cavein, Chalklung,
      Cinderheap, Claypit, Clinker, Coalcough, Coldshaft, Crackslate, Culmbank, Deadlode, Dimlamp,
      Dripstone, Drossbeard, Dryvein, Dullflint, Dustbrow, Foolsgold, Gravelgut, Greyscree,
      Gritmouth, Halfshaft, Hardpan, Knockroof, Lastshift, Leadfoot, Loosechock, Lowbeam, Lowgrade,
      Mudstone, Nogold, Oddcobble, Pebbleshoe, Pitprop, Rubbleback, Rustbucket, Sagroof, Shalefoot,
      Shortrope, Sinkhole, Slagheap, Slurry, Sootneck, Spoilbank, Stubwick, Sumpwater, Tailings,
      Thinseam, Tinscrape, Wetfuse, Wrongtunnel]

  elf_women:
    print: no
    rows: [Aelisse, Ailuvie, Alouen, Aveliel, Ceriwe, Eilune, Elisaude, Elowen, Evanwe, Faelisse,
      Falune, Halise, Ialene, Ilvaine, Iselune, Laleth, Leliane, Lioraine, Lisuel, Luvenne, Maelune,
      Meliora, Mirelle, Naeve, Nelisse, Nuelle, Oriel, Oselie, Saelune, Seluine, Sioline, Sylvaise,
      Thelisse, Ulaine, Vaelise, Ysolene]

  elf_men:
    print: no
    rows: [Aelwin, Ailovar, Alisander, Aumeril, Averil, Caelith, Celuin, Eliaume, Emeriel, Eolan,
      Evarel, Faloran, Feliun, Halavel, Iloran, Isandel, Ithelo, Laurel, Leolin, Liorel, Lisandre,
      Luvian, Maelor, Meliaud, Naelis, Nolwen, Olivane, Orelian, Ovaril, Saelor, Seluvan, Sorel,
      Talouen, Ulivel, Vaelun, Yvelin]

  elf_families:
    print: no
    rows: [Ashenbough, Barebranch, Bygone, Coldbower, Dimstar, Driftleaf, Drywillow, Dulldew,
      Duskfallen, Ebbwater, Elmsorrow, Emptyhall, Evenwane, Fadelily, Faintsong, Fallowglade,
      Farfallen, Frayedsilk, Greylaurel, Halfmoon, Hollowreed, Lastsummer, Lateblossom, Leafmould,
      Lornmere, Losthaven, Lowlantern, Mistworn, Moonpawned, Mothmantle, Nevermay, Oncefair,
      Owedmuch, Palesallow, Pawnharp, Rainfaded, Rueleaf, Seldomsung, Serewillow, Shedpetal,
      Sighwell, Slackstring, Soldgrove, Spentsilver, Stillfount, Tarnish, Thinveil, Threadmoon,
      Unlaurelled, Waneshadow, Wanlight, Wearywater, Wiltrose, Winterworn, Witherlea, Yesteryear]

  gnome_women:
    print: no
    rows: [Bibbet, Binnity, Briskit, Dibby, Dimity, Fennick, Fidgy, Flitta, Frippet, Gimsy, Ibbity,
      Jessit, Jinny, Kippet, Kitsy, Libbet, Minnet, Mizzy, Nettik, Nibby, Nixet, Pernicka, Pipkin,
      Pritti, Quibby, Quillet, Rikket, Sippet, Snippa, Tibbet, Tizzy, Trivet, Twilla, Vinnet,
      Wispet, Zibby]

  gnome_men:
    print: no
    rows: [Bickle, Bodkin, Chivvy, Crimmet, Dabbick, Diggit, Fettle, Fipple, Fitch, Fribble,
      Gibbick, Grommet, Higgle, Jiffick, Jottle, Kibble, Klimp, Mittick, Nidget, Nimmick, Nippick,
      Ossick, Pernick, Pettifer, Pimmick, Quibble, Quirrick, Rivvet, Skibbet, Snick, Spigot, Tappet,
      Tiddick, Twitchet, Widdick, Zimmet]

  gnome_families:
    print: no
    rows: [Allthumbs, Bitsandbobs, Buttoncount, Checktwice, Clickett, Crumbcatch, Dithersby,
      Dotandcarry, Dustmote, Eversofussy, Fiddlepin, Finickle, Flusterby, Footnote, Fretwhistle,
      Fussbudget, Hairsplit, Halfinch, Hemandhaw, Hurryup, Inkblot, Jitterwick, Jotwell, Justso,
      Kettletick, Lintpicker, Lostscrew, Mindthestep, Mislaid, Natterjack, Nearenough, Neatcorner,
      Nitpick, Notquite, Oddment, Overwound, Pinchwick, Pincushion, Pipsqueak, Quickfret, Rattlebox,
      Scuttlewick, Smallprint, Snipsnap, Sparepart, Squintly, Thimblefull, Tickbox, Tidydrawer,
      Titterpin, Tuttut, Tutwell, Twiddlepeg, Waitabit, Whatnot, Wrongsize]

  halfling_women:
    print: no
    rows: [Barley, Bessie, Betony, Birdie, Bonny, Bramble, Bunty, Caraway, Cherry, Cicely, Clemmie,
      Clover, Comfrey, Damson, Dilly, Dolly, Dot, Fern, Ginger, Hattie, Hazel, Honey, Lottie,
      Lovage, Maisie, Mallow, Medlar, Nutmeg, Parsley, Plum, Posy, Quince, Saffron, Sukey, Tansy,
      Tilly]

  halfling_men:
    print: no
    rows: [Alfie, Archie, Barney, Basil, Bertie, Biffin, Bran, Burl, Chervil, Chester, Cobb, Codlin,
      Colby, Crispin, Dill, Dobbin, Dudley, Eddo, Fennel, Filbert, Gus, Herb, Hobie, Humbert, Kit,
      Linus, Monty, Nobby, Ollie, Ozzie, Perry, Rollie, Russet, Teddy, Wally, Wilf]

  halfling_families:
    print: no
    rows: [Applecrumble, Bacongrease, Bakeapple, Beanpole, Berrystain, Breadbin, Bubblepot,
      Butterdish, Cabbagepatch, Cheeserind, Cloverbank, Conker, Cosynook, Cowparsley, Crumpet,
      Currantbun, Dozewell, Dripping, Dumpling, Eggcup, Elderberry, Fullplate, Gooseberry,
      Gravyboat, Hawhedge, Hearthrug, Hedgegap, Honeyspoon, Hotpot, Inglenook, Jampot, Lardycake,
      Lastbiscuit, Leftover, Lickladle, Marrowbed, Muffintop, Onionstring, Pantrydoor, Peapod,
      Picklejar, Piecrust, Plumduff, Porringer, Privet, Radishrow, Rhubarb, Seedcake, Sloebush,
      Stilestep, Suet, Teacosy, Thirdhelping, Toastrack, Treacle, Warmslipper]

  orc_women:
    print: no
    rows: [Agga, Brakka, Bruzha, Dagga, Drekka, Drub, Durzha, Gakka, Gasha, Gorza, Grutta, Gudda,
      Hagra, Hrukka, Huzga, Jagga, Karsha, Kegga, Krud, Kurza, Mogga, Mukka, Murg, Nagga, Nurka,
      Ogra, Rukka, Ruzga, Skarn, Skugga, Thokka, Ugga, Urza, Vrakka, Yagga, Zudda]

  orc_men:
    print: no
    rows: [Bagg, Blugg, Borz, Brug, Dakk, Dorg, Drog, Dugg, Durk, Garg, Glok, Gog, Grud, Gruk, Gurn,
      Hagg, Hork, Hruk, Jurg, Karg, Klud, Kruk, Lunk, Mog, Mukk, Nub, Ogg, Rukk, Skab, Skrug, Snurk,
      Thudd, Trog, Urk, Vug, Zogg]

  orc_families:
    print: no
    rows: [Ate-a-Bee, Badknee, Bear-Hugged, Bentnose, Bit-Twice, Boar-Tossed, Boiledfoot, Brokejaw,
      Burntbrow, Cart-Struck, Chewed-Ear, Chiptusk, Clubfinder, Crackrib, Dentskull, Dog-Bitten,
      Door-Loser, Dropped-Once, Duckedlate, Dug-Up, Eightfingers, Fell-Down, Flatnose, Frostbit,
      Goat-Butted, Gored-Again, Half-Drowned, Half-Ear, Half-Hanged, Headfirst, Hot-Coal,
      Ice-Tester, Knocked-Cold, Left-Behind, Limps-Home, Lost-a-Bet, Lumphead, Mule-Kicked,
      No-Eyebrows, No-Thumb, Not-Dead, Onetusk, Pit-Finder, Rock-Catcher, Sat-On, Scarbelly,
      Seven-Toes, Shot-Twice, Spat-Out, Splitlip, Stitchface, Stood-Up, Trampled, Wasp-Kisser,
      Went-First, Wrong-Cave]
