abilities:
  int:
    name: Intelligence
    abbreviation: Int
    summary: Reasoning and recall, for languages and for understanding spells.
    text: >
      Intelligence decides how many languages you can pick up, and how readily a
      [[groups.wizard|magic-user or illusionist]] masters new spells. It won't solve a puzzle for
      you, though the referee may drop a hint.
    source: player-guide
    table: intelligence.csv
    side_tables:
      illusions:
        name: Illusions
        text: A mind keener than the dice can roll is not taken in by minor illusions.
        source: player-guide
        rows:
          3-18: {}
          19: {illusion_immunity: 1}

  wis:
    name: Wisdom
    abbreviation: Wis
    summary: Instinct and self-command, for resisting enchantment and for a priest's spells.
    text: >
      Wisdom keeps your mind your own when magic tries to take it over. It also brings
      [[groups.priest|clerics and druids]] more spells.
    source: player-guide
    table: wisdom.csv

  cha:
    name: Charisma
    abbreviation: Cha
    summary: Force of personality, for swaying strangers and keeping followers true.
    text: >
      Charisma is the power to talk people round and make them want to follow you, with or
      without good looks.
    source: player-guide
    table: charisma.csv

effects:
  languages:
    text: >
      This is the most that you can learn beyond those that your race starts with. It holds in
      full only for humans: every other race has a tighter limit of its own.

  learn_spell:
    text: >
      When you find a spell on a scroll or in another's book, roll this percentage or lower to
      understand it. Your first spells need no roll, nor does the one that you pick at each new
      level.

  max_spells_per_level:
    text: >
      Count each spell level by itself. When one is full, you may give up a spell that you
      understand for a [[effects.learn_spell|roll]] at a new one. If the roll fails you have
      neither.

  magic_defense:
    aliases: [mental saving throw, magic defence, save vs spell]
    text: >
      Add this to your saving throw when magic tampers with your choices or your memory. Charms
      and terrors are the usual cases, and the referee decides the rest.

  loyalty:
    unit: percent_modifier
    text: Add these percentage points when the morale of your followers is tested.

  reaction:
    unit: percent_modifier
    text: >
      The referee adds these percentage points to the roll for how a stranger or a monster takes
      to you, and may count them when you try to talk someone round.

  max_henchmen:
    aliases: [sidekick limit, maximum henchmen, retainers, followers]
