title: Funnel for DCC players
credit: >-
  Compatible with Dungeon Crawl Classics, which is by Goodman Games. Unofficial, and not endorsed by
  them. The tables, titles and wording here are ours.
extends: dcc-tables
mob: 4
trade: occupation

stages:
  zero:
    title: Level 0
    reminder: >-
      Attack with d20 + bonus against AC. Save with d20 + bonus against the judge’s number.
      Your lucky sign is already counted in every number on the card.
    identity:
      name: (names(race) or names("Human")).full
      race:
        table: races
        at: born
        where: {race is born: "the occupation {occupation} makes them {born}"}
        show: "{'' if races(occupation) else race}"
        hint: by occupation
      occupation: {table: occupations}
      alignment: {choose: alignments, label: Alignment}
    scores:
      Strength: {formula: rolled_Strength, label: STR, note: "{signed(modifier(Strength))}"}
      Agility: {formula: rolled_Agility, label: AGI, note: "{signed(modifier(Agility))}"}
      Stamina: {formula: rolled_Stamina, label: STA, note: "{signed(modifier(Stamina))}"}
      Personality: {formula: rolled_Personality, label: PER, note: "{signed(modifier(Personality))}"}
      Intelligence: {formula: rolled_Intelligence, label: INT, note: "{signed(modifier(Intelligence))}"}
      Luck: {formula: rolled_Luck, label: LUCK, note: "{signed(modifier(Luck))}"}
    vitals:
      HP:
        formula: max(1, hit_roll + modifier(Stamina) + sign_bonus * lucky_sign.HP)
        hint: d4 + STA, at least 1
      AC: {formula: 10 + modifier(Agility) + sign_bonus * lucky_sign.AC, hint: 10 + AGI}
      initiative:
        formula: modifier(Agility) + sign_bonus * lucky_sign.initiative
        label: Init
        signed: yes
        hint: AGI
      Reflex:
        formula: modifier(Agility) + sign_bonus * lucky_sign.Reflex
        label: Ref
        signed: yes
        hint: AGI
      Fortitude:
        formula: modifier(Stamina) + sign_bonus * lucky_sign.Fortitude
        label: Fort
        signed: yes
        hint: STA
      Will: {formula: modifier(Personality) + sign_bonus * lucky_sign.Will, signed: yes, hint: PER}
      speed: {formula: race.speed + 5 * sign_bonus * lucky_sign.speed, hint: 30 or 20}
      weapon:
        formula: occupation.weapon
        label: Attack
        show: "{weapon}: {signed(to_hit)} to hit, {damage or '______'}"
        note: "{'(missile)' if arms.missile else ''}"
      other_weapons:
        label: Any arms
        text: >-
          melee {signed(melee)} to hit, {signed(melee_damage)} damage;
          missiles {signed(missile)} to hit{', ' & signed(missile_damage) & ' damage' if missile_damage else ''}
        hint: STR in melee, AGI with missiles
    traits:
      lucky_sign:
        table: lucky_signs
        label: Lucky sign
        note: "{signed(sign_bonus)} to {lucky_sign.effect}."
      languages: '["Common", race.tongue, learned]'
    gear:
      trade_good: {formula: occupation.trade_good, label: Goods}
      equipment: {table: equipment, label: Gear}
    tracks:
      copper: 5d12
      XP: {text: ""}
    hidden:
      sex: {table: sexes}
      rolled_Strength: 3d6
      rolled_Agility: 3d6
      rolled_Stamina: 3d6
      rolled_Personality: 3d6
      rolled_Intelligence: 3d6
      rolled_Luck: 3d6
      modifier_total: >-
        modifier(Strength) + modifier(Agility) + modifier(Stamina) + modifier(Personality)
        + modifier(Intelligence) + modifier(Luck)
      hit_roll: d4
      sign_bonus: modifier(Luck)
      born: races(occupation.race) or races(occupation) or "Human"
      learned:
        table: tongues
        times: max(0, modifier(Intelligence) + sign_bonus * lucky_sign.languages)
        duplicates: reroll
      melee: modifier(Strength) + sign_bonus * lucky_sign.melee
      missile: modifier(Agility) + sign_bonus * lucky_sign.missile
      melee_damage: modifier(Strength) + sign_bonus * lucky_sign.melee_damage
      missile_damage: sign_bonus * lucky_sign.missile_damage
      arms: weapons(weapon)
      to_hit: (missile if arms.missile else melee) + sign_bonus * lucky_sign.own_weapon
      damage_bonus: (missile_damage if arms.missile else melee_damage) + sign_bonus * lucky_sign.own_weapon
      damage: {text: "{dice(arms.die)}{plus(damage_bonus)}", when: arms}
      unknown_weapon:
        text: "No damage die is known for “{weapon}”, so it is a write-in. Name it like “{weapon} (as club)”."
        when: weapon and not arms
        warn: yes

  level-1:
    title: Level 1
    from: zero
    reminder: The numbers are still your level-0 ones. Add what your class gives, from the rulebook.
    identity:
      class: {choose: classes, label: Class, prefer: class.race is race}
      alignment: {choose: alignments, label: Alignment, prefer: alignment is before.alignment}
    traits:
      new_HP: {text: "", label: HP with class die}
      class_attack: {text: "", label: Attack bonus and action dice}
      class_saves: {text: "", label: Class save bonuses}
      criticals: {text: "", label: Crit die and table}
      class_abilities: {text: "", label: Abilities and spells}
    tracks:
      armor: {text: ""}

