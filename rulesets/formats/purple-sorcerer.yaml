# Level 0 characters as Purple Sorcerer's party generator writes them, and where they go in our game.
game: dcc
# In JSON they are the list under this key, or one alone. Each has the first of the keys below.
under: characters

# For each key of the JSON, the pattern that finds it in the text. The first starts a character.
keys:
  occTitle: '^(?:0-level )?Occupation: *(.*)'
  strengthScore: '^Strength: *(\d+)'
  agilityScore: '^Agility: *(\d+)'
  staminaScore: '^Stamina: *(\d+)'
  personalityScore: '^Personality: *(\d+)'
  intelligenceScore: '^Intelligence: *(\d+)'
  luckScore: '^Luck: *(\d+)'
  name: '^Name: *(.*)'
  alignment: '^Alignment: *(.*)'
  armorClass: '\bAC: *(\d+)'
  hitPoints: '\bHP: *(\d+)'
  weapon: '^Weapon: *(.*?)(?: [-+]\d+ \([^()]*\))?$'
  attackMod: '^Weapon:.* ([-+]\d+) \([^()]*\)$'
  attackDamage: '^Weapon:.* [-+]\d+ \(([^()]*)\)$'
  speed: '\bSpeed: *(\d+)'
  initiative: '\bInit: *([-+]?\d+)'
  saveReflex: '\bRef: *([-+]?\d+)'
  saveFort: '\bFort: *([-+]?\d+)'
  saveWill: '\bWill: *([-+]?\d+)'
  equipment: '^Equipment: *(.*)'
  equipment2: '^Equipment 2: *(.*)'
  equipment3: '^Equipment 3: *(.*)'
  tradeGood: '^Trade good: *(.*)'
  startingFunds: '^Starting Funds: *(.*)'
  luckySign: '^Lucky sign: *(.*)'
  languages: '^Languages: *(.*)'
  level: '\blevel \((\d+)'
