abilities:
  might:
    name: Might
    abbreviation: Mgt
    summary: What your back can bear.
    text: Hauling rope builds it.
    source: logbook
    labels: {2-3: puny, 12: mighty}
    table: might.csv
    rows:
      11: {melee_damage: +2}
    side_tables:
      cargo:
        name: Cargo
        text: What you can stagger under.
        source: logbook
        table: cargo.csv
      old-cargo:
        name: Cargo by the old measure
        for_reference: true
        columns: [purse]
        rows:
          2-13: {purse: 999}
  grace:
    name: Grace
    columns: [armor_class, missile_hit, balance, footing, knots]
    rows:
      2-5: {missile_hit: -1, armor_class: +1, balance: -1, footing: 0, knots: -10%}
      6-9: {missile_hit: 0, armor_class: 0, balance: 0, footing: 0, knots: 0}
      10-13: {missile_hit: +2, armor_class: -2, balance: +2, footing: +1, knots: +15%}
  vigor:
    name: Vigor
    table: vigor.csv
  wits:
    name: Wits
    rows:
      2-6: {tongues: 0, lookout: -1, muddle: 20%}
      7-9: {tongues: 1, lookout: 0, muddle: 0, winds: [1], fearless: [gulls], top_wind: 1st}
      10-13: {tongues: unlimited, lookout: +1, muddle: 0, winds: 2;1, fearless: [fog, ghosts], top_wind: 3rd}
  luck:
    name: Luck
    roll: 1d6
    replaces: [lookout]
    rows:
      1-3: {lookout: -2, winnings: 10, scares: 1}
      4-6: {lookout: +3, winnings: "1,500", scares: 4}

effects:
  heave:
    name: Heave the anchor
    heading: Heave
    aliases: [weigh anchor, capstan]
    summary: Your chance to shift it alone.
    text: Spit on your hands first.
    unit: chance
    check: {die: 8, at_or_under: It comes up, over: It stays down, wanted: low}
  fist: {name: Fist, unit: dice}
  likeness: {name: As strong as, unit: text, better: neither}
  stroll_max: {name: Strolling load, unit: pounds}
  laden_max: {name: Laden load, unit: pounds}
  bent_max: {name: Bent load, unit: pounds}
  purse: {name: Purse, unit: coins}
  balance:
    name: Balance
    unit: modifier
    better: higher
    overlaps: {effect: footing, when: on a wet deck}
  footing: {name: Footing}
  knots:
    name: Knots
    unit: percent_modifier
    role: thief_skill
    applies_to: {only: [deckhand, windcaller], never: [selkie]}
  toughness: {name: Toughness, role: hit_points}
  least_face: {name: Least face, unit: number, role: hit_die_minimum}
  rerolled: {name: Rerolled faces, unit: number, role: hit_die_reroll}
  jolt: {name: Jolt, unit: percent, role: system_shock, check: {die: 100}}
  return: {name: Return, unit: percent, role: resurrection_survival, check: {die: 100}}
  breath: {name: Breath, unit: minutes}
  mending: {name: Mending, unit: turns}
  state: {name: State, unit: text, role: condition}
  tongues: {name: Tongues, unit: number, role: languages}
  lookout: {name: Lookout}
  muddle:
    name: Muddle
    unit: percent
    better: lower
    check: {die: 100, at_or_under: You muddle it, over: All is well, wanted: high}
  winds: {name: Extra winds, unit: spells, role: bonus_spells, applies_to: {only: [windcaller]}}
  top_wind: {name: Highest wind, unit: level}
  fearless: {name: Unafraid of, unit: list, accumulates: true, role: immunity}
  winnings: {name: Winnings, unit: coins}
  scares: {name: Scares off, unit: hit_dice}
  # Two of the usual effects, with their roles said again.
  melee_damage: {role: damage}
  armor_class: {role: armor_class, better: lower}
