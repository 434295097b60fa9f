# A game unlike the built-in ones: gear slots, a talent table for each class, and rerolls.
format: 2
title: Torchlight
mob: 2
require: max(Might, Wits) >= 14

stages:
  zero:
    identity:
      name: {text: Odo}
    scores:
      Might: {formula: 3d6, note: "{plus((Might - 10) / 2)}"}
      Wits: {formula: 3d6, where: Wits >= 6}
    vitals:
      HP: {formula: d4, where: HP > 1}
      Guard: 10 + (Might - 10) / 2
    gear:
      pack: {table: gear, times: 2, duplicates: reroll, lines: "max(10, Might)", label: Gear slots}
      candles: {text: "{d2} candle(s)"}

  level-1:
    from: zero
    identity:
      class: {choose: classes, label: Class}
      level: {formula: 1, label: Level}
    scores:
      Might: before.Might + 2 * (talent is "Strong")
    vitals:
      HP: before.HP + class.hit_die
      Guard: {label: Defense}
    traits:
      talent: {table: class.talents, note: "{talent.effect}"}
      checks:
        grid: {Sneak: "{nth(level, 2, 4) if class is 'Thief' else ''}", Lift: "{Might * 10} lb"}
      oaths: {text: "", times: 3}

  level-2:
    from: level-1
    identity:
      level: {formula: 2, keep: yes}

tables:
  gear:
    rows: [Rope, Spike, Lamp]
  classes:
    die: none
    columns: {hit_die: {formula: d8}, talents: {}}
    rows:
      - {name: Fighter, talents: fighter_talents}
      - {name: Thief, hit_die: d4, talents: thief_talents}
  fighter_talents:
    die: 2d6
    columns: {effect: Effect}
    rows:
      2-6: {name: Strong, effect: +2 Might.}
      7-12: {name: Grim, effect: Never flees.}
  thief_talents:
    columns: {effect: Effect}
    rows:
      - {name: Quick, effect: Acts first.}