options:
  4d6:
    about: Roll 4d6 for each score and keep the best three.
    stages:
      zero:
        hidden:
          rolled_Strength: 4d6k3
          rolled_Agility: 4d6k3
          rolled_Stamina: 4d6k3
          rolled_Personality: 4d6k3
          rolled_Intelligence: 4d6k3
          rolled_Luck: 4d6k3
    rules:
      making:
        Scores: >-
          Roll 4d6 and keep the best three, in order, for Strength, Agility, Stamina, Personality,
          Intelligence and Luck.

  reroll-ones:
    about: Reroll a 1 on the hit die.
    stages:
      zero:
        vitals:
          HP:
            formula: &hp max(1, hit_roll + modifier(Stamina) + sign_bonus * lucky_sign.HP)
            hint: d4, rerolling 1s, + STA
        hidden:
          hit_roll: d3 + 1
    rules:
      making:
        Hit points: d4, rerolling any 1, + Stamina modifier; at least 1.

  max-hp:
    about: Take the hit die's highest face.
    stages:
      zero:
        vitals:
          HP: {formula: *hp, hint: 4 + STA}
        hidden:
          hit_roll: 4
    rules:
      making:
        Hit points: 4 + Stamina modifier.

  kind-signs:
    about: A lucky sign is never negative.
    stages:
      zero:
        hidden:
          sign_bonus: max(0, modifier(Luck))
    rules:
      making:
        Lucky sign: Roll d30. Your Luck modifier, if it is above 0, applies to what the sign names.

exports:
  foundry:
    under: characters
    keys:
      name: "{name}"
      occTitle: "{occupation}"
      strengthScore: "{Strength}"
      agilityScore: "{Agility}"
      staminaScore: "{Stamina}"
      personalityScore: "{Personality}"
      intelligenceScore: "{Intelligence}"
      luckScore: "{Luck}"
      armorClass: "{AC}"
      hitPoints: "{HP}"
      weapon: "{weapon}"
      attackMod: "{to_hit}"
      attackDamage: "{'1' & damage if damage else ''}"
      speed: "{speed}"
      initiative: "{initiative}"
      saveReflex: "{Reflex}"
      saveFort: "{Fortitude}"
      saveWill: "{Will}"
      equipment: "{equipment}"
      tradeGood: "{trade_good}"
      startingFunds: "{copper} cp"
      luckySign: "{lucky_sign} ({capital(lucky_sign.effect)}) ({signed(sign_bonus)})"
      languages: "{languages}"
      racialTraits: "{race.traits}"

