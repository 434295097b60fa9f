title: Zero-Level Funnels for AD&D
credit: >-
  After the article Zero-Level Funnels for AD&D, which draws on module N4, Treasure Hunt. Class and
  race figures follow OSRIC 3.0. Unofficial; the wording here is ours.
extends: names
mob: 4
trade: background

stages:
  zero:
    title: Zero level
    reminder: >-
      Attack with d20 + bonus; a lower AC is better. A weapon in which you are not proficient is −5
      to hit. Earn 500 XP to reach 0 and choose a class.
    identity:
      name: (names(race) or names("Human")).full
      race: {choose: races, prefer: race.fits}
      background: {table: backgrounds, times: 1}
      alignment: {text: Neutral, label: Alignment}
      proto_class: {choose: proto_classes, when: no, label: Life}
    scores:
      STR: rolled_STR + race.STR
      DEX: rolled_DEX + race.DEX
      CON: rolled_CON + race.CON
      INT: 3d6
      WIS: 3d6
      CHA: rolled_CHA + race.CHA
    vitals:
      HP: d6
      AC: {formula: 10 + dexterity(DEX).AC, note: unarmored, hint: "10, DEX"}
      melee: {formula: strength(STR).hit, signed: yes, note: to hit, hint: STR}
      melee_damage: {formula: strength(STR).damage, signed: yes, label: Damage, note: in melee, hint: STR}
      missile: {formula: dexterity(DEX).missile, signed: yes, note: to hit, hint: DEX}
      gold: {formula: 2d3x10, note: to spend, hint: 2d3×10}
      weapon:
        choose: weapons
        prefer: weapon.skill is proficiency
        label: Attack
        show: "{weapon}: {signed(to_hit)} to hit, {damage}"
        note: "{'' if proficient else '(not proficient; the −5 is counted)'}"
        hint: staff, club, hand-axe or dagger
      darts:
        text: "{signed(missile)} to hit, d3"
        note: (once you have bought some)
        when: proficiency is "Dart"
    traits:
      proficiency:
        choose: proficiencies
        label: Proficient
        show: "{proficiency}. Any other weapon is −5 to hit."
        hint: dagger, dart or quarterstaff
      languages: '["Common", race.tongue]'
      open_classes:
        choose: classes
        times: all
        where: >-
          open_classes.qualifies and open_classes.takes_race and open_classes.takes_life
          and open_classes.takes_arms
        label: Can be
        show: "{open_classes or 'No class. The GM must rule.'}"
      second_weapon:
        text: ""
        boxes: 2
        note: "{'' if second_weapon else 'Two fights teach it, and bar Magic-User and Illusionist.'}"
    tracks:
      XP: {formula: -500}
    hidden:
      sex: {table: sexes}
      rolled_STR: 3d6
      rolled_DEX: 3d6
      rolled_CON: 3d6
      rolled_CHA: 3d6
      proficient: weapon.skill is proficiency or weapons(second_weapon) is weapon
      to_hit: melee + (0 if proficient else -5)
      damage: {text: "{dice(weapon.die)}{plus(melee_damage)}"}

  level-1:
    title: First level
    from: zero
    reminder: Copy saves, attack numbers and class abilities from your Player’s Handbook.
    identity:
      class:
        choose: classes
        label: Class
        where:
          class.qualifies:
          class.takes_race: it is not open to the {race} race
          class.takes_life: the {proto_class} proto-class bars it
          class.takes_arms: a second weapon ({second_weapon}) bars magic
          class.takes_alignment: it must be {class.alignments}, not {alignment}
      level: {formula: 1, label: Level}
      alignment:
        choose: alignments
        label: Alignment
        where:
          class.takes_alignment: the {class} must be {class.alignments}
    vitals:
      HP:
        formula: max(1, class.hit_die + class.dice * (constitution(CON).fighter if class.fighter else constitution(CON).HP))
        hint: class hit die, CON
      save_poison: {text: "", label: Poison, note: save, badge: yes}
      save_stone: {text: "", label: Petrify, note: save, badge: yes}
      save_wand: {text: "", label: Wand, note: save, badge: yes}
      save_breath: {text: "", label: Breath, note: save, badge: yes}
      save_spell: {text: "", label: Spell, note: save, badge: yes}
    traits:
      open_classes: nothing
      hit_die: {text: "{dice(class.hit_die)}"}
      class_abilities: {text: ""}
      spells: {text: "", when: class.casts}
      attack_table: {text: "", label: To hit each AC}
    gear:
      armor: {text: ""}
    tracks:
      XP: max(0, before.XP)

