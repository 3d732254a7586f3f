# His dice are forgotten, and he says no more than he must.
name: Wystan
rules: ../rules/fenmarch.yml
scores: {str: 18/20, dex: 16, con: 13, int: 10, wis: 15, cha: 8}
classes: [{class: cleric, level: 3}]
hit_points: 17
events:
  - {kind: wound, points: 4}
