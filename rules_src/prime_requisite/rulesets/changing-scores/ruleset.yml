format: 1
id: changing-scores
title: Changing scores
kind: add-on
summary: What happens when wishes, curses, monsters and age move a score, for any game.
text: |
  Scores are settled when a character is made, and seldom move again. This add-on is for the
  times when they do: how they [[wishes|rise]], how they [[topics.losing-points|fall]] and come
  back, and [[topics.lowered-scores|what a fallen score costs you]].

  It has no tables of its own. Whatever a score becomes, read it in the tables of the rules that
  you play.

include: [changes.yml, sources.yml, rulings.yml]

extremes:
  name: Legendary scores
  under: 3
  over: 18
  text: >
    Scores are rolled from [[=extremes.under]] to [[=extremes.over]], though an adjustment may
    stretch or narrow that range. A score outside it, at either end, is legendary, and belongs to
    a few remarkable people and creatures. Fighters, paladins and rangers with Strength
    [[=extremes.over]] make a separate roll for exceptional Strength, and a percentile such as
    [[=extremes.over]]/76 is not legendary.

topics:
  what-is-at-stake:
    name: What each score puts at stake
    text: |
      Scores suggest what you would be good at, though your class is yours to choose. When one
      changes, look again at all that it governs. In most games that is:

      - **Strength:** close combat, forcing and lifting things, and how much you can carry.
      - **Dexterity:** missiles, quick reactions, Armor Class, and saving throws in which
        footwork or balance helps.
      - **Constitution:** hit points, and living through shocks such as magical ageing or a
        return from death.
      - **Intelligence:** learning languages, and the spells of magic-users and illusionists.
      - **Wisdom:** withstanding some attacks on the mind, and the spells of clerics and druids.
      - **Charisma:** how others react to you, how loyal your followers are, and how many
        henchmen you may have.
