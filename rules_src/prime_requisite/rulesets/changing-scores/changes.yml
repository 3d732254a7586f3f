wishes:
  name: Wishes
  tenths_from: 18
  percentile_step: 10
  text: |
    It takes a rare magic item, or a wish or magic like it, to raise a score at will. A wish adds a
    whole point to a score under [[=wishes.tenths_from]]. From there up it adds a tenth, so each
    point takes ten wishes. Tenths do nothing until they make a whole point.

    Where your rules have percentile Strength, a character who is entitled to it gains
    [[=wishes.percentile_step]] percentile points a wish instead. One more wish leads from the top
    of the percentiles to the next whole score.

    Magic as mighty as a god's avatar, or mightier, can ignore all this and grant whole points.

spellcasting:
  name: Casting with a low score
  minimum: 9
  text: >
    A wizard needs Intelligence [[=spellcasting.minimum]] to cast spells, and a priest needs
    Wisdom [[=spellcasting.minimum]]. Drop below that and you can cast nothing at all. You keep
    your class, and the spells come back as soon as the score does. Base rules that allow casting
    at any score overrule this.

coma:
  name: Coma
  rounds: 10
  text: >
    If a fall in Constitution takes your last hit point, you don't die on the spot. You lie in a
    coma for [[=coma.rounds]] rounds. If you have hit points again before they are up, whether
    from healing or because the score returns, you wake. Otherwise you die.

topics:
  losing-points:
    name: Drain, damage and age
    page: changes
    text: |
      Curses and other magic can lower a score, and so can the attacks of monsters such as shadows
      and lamias. Unless the effect has a rule of its own:

      - **Damage** is temporary. It wears off when the referee says so.
      - **Drain** is permanent until magic undoes it. The effect usually names its cure. Failing
        that, a *restoration* spell or a wish brings the score back to what it was.
      - **Age** takes points that no restoration returns. Only a later change of age can give
        them back.

  lowered-scores:
    name: What a lowered score costs
    page: changes
    text: |
      **Your race** is safe. Its limits matter only when the character is made, though a racial
      gift that goes by a score follows the new score.

      **Your class** is safe too. You carry on in it and keep gaining levels, even far below its
      minimums. Only the powers that hang directly on the score suffer, above all
      [[spellcasting|casting spells]].

      **Your hit points** follow Constitution at once, even if the change is a passing one. Take
      the difference between your old adjustment and the new, once for each hit die (or each level,
      where your rules add it at every level), and apply it to both your current and your maximum
      hit points. This works upward as well as downward. If it takes your last hit point, you
      fall into a [[coma|coma]] before you die.