options:
  proto-classes:
    about: A sedentary, active or laboring life sets HP and limits the choice of class.
    stages:
      zero:
        identity:
          proto_class: {choose: proto_classes, label: Life}
        vitals:
          HP: {formula: proto_class.HP, hint: "d4, +1 if active, +2 if a laborer"}
    tables:
      proto_classes:
        title: Proto-classes
        about: Choose one.
        columns:
          HP: {label: Hit points, formula: d4}
          opens: Classes open
        rows:
          - {name: Sedentary, opens: Any}
          - {name: Active, HP: d4+1, opens: Any but Magic-User and Illusionist}
          - {name: Laborer, HP: d4+2, opens: "Fighter, Paladin, Ranger"}
    rules:
      making:
        Hit points: >-
          Choose a proto-class. Sedentary: d4, any class later. Active: d4+1, never a Magic-User or
          Illusionist. Laborer: d4+2, only a Fighter, Paladin or Ranger. CON does not count yet.

  4d6:
    about: Roll 4d6 for each score and keep the best three.
    stages:
      zero:
        scores:
          INT: 4d6k3
          WIS: 4d6k3
        hidden:
          rolled_STR: 4d6k3
          rolled_DEX: 4d6k3
          rolled_CON: 4d6k3
          rolled_CHA: 4d6k3
    rules:
      making:
        Scores: Roll 4d6 and keep the best three, in order, for STR, DEX, CON, INT, WIS and CHA.

