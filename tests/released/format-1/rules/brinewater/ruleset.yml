# A game of its own, in a folder. It sets every section, and owes no number to a built-in game.
format: 1
id: brinewater
title: Tales of Brinewater
short_title: Brinewater
kind: base
summary: Four scores for smugglers, and a little luck.
text: Roll by one of the [[methods|three ways]], then go down to the harbor.
notice: "Brinewater is *not* a real port."
include: [abilities.yml, folk.yml, play.yml]

extremes: {name: Uncanny scores, under: 3, over: 11, text: Sailors stare at these.}

sources:
  logbook: {name: The Purser's Logbook, author: Anon. Purser, text: Found in a dry chest.}

rulings:
  smudged-cell:
    name: A smudged cell
    says: The ink has run at Might 11.
    chose: We read it as [[=might 11 melee_damage]].
    confidence: low
    marks: [might 11 melee_damage, vigor 2-4, methods.dealt]
  torn-page: {name: A torn page, says: Half of it., chose: The likelier half., confidence: medium}
  slip: {name: A slip of the pen, says: Fourty., chose: Forty., confidence: high}

topics:
  tides: {name: Tides, page: overview, text: The tide turns twice a day.}
  cheating: {name: Cheating, page: methods, text: Loaded dice go overboard.}
  kin: {name: Kin, page: races, text: Everyone has a cousin ashore.}
  articles: {name: Articles, page: classes, text: Each hand signs the articles.}
  watches: {name: Watches, page: play, text: A watch lasts four hours.}
  scurvy: {name: Scurvy, page: changes, text: Limes keep it off.}
  almanac:
    name: Almanac
    text: |
      A [[classes.marine]] needs Might [[=classes.marine.minimums.might]], and at [[might 11]] can
      [[effects.heave|shift an anchor]] on [[=might 11 heave]]. A storm lasts 1d6 days: try
      [the roller](roll/), [a character](character/), [the odds](odds/), [a comparison](compare/)
      or [a chart](https://example.org/chart). **Mind the rocks.**
  paths:
    name: Paths
    text: |
      - tries [[=methods.careful.tries]]
      - dealt [[=methods.dealt.times]] [[=methods.dealt.keep]] [[=methods.dealt.arrange]]
      - placed [[=methods.placed.start]] [[=methods.placed.dice]] [[=methods.placed.sides]] [[=methods.placed.cap]]
      - bought [[=methods.bought.points]] [[=methods.bought.minimum]] [[=methods.bought.maximum]]
      - selkie [[=races.selkie.minimums.grace]] [[=races.selkie.maximums.might]] [[=races.selkie.adjustments.grace]]
      - limits [[=races.selkie.classes.marine]] [[=races.selkie.level_needs.marine.1.level]] [[=races.selkie.level_needs.marine.1.score]]
      - lifespan [[=races.selkie.lifespan.stages.weathered]] [[=races.selkie.movement]]
      - marine [[=classes.marine.hit_die]] [[=classes.marine.first_level_dice]] [[=classes.marine.max_hit_dice]] [[=classes.marine.hit_points_after]]
      - casting [[=classes.windcaller.casting.spell_levels]] [[=classes.windcaller.casting.spell_level_minimums.2]]
      - dual [[=dual_class.level]] [[=dual_class.old_class_score]] [[=dual_class.new_class_score]]
      - exceptional [[=exceptional.score]] [[=exceptional.results.1.low]] [[=exceptional.results.1.score]]
      - experience [[=experience.bonus]] [[=experience.score]]
      - hit points [[=hit_points.minimum_per_die]]
      - combat [[=combat.minimum_damage]] [[=combat.unarmored_class]]
      - load [[=load.bands.2.speed]] [[=load.bands.3.movement]]
      - checks [[=checks.keep-watch.target.1.number]] [[=checks.keep-watch.target.3.times]] [[=checks.keep-watch.roll.die]] [[=ability_check.roll.die]]
      - effects [[=effects.heave.check.die]]
      - wishes [[=wishes.tenths_from]] [[=wishes.percentile_step]]
      - ageing [[=ageing.stages.weathered.adjustments.might]] [[=ageing.stages.weathered.percentile.percent_kept]]
      - ends [[=revival.cost]] [[=spellcasting.minimum]] [[=coma.rounds]]
      - extremes [[=extremes.under]] [[=extremes.over]]
      - side table [[=cargo 9 laden_max]]

      See also [[abilities.might.side_tables.cargo]], [[modifier_tables.hats]], [[checks.keep-watch]],
      [[hit_points]], [[exceptional]], [[races.selkie]] and [[topics.tides]].