tables:
  lucky_signs:
    about: Your Luck modifier applies to what the sign names.
    stand_in: the titles
    die: d30
    columns:
      effect: Applies to
      melee: {formula: 0}
      missile: {formula: 0}
      melee_damage: {formula: 0}
      missile_damage: {formula: 0}
      own_weapon: {formula: 0}
      Reflex: {formula: 0}
      Fortitude: {formula: 0}
      Will: {formula: 0}
      AC: {formula: 0}
      initiative: {formula: 0}
      HP: {formula: 0}
      languages: {formula: 0}
      speed: {formula: 0}
    rows:
      1: {name: The Red Comet, effect: all attacks, melee: 1, missile: 1, emblem: star}
      2: {name: The Threshing Floor, effect: melee attacks, melee: 1, emblem: sheaf}
      3: {name: The Falling Apple, effect: missile attacks, missile: 1, emblem: bow}
      4: {name: Youngest of Nine, effect: unarmed attacks, emblem: bowl}
      5: {name: Foaled in a Cart, effect: mounted attacks, emblem: horseshoe}
      6: {name: The Cracked Anvil, effect: all damage, melee_damage: 1, missile_damage: 1, emblem: anvil}
      7: {name: The Butcher’s Moon, effect: melee damage, melee_damage: 1, emblem: axe}
      8: {name: The Year of Hail, effect: missile damage, missile_damage: 1, emblem: bow}
      9: {name: Grandmother’s Grip, effect: attack and damage with the starting weapon, own_weapon: 1, emblem: sword}
      10: {name: The Spider in the Cradle, effect: skill checks, emblem: net}
      11: {name: The Mouse That Lived, effect: finding and disabling traps, emblem: trap}
      12: {name: The Draft Under the Door, effect: finding secret doors, emblem: key}
      13: {name: The Midwife Fainted, effect: spell checks, emblem: eye}
      14: {name: The Split Steeple, effect: spell damage, emblem: flame}
      15: {name: The Bell Rang Itself, effect: turning the unholy, emblem: bell}
      16: {name: The Sweet Well, effect: magical healing, emblem: herb}
      17: {name: The Caul, effect: all saves, Reflex: 1, Fortitude: 1, Will: 1, emblem: star}
      18: {name: The Missing Stair, effect: saves against traps, emblem: boot}
      19: {name: The Adder’s Godchild, effect: saves against poison, emblem: flask}
      20: {name: The Startled Hare, effect: Reflex saves, Reflex: 1, emblem: boot}
      21: {name: The Old Turnip, effect: Fortitude saves, Fortitude: 1, emblem: pot}
      22: {name: The Mule at the Ford, effect: Will saves, Will: 1, emblem: horseshoe}
      23: {name: The Hedgehog, effect: Armor Class, AC: 1, emblem: shield}
      24: {name: Before Cockcrow, effect: initiative, initiative: 1, emblem: goose}
      25: {name: The Second Helping, effect: hit points, HP: 1, emblem: loaf}
      26: {name: The Thorn in the Thumb, effect: critical hits, emblem: heart}
      27: {name: The Two-Headed Lamb, effect: corruption, emblem: sheep}
      28: {name: The Spilled Milk, effect: fumbles, emblem: tankard}
      29: {name: The Magpie’s Nest, effect: languages known, languages: 1, emblem: quill}
      30: {name: The Runaway Cheese, effect: "speed, at 5 ft a point", speed: 1, emblem: wheel}

  races:
    print: no
    columns:
      tongue: {}
      traits: {}
      speed: {formula: 30}
    rows:
      - Human
      - {name: Dwarf, also: [dwarven, dwarvish], tongue: Dwarvish, speed: 20, traits: "Dwarf, speed 20 ft", look: dwarf}
      - {name: Elf, also: [elven, elvish], tongue: Elvish, traits: Elf, look: elf}
      - {name: Halfling, tongue: Halfling, speed: 20, traits: "Halfling, speed 20 ft", look: halfling}

  modifier:
    title: Score modifiers
    rows: {3 or less: −3, 4-5: −2, 6-8: −1, 9-12: "0", 13-15: +1, 16-17: +2, 18+: +3}

  weapons:
    print: no
    columns:
      die: {formula: d4}
      missile: {formula: no}
    rows:
      - Club
      - {name: Staff, also: quarterstaff}
      - Dagger
      - {name: Dart, missile: yes, also: darts}
      - {name: Sling, missile: yes}
      - {name: Handaxe, die: d6, also: [hand axe, hand-axe]}
      - {name: Mace, die: d6}
      - {name: Short sword, die: d6, also: shortsword}
      - {name: Shortbow, die: d6, missile: yes, also: short bow}
      - {name: Longbow, die: d6, missile: yes, also: long bow}
      - {name: Crossbow, die: d6, missile: yes}
      - {name: Javelin, die: d6, missile: yes}
      - {name: Flail, die: d6}
      - {name: Spear, die: d8}
      - {name: Longsword, die: d8, also: long sword}
      - {name: Warhammer, die: d8, also: war hammer}
      - {name: Polearm, die: d10}
      - {name: Two-handed sword, die: d10}
      - {name: Blackjack, die: d3}
      - {name: Blowgun, die: d3, missile: yes}

  tongues:
    title: Further languages
    stand_in: yes
    rows: [Goblin, Orcish, Giant, Kobold, Gnoll, Draconic, Thieves’ cant, Old Temple, Bargee, Lizardfolk]

  alignments:
    print: no
    rows: [Lawful, Neutral, Chaotic]

  classes:
    print: no
    columns:
      race: {default: Human}
    rows:
      - Cleric
      - Thief
      - Warrior
      - Wizard
      - {name: Dwarf, race: Dwarf}
      - {name: Elf, race: Elf}
      - {name: Halfling, race: Halfling}