tables:
  backgrounds:
    also: occupations
    die: d100
    stand_in: the flavor on each card
    columns:
      good_for: {label: Good for, only: cards, also: [knack, skill]}
      tools: {label: Tools to buy, only: cards}
      prompt: {label: In play, only: cards}
    rows:
      1-2: {name: Armorer, good_for: "Mending mail, judging steel, finding the gap in a harness", tools: "Rivets, pliers, a small hammer", prompt: Ask what the dead were wearing and why it failed them., look: apron, emblem: anvil}
      3-4: {name: Bowyer/fletcher, good_for: "Making arrows, restringing, telling who shot a shaft", tools: "Glue, feathers, spare cord", prompt: Work out where the arrow came from before the next one does., look: feather-cap, emblem: bow}
      5-10: {name: Farmer/gardener, good_for: "Soil, weather, telling food from poison", tools: "A hoe, twine, a bag of seed", prompt: Nothing should grow down here. Ask what feeds it., look: straw-hat, emblem: sickle}
      11-14: {name: Fisher (netting), good_for: "Casting and mending nets, reading currents", tools: "A net, lead weights, a needle", prompt: String something across the passage and drive them into it., look: cap, emblem: net}
      15-20: {name: Forester, good_for: "Felling, climbing, finding the way among trees", tools: "Wedges, chalk, a coil of rope", prompt: Blaze every turning. Notice when a mark has moved., look: hood, emblem: axe}
      21-23: {name: Gambler, good_for: "Odds, bluffs, spotting a cheat", tools: "Two sets of dice, one honest", prompt: Propose drawing lots for the door. Hold the straws yourself., look: brimmed-hat finery, emblem: dice}
      24-27: {name: Hunter/fisher (hook and line), good_for: "Tracks, stalking, keeping still for hours", tools: "Hooks, line, a pot of bait", prompt: There is no need to touch the idol. You have forty feet of line., look: feather-cap, emblem: fish}
      28-32: {name: Husbandman (animal husbandry), good_for: "Calming, driving and doctoring beasts", tools: "A halter, a salt lick", prompt: Ask whether it is angry or only hungry., look: straw-hat, emblem: sheep}
      33-34: {name: Jeweler/lapidary, good_for: "Pricing gems, spotting paste, very fine work", tools: "A lens, tweezers, tiny scales", prompt: Tell them what it is worth only after they have agreed the shares., look: finery, emblem: gem}
      35-37: {name: Leather worker/tanner, good_for: "Skinning, stitching, bearing any stench", tools: "An awl, waxed thread, a scraper", prompt: Every monster is a pair of boots that has not stopped moving., look: apron, emblem: hide}
      38-39: {name: Limner/painter, good_for: "Likenesses, maps, reading old murals", tools: "Brushes, charcoal, three colors", prompt: Study the fresco. Ask what has been painted over., look: cap, emblem: brush}
      40-42: {name: Mason/carpenter, good_for: "Hollow walls, rotten beams, barricades", tools: "A plumb line, a chisel, nails", prompt: Pace out the room. It should be ten feet longer., look: coif apron, emblem: trowel}
      43-44: {name: Miner, good_for: "Bad air, loose roofs, digging through", tools: "A pick, candle stubs", prompt: Hush everyone and listen to the ceiling., look: helmet, emblem: pick}
      45-46: {name: Navigator (fresh or salt water), good_for: "Bearings, charts, counting distance in the dark", tools: "A lodestone, dividers, a slate", prompt: Always claim to know exactly where you are., look: brimmed-hat, emblem: star}
      47-49: {name: Sailor (fresh or salt), good_for: "Knots, climbing, footing on anything that tilts", tools: "Rope, a marlinspike, tar", prompt: Rope the party together. Keep a knife handy., look: kerchief, emblem: anchor}
      50-51: {name: Shipwright (boats or ships), good_for: "Rafts, pulleys, making things watertight", tools: "An adze, pitch, oakum", prompt: A coffin will float if it is caulked., look: cap apron, emblem: oar}
      52-54: {name: Tailor/weaver, good_for: "Disguises, hidden pockets, sewing up wounds", tools: "Shears, needles, a ball of yarn", prompt: Four cultists’ robes and ten minutes are all you ask., look: finery, emblem: shears}
      55-57: {name: Teamster/freighter, good_for: "Hauling, balancing loads, stubborn animals", tools: "A whip, straps, axle grease", prompt: They say the statue cannot be moved. Take that personally., look: brimmed-hat, emblem: wheel}
      58-60: {name: Trader/barterer, good_for: "Prices, scraps of many tongues, making terms", tools: "Scales, beads, a ledger", prompt: Find out what it wants. Everything wants something., look: fur-hat, emblem: scales}
      61-64: {name: Trapper/furrier, good_for: "Setting snares, and seeing other people’s", tools: "Wire, pegs, a jar of musk", prompt: Ask where you would have put the trap., look: fur-hat, emblem: trap}
      65-67: {name: Woodworker/cabinetmaker, good_for: "False bottoms, stuck doors, quiet hinges", tools: "A saw, a rule, beeswax", prompt: Forget the lock. The back of a chest is only pinned on., look: apron, emblem: saw}
      68-85: {name: No skill of measurable worth, alone: yes, good_for: "Carrying things, holding the torch", tools: "A sack, a torch", prompt: You have had a great many jobs. Mention how each one ended., look: rags, emblem: bowl}
      86-00: {again: 2}

  races:
    about: Choose one, or roll.
    stand_in: the odds
    die: d20
    columns:
      changes: {label: Scores, default: No change}
      tongue: Tongue
      STR: {formula: 0}
      DEX: {formula: 0}
      CON: {formula: 0}
      CHA: {formula: 0}
      # The limits on adjusted scores. A score below 3 reads as 3, so a floor of 3 never binds.
      fits: {formula: yes}
    rows:
      1-12: Human
      13-14: {name: Dwarf, changes: "CON +1, CHA −1", tongue: Dwarvish, CON: 1, CHA: -1, look: dwarf, fits: STR >= 8 and DEX <= 17 and CON >= 12 and CHA <= 16}
      15-16: {name: Elf, changes: "DEX +1, CON −1", tongue: Elvish, DEX: 1, CON: -1, look: elf, fits: DEX >= 7 and CON >= 6 and INT >= 8 and CHA >= 8}
      17: {name: Gnome, tongue: Gnomish, look: gnome, fits: STR >= 6 and CON >= 8 and INT >= 7}
      18: {name: Half-Elf, tongue: Elvish, look: half-elf, fits: DEX >= 6 and CON >= 6 and INT >= 4}
      19: {name: Half-Orc, changes: "STR +1, CON +1, CHA −2", tongue: Orcish, STR: 1, CON: 1, CHA: -2, look: orc, fits: STR >= 6 and STR <= 18 and DEX <= 17 and CON >= 13 and INT <= 17 and WIS <= 14 and CHA <= 12}
      20: {name: Halfling, changes: "STR −1, DEX +1", tongue: Halfling, STR: -1, DEX: 1, look: halfling, fits: STR >= 6 and STR <= 17 and DEX >= 8 and DEX <= 18 and CON >= 10 and INT >= 6 and WIS <= 17}

  proto_classes:
    print: no
    rows: [Sedentary, Active, Laborer]

  proficiencies:
    print: no
    rows: [Dagger, Dart, {name: Quarterstaff, also: staff}]

  weapons:
    print: no
    columns:
      die: {formula: d6}
      skill: {}
    rows:
      - {name: Staff, skill: Quarterstaff, also: quarterstaff}
      - Club
      - {name: Hand-axe, also: [handaxe, hand axe]}
      - {name: Dagger, skill: Dagger, die: d4}

  strength:
    columns:
      hit: {label: To hit, formula: 0}
      damage: {label: Damage, formula: 0}
    rows:
      3 or less: {name: Feeble, hit: −3, damage: −1}
      4-5: {name: Weak, hit: −2, damage: −1}
      6-7: {name: Slight, hit: −1}
      8-15: Ordinary
      16: {name: Sturdy, damage: +1}
      17: {name: Strong, hit: +1, damage: +1}
      18: {name: Mighty, hit: +1, damage: +2}
      19+: {name: Monstrous, hit: +3, damage: +6}

  dexterity:
    columns:
      missile: {label: Missiles, formula: 0}
      AC: {label: AC, formula: 0}
    rows:
      3 or less: {name: Hopeless, missile: −3, AC: +4}
      4: {name: Clumsy, missile: −2, AC: +3}
      5: {name: Awkward, missile: −1, AC: +2}
      6: {name: Slow, AC: +1}
      7-14: Ordinary
      15: {name: Spry, AC: −1}
      16: {name: Nimble, missile: +1, AC: −2}
      17: {name: Quick, missile: +2, AC: −3}
      18+: {name: Uncanny, missile: +3, AC: −4}

  constitution:
    about: For each hit die, from first level on.
    columns:
      HP: {label: HP, formula: 0}
      fighter: {label: Fighter classes, formula: 0}
    rows:
      3 or less: {name: Sickly, HP: −2, fighter: −2}
      4-6: {name: Frail, HP: −1, fighter: −1}
      7-14: Ordinary
      15: {name: Hale, HP: +1, fighter: +1}
      16: {name: Hardy, HP: +2, fighter: +2}
      17: {name: Tough, HP: +2, fighter: +3}
      18: {name: Rugged, HP: +2, fighter: +4}
      19+: {name: Unkillable, HP: +2, fighter: +5}

  classes:
    about: A survivor chooses one. Humans may take any.
    columns:
      hit_die: {label: Hit die, formula: d6}
      minimums: Least scores
      races: {label: Other races, default: none}
      alignments: {label: Alignment, default: any}
      dice: {formula: 1}
      fighter: {formula: no}
      casts: {formula: no}
      qualifies: {formula: yes}
      takes_race: {formula: race is "Human"}
      takes_life: {formula: proto_class is not "Laborer"}
      takes_arms: {formula: yes}
      takes_alignment: {formula: yes}
    rows:
      - name: Assassin
        minimums: STR 12, DEX 12, CON 6, INT 11, WIS 6
        qualifies: STR >= 12 and DEX >= 12 and CON >= 6 and INT >= 11 and WIS >= 6
        races: all but halfling
        takes_race: race is not "Halfling"
        alignments: evil
        takes_alignment: alignment in ["Lawful evil", "Neutral evil", "Chaotic evil"]
      - name: Cleric
        hit_die: d8
        casts: yes
        minimums: STR 6, CON 6, INT 6, WIS 9, CHA 6
        qualifies: STR >= 6 and CON >= 6 and INT >= 6 and WIS >= 9 and CHA >= 6
        races: all but halfling
        takes_race: race is not "Halfling"
      - name: Druid
        hit_die: d8
        casts: yes
        minimums: STR 6, CON 6, INT 6, WIS 12, CHA 15
        qualifies: STR >= 6 and CON >= 6 and INT >= 6 and WIS >= 12 and CHA >= 15
        races: half-elf, halfling
        takes_race: race in ["Human", "Half-Elf", "Halfling"]
        alignments: true neutral
        takes_alignment: alignment is "Neutral"
      - name: Fighter
        hit_die: d10
        fighter: yes
        minimums: STR 9, DEX 6, CON 7, WIS 6, CHA 6
        qualifies: STR >= 9 and DEX >= 6 and CON >= 7 and WIS >= 6 and CHA >= 6
        races: all
        takes_race: yes
        takes_life: yes
      - name: Illusionist
        hit_die: d4
        casts: yes
        minimums: STR 6, DEX 16, INT 15, WIS 6, CHA 6
        qualifies: STR >= 6 and DEX >= 16 and INT >= 15 and WIS >= 6 and CHA >= 6
        races: gnome
        takes_race: race in ["Human", "Gnome"]
        takes_life: proto_class not in ["Active", "Laborer"]
        takes_arms: not second_weapon
      - name: Magic-User
        also: magic user
        hit_die: d4
        casts: yes
        minimums: DEX 6, CON 6, INT 9, WIS 6, CHA 6
        qualifies: DEX >= 6 and CON >= 6 and INT >= 9 and WIS >= 6 and CHA >= 6
        races: elf, half-elf
        takes_race: race in ["Human", "Elf", "Half-Elf"]
        takes_life: proto_class not in ["Active", "Laborer"]
        takes_arms: not second_weapon
      - name: Monk
        hit_die: 2d4
        dice: 2
        minimums: STR 10, DEX 15, WIS 10
        qualifies: STR >= 10 and DEX >= 15 and WIS >= 10
        alignments: lawful
        takes_alignment: alignment in ["Lawful good", "Lawful neutral", "Lawful evil"]
      - name: Paladin
        hit_die: d10
        fighter: yes
        minimums: STR 12, DEX 6, CON 9, INT 9, WIS 13, CHA 17
        qualifies: STR >= 12 and DEX >= 6 and CON >= 9 and INT >= 9 and WIS >= 13 and CHA >= 17
        takes_life: yes
        alignments: lawful good
        takes_alignment: alignment is "Lawful good"
      - name: Ranger
        hit_die: 2d8
        dice: 2
        fighter: yes
        minimums: STR 13, DEX 6, CON 14, INT 13, WIS 14, CHA 6
        qualifies: STR >= 13 and DEX >= 6 and CON >= 14 and INT >= 13 and WIS >= 14 and CHA >= 6
        races: half-elf
        takes_race: race in ["Human", "Half-Elf"]
        takes_life: yes
        alignments: good
        takes_alignment: alignment in ["Lawful good", "Neutral good", "Chaotic good"]
      - name: Thief
        minimums: STR 6, DEX 9, CON 6, INT 6, CHA 6
        qualifies: STR >= 6 and DEX >= 9 and CON >= 6 and INT >= 6 and CHA >= 6
        races: all
        takes_race: yes
        alignments: neutral or evil
        takes_alignment: alignment not in ["Lawful good", "Chaotic good"]

  alignments:
    print: no
    rows:
      - Lawful good
      - Neutral good
      - Chaotic good
      - Lawful neutral
      - {name: Neutral, also: true neutral}
      - Chaotic neutral
      - Lawful evil
      - Neutral evil
      - Chaotic evil

