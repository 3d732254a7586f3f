rulings:
  wishes-and-tenths:
    name: What a wish adds
    says: >
      Wishes slow down from 18. Nothing is said of lower scores, of what a fraction does, or of a
      highest score.
    chose: >
      A lower score gains a whole point, and each ability is counted by itself. Tables are read
      with the score rounded down. No lasting gain goes past the end of the table.
    confidence: medium
    marks: [wishes]

  wishes-and-percentiles:
    name: Wishing through exceptional Strength
    says: A wish adds ten to the percentile, but not who may use that, or what happens at the top.
    chose: >
      Anyone entitled to exceptional Strength climbs this way from a plain 18, with no roll, and
      stops at 18/00 before going on. That makes eleven wishes to reach 19, one more than anyone
      else needs.
    confidence: low
    marks: [wishes]

  casting-at-nine:
    name: Casting at exactly the minimum
    says: A score of 9 is enough to cast, yet lost spells return only when the score is over 9.
    chose: >
      [[=spellcasting.minimum]] is enough either way, or one score would both allow and forbid
      it.
    confidence: high
    marks: [spellcasting]

  who-needs-the-minimum:
    name: Which casters need the minimum
    says: Only mages and priests are named.
    chose: >
      It holds for every kind of wizard, and for clerics and druids. For paladins, rangers and
      bards it is not defined.
    confidence: medium
    marks: [spellcasting]

  age-and-wishes:
    name: Wishing back what age took
    says: Only further ageing returns points lost to age, yet a wish can raise any score.
    chose: Nothing restores those points, but a wish still raises the score as it would any other.
    confidence: medium
    marks: [topics.losing-points]

  losing-a-percentile:
    name: Losing a point from a percentile or tenths
    says: The case is not covered.
    chose: >
      The percentile or tenths are part of the point, so 18/76 and 18.3 both fall to 17, and 19
      falls to 18. They come back when the point does.
    confidence: low
    marks: [topics.losing-points]

  hit-points-lost:
    name: How many hit points a lost point costs
    says: One sentence could mean that any fall in Constitution takes away the whole bonus.
    chose: Only the difference is lost, since gains and losses are described as mirror images.
    confidence: high
    marks: [topics.lowered-scores]

  coma-rescue:
    name: Waking from the coma
    says: Death is put off, but no way out is given.
    chose: >
      The coma begins when no hit points are left, and ends if you regain any. The delay would
      serve no other purpose.
    confidence: medium
    marks: [coma]

  legendary-tables:
    name: What a legendary score does
    says: Statistics for such scores are promised, but none follow.
    chose: Use the tables of your base rules. Where they stop, the effects are not defined.
    confidence: high
    marks: [extremes]
