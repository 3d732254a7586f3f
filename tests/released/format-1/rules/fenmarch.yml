# House rules: what differs from a built-in game, in the spellings that the manual allows.
Format: 1
ID: fenmarch
Title: Fenmarch
Extends: 2e+perception
clears: [methods]

abilities:
  Strength:
    rows:
      4: {melee_hit: -5}
      18/01-25: {Damage: +7, bend_bars: 18%}
      19: {giant: null}
      26: {melee_hit: +8, melee_damage: +16}
  dex: {columns: [armor_class, missile_hit]}
  con:
    rows:
      1-12: {hold_drink: 1}
      13-25: {hold_drink: 3}
  willpower: null

effects:
  hold_drink: {name: Hold your drink, unit: chance, check: {die: 6}}
  poison_save: null
  open_doors: {check: {at_or_under: The peat gives}}

creation: {default_method: plain, race_limits: before adjustments}
methods:
  plain: {roll: 3d6}

races:
  gnome: null
  Dwarf: {minimums: {con: 14}, classes: {Thief: null}}

classes:
  illusionist: null
  Paladin: {minimums: {Charisma: 12}, prime_requisites: [cha]}

exceptional: {applies_to: {only: [warrior, cleric], never: []}}
experience: {bonus: 5, score: 15}
hit_points:
  first_level: maximum
  adjusts: hit dice
  multi_class: share the adjustment
  lowest_roll: current score
wishes: null
