# Only the limits that rule out some roll, or that reach past the dice, are listed.
creation:
  default_race: human
  race_limits: after adjustments

races:
  dwarf:
    name: Dwarf
    text: >
      Stout folk of the deep halls. A fighter's level limit is for Strength 18: it is one lower
      at 17, and two lower under that.
    minimums: {str: 8, con: 12, cha: 3}
    maximums: {dex: 17, con: 19, cha: 16}
    adjustments: {con: +1, cha: -1}
    classes: {assassin: 9, cleric: 8, fighter: 9, thief: unlimited}
    multiclass:
      - [fighter, thief]

  elf:
    name: Elf
    text: >
      Slight, strange and all but ageless. The level limits are for a fighter with Strength 18
      and a magic-user with Intelligence 18: they are one lower at 17, and two lower under that.
    minimums: {dex: 7, con: 6, int: 8, cha: 8}
    maximums: {dex: 19}
    adjustments: {dex: +1, con: -1}
    classes: {assassin: 10, cleric: 7, fighter: 7, magic-user: 11, thief: unlimited}
    multiclass:
      - [fighter, magic-user]
      - [fighter, thief]
      - [magic-user, thief]
      - [fighter, magic-user, thief]

  gnome:
    name: Gnome
    text: >
      Small burrowers with a bent for gems and trickery. A fighter's level limit is one lower
      under Strength 18. An illusionist's needs Intelligence and Dexterity that total 35: it is
      one lower with 17 in both, and otherwise two lower.
    minimums: {str: 6, con: 8, int: 7}
    classes: {assassin: 8, cleric: 7, fighter: 6, illusionist: 7, thief: unlimited}
    multiclass:
      - [fighter, illusionist]
      - [fighter, thief]
      - [illusionist, thief]

  half-elf:
    name: Half-elf
    text: >
      Children of two peoples. The level limits are for a fighter or ranger with Strength 18 and
      a magic-user with Intelligence 18: they are one lower at 17, and two lower under that.
    minimums: {dex: 6, con: 6, int: 4}
    classes:
      assassin: 11
      cleric: 5
      druid: 14
      fighter: 8
      magic-user: 8
      ranger: 8
      thief: unlimited
    multiclass:
      - [cleric, fighter]
      - [cleric, ranger]
      - [cleric, magic-user]
      - [fighter, magic-user]
      - [fighter, thief]
      - [cleric, fighter, magic-user]
      - [fighter, magic-user, thief]

  half-orc:
    name: Half-orc
    text: >
      Strong, hardy and seldom welcome. A thief's level limit is one lower under Dexterity 17.
    minimums: {str: 6, con: 13, cha: 3}
    maximums: {str: 18, dex: 17, con: 19, int: 17, wis: 14, cha: 12}
    adjustments: {str: +1, con: +1, cha: -2}
    classes: {assassin: 15, cleric: 4, fighter: 10, thief: 7}
    multiclass:
      - [cleric, fighter]
      - [cleric, thief]
      - [cleric, assassin]
      - [fighter, thief]
      - [fighter, assassin]

  halfling:
    name: Halfling
    text: Little country folk with soft steps and a fine aim.
    minimums: {str: 6, dex: 8, con: 10, int: 6}
    maximums: {str: 17, dex: 18, con: 19, wis: 17}
    adjustments: {str: -1, dex: +1}
    classes: {druid: 6, fighter: 4, thief: unlimited}
    multiclass:
      - [fighter, thief]

  human:
    name: Human
    text: Any scores will do, and every class is open. Humans stop only where a class itself ends.
    classes: {assassin: 15, druid: 14, monk: 17}
    other_classes: unlimited
    dual_class: true

topics:
  choosing-a-race:
    name: Choosing a race
    page: races
    text: >
      Apply the race's adjustments **first**, then hold the scores against its limits. You may
      lower a score that is too high, but not raise one that is too low. The tools on this site
      never lower a score for you: enter the lower score yourself.
