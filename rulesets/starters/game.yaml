# yaml-language-server: $$schema=ruleset.schema.json
# Print it:  sheets print $file
# Check it:  sheets check $file
# Indent with spaces. Put quotes round text that starts with { or has a comma inside { }.

title: $title
credit: Say whose game this is.
extends: names          # borrows the tables of names, and nothing else
mob: 4                  # characters to a player
trade: occupation       # the field that occupation cards are made from

stages:
  zero:
    title: Zero level
    reminder: Roll d20 under a score to succeed. At 0 HP you are dead.
    # Each field sits under the place where it prints. Every character needs a name and HP.
    identity:
      name: names("Human").full
      occupation: {table: occupations}
    scores:
      Brawn: 3d6
      Wits: 3d6
      Nerve: 3d6
    vitals:
      HP: d4 + (1 if Brawn >= 13 else 0)     # a formula can read any other field
      Armor: 0
      attack: {text: "{occupation.weapon}, d4 damage"}
    traits:
      fear: {table: fears, label: Afraid of}
    gear:
      gear: {formula: occupation.gear, label: Carries}
      coins: 2d6
    tracks:
      XP: {text: ""}                         # empty text is a line to write on
    hidden:
      sex: {table: sexes, prefer: not steered or sex is steered}   # the names read this
      steered: trade_words(occupation).sex   # so that a laundress is a woman

  level-1:
    from: zero                               # all else carries over
    identity:
      class: {choose: classes, label: Class}
    vitals:
      HP: before.HP + d6

tables:
  occupations:
    columns:
      weapon: {label: Weapon, default: A stick}
      gear: {label: Carries, also: [trade good]}
    # To keep the rows in a spreadsheet, replace them with:  file: occupations.csv
    rows:
      1-2: {name: Drover, weapon: Goad, gear: "{d4} thin cow(s)", emblem: sheep}
      3-4: {name: Laundress, weapon: Paddle, gear: A cake of lye soap, emblem: bowl}
      5: {name: Sexton, weapon: Spade, gear: The church key, emblem: spade}
      6: {name: Tinker, gear: A pot with no bottom, emblem: pot}
  fears:
    rows: [The dark, Deep water, Geese, Being left behind]
  classes:
    rows: [Warrior, Burglar, Witch]

# What handouts and zines print.
rules:
  making:
    Scores: Roll 3d6 for each of Brawn, Wits and Nerve.
    Hit points: Roll d4, and add 1 if Brawn is 13 or more.
  play:
    Checks: Roll d20 under a score to succeed.
    Death: At 0 HP you are dead.
  graduation:
    Level 1: Choose a class, and add d6 to your HP.
