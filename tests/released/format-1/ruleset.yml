format: 1
id: greyvale
title: Greyvale
extends: 2e+perception
abilities:
  str:
    rows:
      16: {melee_hit: +1}
      18/01-25: {melee_damage: +4}
  cha: {table: charisma.csv}
methods:
  heroic: {name: Heroic, roll: 4d6rr1dl1, times: 7, keep: 6, arrange: true}
classes:
  paladin: {minimums: {cha: 15}}
  bard: null
hit_points: {first_level: maximum}
topics:
  oaths: {name: Oaths, page: classes, text: "A [[classes.paladin]] swears 1d4 oaths."}
