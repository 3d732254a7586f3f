wishes:
  name: Wishes
  tenths_from: 16
  percentile_step: 10
  text: |
    A wish raises a score under [[=wishes.tenths_from]] by a whole point. From there up, it adds
    only a tenth. Tenths do nothing until they make a whole point, so keep reading the row that
    you were on.

    A warrior who is entitled to [[exceptional|exceptional Strength]] climbs through it instead,
    by [[=wishes.percentile_step]] percentile points a wish. One more wish leads from the top of
    the percentiles to the next whole score.

    Enchanted books and the gifts of gods are not slowed. They give whole points at any score.

ageing:
  name: Ageing
  magical: [str, dex, con]
  text: |
    The years wear down the body and ripen the mind. Each [[races|race]] reaches these stages at
    its own pace, and each stage adds its changes to those before.

    A Strength with a percentile fades differently. Middle age leaves
    [[=ageing.stages.middle-age.percentile.percent_kept]]% of the percentile, rounded down, in
    place of the usual loss. Old age takes the rest of it, and a point besides.

    Years forced on you by magic bring the frailty and none of the insight: only the physical
    scores change. If your rules have a system shock roll, you must also make it to survive.
  stages:
    middle-age:
      name: Middle age
      adjustments: {str: -1, con: -1, int: +1, wis: +1}
      percentile: {percent_kept: 50}
    old-age:
      name: Old age
      adjustments: {str: -2, dex: -2, con: -1, wis: +1}
      percentile: {percent_kept: 0, points: -1}
    venerable:
      name: Venerable
      adjustments: {str: -1, dex: -1, con: -1, int: +1, wis: +1}

revival:
  name: Being raised from the dead
  ability: con
  cost: 1
  text: |
    Note the Constitution that you start with. It is the number of times that you can ever be
    brought back, and nothing that later raises or restores the score adds to it.

    Each time, roll for [[effects.resurrection_survival|resurrection survival]] on the score that
    you had when you died. If you return, your Constitution drops by [[=revival.cost]].

    Once a roll fails or the count is used up, only a god can restore you, and gods keep that
    favor for their truest and boldest servants.

topics:
  losing-points:
    name: Drain and damage
    page: changes
    text: >
      Monsters and magic can lower a score. A loss that lasts until magic undoes it is *drain*,
      and one that wears off by itself is *damage*. Either way, read the tables with the score
      that you have now, and look again at your [[hit_points|hit points]] if it was Constitution.
      A percentile or tenths go with the first point lost, and come back with it. Past either end
      of a table nothing is defined, but your hit points stay as they were at its last row.
