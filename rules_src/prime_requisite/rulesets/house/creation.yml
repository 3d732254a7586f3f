creation:
  default_method: dice

methods:
  dice:
    name: Roll and arrange
    roll: 3d6
    arrange: true
    text: Roll a total for each ability, then put the totals wherever you want them.

  points:
    name: Point buy
    points: 66
    minimum: 3
    maximum: 18
    text: >
      Leave nothing to luck. Share out [[=methods.points.points]] points among the abilities, so
      that your scores add up to exactly that. A high score costs no more for each point than a
      low one, but every strength has to be paid for with a weakness.

exceptional:
  name: Exceptional Strength
  ability: str
  score: 18
  applies_to: {only: [warrior]}
  first_level_only: true
  results:
    - {low: 1, high: 50, score: 19}
    - {low: 51, high: 75, score: 20}
    - {low: 76, high: 90, score: 21}
    - {low: 91, high: 99, score: 22}
    - {low: 100, high: 100, score: 23}
  text: >
    A brand-new [[groups.warrior|warrior]] of the first level with Strength
    [[=exceptional.score]] rolls d100, where 00 stands for a hundred. The roll always raises the
    score by whole points, to somewhere from [[=exceptional.results.1.score]] to
    [[=exceptional.results.5.score]]. Someone who reaches Strength [[=exceptional.score]] later
    in life gets no roll.

experience:
  name: Experience bonus
  bonus: 0
  text: There is none. Everyone earns experience at the same rate, however high their scores.