rules:
  brief:
    Attack: d20 + bonus against AC. Then roll the damage on your card.
    Save: d20 + Ref, Fort or Will, against the judge’s number.
    Initiative: d20 + Init. The highest goes first.
    Lucky sign: Already counted where it changes a number. Otherwise, remind the judge.
    At 0 HP: Dead. You have others.
  making:
    Scores: Roll 3d6 in order for Strength, Agility, Stamina, Personality, Intelligence and Luck.
    Hit points: d4 + Stamina modifier, at least 1.
    Occupation: Roll d100 for a trade, a weapon and a trade good. The trade’s name gives your race.
    Lucky sign: Roll d30. Your Luck modifier, good or bad, applies to what the sign names.
    Belongings: 5d12 copper pieces, and one roll for equipment.
    Languages: Common, your race’s tongue, and one more for each point of Intelligence modifier.
    The rest: AC is 10 + Agility modifier. Speed is 30 ft, or 20 ft for dwarves and halflings.
  play:
    Attacks: >-
      Roll d20 against AC. In melee add the Strength modifier to hit and to damage. With missiles
      add the Agility modifier to hit.
    Weapon dice: >-
      Blackjack and blowgun d3. Club, staff, dagger, dart and sling d4. Handaxe, mace, short sword,
      bows, crossbow, javelin and flail d6. Spear, longsword and warhammer d8. Polearm and
      two-handed sword d10. A tool does the damage of the weapon in brackets.
    Saves: Roll d20, adding Agility for Reflex, Stamina for Fortitude or Personality for Will.
    Initiative: Roll d20 + Agility modifier.
    Everything else: Luck, criticals, fumbles, checks and racial abilities are in your rulebook.
  graduation:
    Class: Choose a class and an alignment. Dwarves, elves and halflings have their own classes.
    From the rulebook: Your class’s hit die, attack bonus, saves, critical table and abilities.
    Keep: Your scores, lucky sign, trade and whatever you carried out.
