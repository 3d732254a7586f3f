rulings:
  wisdom-19:
    chose: >
      [[=wis 19 bonus_spells]]. OSRIC's list ends with an entry for 18 and over, so a Wisdom of 19
      adds nothing.
    confidence: high
    marks: [wis 19 bonus_spells]

  strength-19-allowance:
    name: What Strength 19 can carry
    says: >
      OSRIC 3.0 gives 300 pounds. OSRIC 2 comes to 335, and agrees with it in every other row.
    chose: >
      [[=str 19 weight_allowance]], as printed, though it may be a misprint: 300 is what the older
      edition adds to a base of 35.
    confidence: medium
    marks: [str 19 weight_allowance]

  magic-user-dice:
    name: A magic-user's last hit die
    says: >
      The summary of the class stops at ten dice. Its table of levels, the notes on Constitution
      and OSRIC 2 all go on to eleven.
    chose: "[[=classes.magic-user.max_hit_dice]], with the majority."
    confidence: high
    marks: [classes.magic-user]

  monk-penalties:
    name: A weak or clumsy monk
    says: A monk is denied the bonuses of Strength and Dexterity. Penalties are not mentioned.
    chose: They count as for anyone else.
    confidence: high
    marks: [classes.monk]

  limits-by-score:
    name: Level limits that depend on a score
    says: Several level limits go by a score, with no word on a score that changes.
    chose: Lasting gains count. Drain, damage and magic that wears off don't move the limit.
    confidence: medium
    marks: [topics.choosing-a-race]

  unlisted-prime-requisites:
    name: Prime requisites that earn nothing
    says: >
      Dexterity is called the assassin's prime requisite, and Intelligence the illusionist's, but
      neither class has an experience bonus.
    chose: >
      We list only the prime requisites that earn the bonus. Ask your referee before taking up or
      leaving either class as a dual-class character.
    confidence: medium
    marks: [classes.assassin, classes.illusionist]
