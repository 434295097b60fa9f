format: 1
extends: names
title: Fenland
credit: A sample of format 1.
mob: 2
trade: trade

stages:
  zero:
    reminder: Roll under Wits.
    identity:
      name: names("Human").full
      trade: {table: trades}
    scores:
      Wits: {formula: 4d6k3, note: "{signed(modifier(Wits))}"}
    vitals:
      HP: max(1, d4 + modifier(Wits))
    traits:
      omens: {table: omens, times: 2, duplicates: neighbor}
    gear:
      tool: trade.tool
    tracks:
      luck: {boxes: 3}
      XP: {text: ""}
    together:
      lookout: max(mob.Wits)
    hidden:
      sex: {table: sexes}
  warden:
    from: zero
    needs: {Wits >= 3: Too dim.}
    identity:
      post: {choose: posts, label: Post, where: post.needs}
    vitals:
      HP: before.HP + 2

tables:
  trades:
    columns: {tool: Tool}
    file: trades.csv
  modifier:
    rows: {8 or less: -1, 9-12: +0, 13+: +1}
  omens:
    stand_in: yes
    rows: [Heron, Eel, Fog, {name: Bell, emblem: bell, look: old}]
  posts:
    columns:
      needs: {formula: yes}
    rows: [Dyke walker, {name: Reeve, needs: Wits >= 13}]

options:
  hardy:
    about: Everyone has 4 HP.
    stages: {zero: {vitals: {HP: 4}}}

exports:
  tally:
    under: people
    keys: {who: "{name}"}

rules:
  play:
    Tests: Roll d20 under Wits.