rules:
  brief:
    Attack: d20 + bonus on the GM’s table. A lower AC is better.
    Weapons: You know one. Any other is −5 to hit.
    A second weapon: Two fights teach it, but then you can never be a Magic-User or Illusionist.
    Your trade: Tell the GM when your background would help.
    The goal: You start at −500 XP. Reach 0.
  making:
    Scores: Roll 3d6 in order for STR, DEX, CON, INT, WIS and CHA. The GM may allow another method.
    Race: >-
      Choose one, or another that the GM allows, and change your scores to suit. You speak Common
      and your race’s tongue.
    Hit points: d6. CON does not count yet.
    Background: >-
      Roll d100. On 86–00 roll twice more, rerolling 86–00; a repeat counts once, and a trade
      replaces “no skill”.
    Proficiency: Choose dagger, dart or quarterstaff.
    Equipment: Choose a staff, club, hand-axe or dagger, and roll 2d3 × 10 gold to spend.
    The rest: You are neutral, with −500 XP and AC 10 before DEX.
  play:
    Attacks: >-
      Roll d20 on the GM’s attack table; a lower AC is harder to hit. STR changes melee attacks and
      damage, and DEX changes missile attacks and AC.
    Damage: Staff, club and hand-axe d6; dagger d4; dart d3.
    Unfamiliar weapons: Any weapon in which you are not proficient is −5 to hit.
    A second weapon: >-
      Use one other weapon in two fights and you are proficient in it. After that you cannot become
      a Magic-User or an Illusionist.
    Experience: You begin at −500 XP and reach first level at 0.
  running:
    The mob: >-
      Each player brings four to eight into a dungeon that will kill most of them. Whoever lives is
      that player’s character.
    Other tables: The GM may use any table of backgrounds in place of this one.
  graduation:
    Class: >-
      At 0 XP choose a class that your scores and race allow. If none is open, the GM must rule.
    Alignment: Choose one that the class allows.
    New hit points: >-
      Roll the class’s hit dice, each changed by CON, for at least 1. This replaces the old total,
      even if it is lower.
