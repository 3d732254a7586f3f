abilities:
  int:
    name: Intelligence
    abbreviation: Int
    summary: Reasoning and recall, for languages and for understanding spells.
    text: >
      Foreign tongues come easily to a good mind, and so do new spells if you are one of the
      [[groups.wizard|wizards]]. Riddles remain the player's own work.
    source: player-guide
    table: intelligence.csv
    side_tables:
      illusions:
        name: Illusions
        text: >
          Weak illusions can't fool a mind keener than the dice can roll. This table goes a row
          further than the main one.
        source: player-guide
        rows:
          3-18: {}
          19: {illusion_immunity: 1}
          20: {illusion_immunity: 2}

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
      Some people have only to speak, and others want to agree and to follow. Charisma is how much
      of that gift is yours.
    source: player-guide
    table: charisma.csv

effects:
  languages:
    text: >
      Your race's own tongues cost nothing, and these come on top of them. The column is for
      humans: each other [[races|race]] is held to a lower cap.

  learn_spell:
    text: >
      Captured magic has to be puzzled out before it is yours: roll this percentage or lower. What
      your training teaches you, at the start and with each level, comes without a roll.

  max_spells_per_level:
    text: >
      Count each spell level by itself. A full one has room for a newcomer only if you forget
      something first, and a failed [[effects.learn_spell|roll]] then leaves you with neither.

  illusion_immunity:
    text: Illusion spells up to this level have no hold on you, so there is nothing to roll.

  magic_defense:
    aliases: [mental saving throw, magic defence, save vs spell]
    text: >
      A bonus or penalty on any save against magic that gets inside your head. Where that line
      falls is for the referee to say.

  loyalty:
    unit: percent_modifier
    text: Add these percentage points when the morale of your followers is tested.

  reaction:
    unit: percent_modifier
    text: >
      These percentage points tilt the referee's roll for a first impression, and perhaps any
      haggling that follows.

  max_henchmen:
    aliases: [sidekick limit, maximum henchmen, retainers, followers]
