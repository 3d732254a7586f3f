abilities:
  str:
    name: Strength
    abbreviation: Str
    summary: The force that you can bring to bear, in a fight or against a door.
    text: >
      Strength may be bulk, sinew or a gift for leverage: picture it as you like. It matters most
      to [[groups.warrior|warriors]], who alone can have [[exceptional|exceptional Strength]].
    source: player-guide
    table: strength.csv

  dex:
    name: Dexterity
    abbreviation: Dex
    summary: Speed and deftness, for dodging, shooting and a thief's trade.
    text: >
      Dexterity is quick feet, quick hands and a quick response to danger. It helps anyone stay
      alive, and [[groups.rogue|thieves and assassins]] make their living by it.
    source: player-guide
    table: dexterity.csv
    side_tables:
      thief-skills:
        name: Thief skills
        text: >
          Level and race set the percentage chance with each skill, and Dexterity moves it. It
          does nothing for climbing, listening or reading languages.
        source: player-guide
        table: thief-skills.csv

  con:
    name: Constitution
    abbreviation: Con
    summary: Stamina and health, for hit points and for living through the worst.
    text: >
      Constitution adds to your [[hit_points|hit points]], sees you through magic that remakes
      your body, and sets how often you can be [[revival|raised from the dead]].
    source: player-guide
    table: constitution.csv
    side_tables:
      racial-saves:
        name: Racial saving throw bonus
        text: >
          [[races.dwarf|Dwarves]], [[races.gnome|gnomes]] and [[races.halfling|halflings]] stand
          up well to magic and poison. The book calls this gift *stalwart*.
        source: player-guide
        table: racial-saves.csv

exceptional:
  name: Exceptional Strength
  ability: str
  score: 18
  applies_to: {only: [warrior]}
  results:
    - {low: 100, high: 100, score: 19}
  text: >
    A [[groups.warrior|warrior]] with Strength [[=exceptional.score]] rolls d100, and keeps the
    roll as a percentile. The book writes it after a decimal point, and we write it after a slash.
    A roll of 00 is no percentile at all: it makes your Strength [[=exceptional.results.1.score]].

effects:
  melee_hit:
    applies_to: {never: [monk]}
    text: >
      Add this to your attack roll with a weapon that you swing or throw, but not with one that
      shoots. [[classes.monk|Monks]] get no bonus from it.

  melee_damage:
    applies_to: {never: [monk]}
    text: >
      Add this to the damage of a weapon that you swing or throw, but not of one that shoots.
      [[classes.monk|Monks]] get no bonus from it.

  open_doors:
    aliases: [minor test, force door, stuck door]
    check: {die: 6}
    text: >
      The book's *minor test* of Strength, for shouldering a jammed door or hauling a friend out
      of a pit. Roll this number or lower.

  open_locked_doors:
    aliases: [extraordinary success, barred door, held door, wizard lock]
    check: {die: 6}

  bend_bars:
    aliases: [major test, lift gates, portcullis, bb/lg]
    text: >
      The book's *major test* of Strength, for feats such as prying bars apart or heaving up a
      portcullis. Roll this percentage or lower.

  missile_initiative:
    name: Missile initiative
    heading: Initiative
    aliases: [segment]
    summary: Added to the segment in which you shoot, where lower is sooner.
    better: lower
    text: >
      Your initiative roll names the segment of the round in which you act. Add this to it when
      you use a missile weapon, so that a minus lets you shoot sooner. It never counts in melee.

  armor_class:
    applies_to: {never: [monk]}
    text: >
      Add this to the Armor Class that your armor gives. **Lower is better**: a minus makes you
      harder to hit. If your table counts Armor Class upward, as the book allows, turn the sign
      around. [[classes.monk|Monks]] get no bonus from it.

  agility_save:
    name: Agility save
    heading: Agility
    aliases: [saving throw, dodge, reflex]
    summary: Added to saving throws against what you could dodge.
    text: >
      Add this when you save against a wand or other aimed item, or a spell that fills an area.
      The referee may allow it on any other save that turns on being nimble.

  pick_pockets: &rogues
    applies_to: {only: [rogue]}
  open_locks: *rogues
  find_remove_traps: *rogues
  move_silently: *rogues
  hide_in_shadows: *rogues

  hit_die_minimum:
    text: >
      When a hit die shows less than this, treat it as showing this number, whatever your class.
      Dice that you rolled before your Constitution rose stay as they were.

  resurrection_survival:
    text: >
      When magic calls you back from death, roll this percentage or lower to return. A higher
      roll is final, even if you have [[revival|revivals]] to spare.

  save_bonus:
    summary: Added to a dwarf's, gnome's or halfling's saves against magic and poison.
    applies_to: {only: [dwarf, gnome, halfling]}
    text: >
      Dwarves, gnomes and halflings add this when they save against poison, a spell or other
      magic, or an aimed item such as a wand.
