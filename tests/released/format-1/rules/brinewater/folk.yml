creation: {default_method: dealt, default_race: lander, race_limits: after adjustments}

methods:
  careful: {name: Careful, kind: roll, roll: 2d6, tries: 2, text: Take the better of each pair.}
  dealt: {name: Dealt, roll: 3d6dl1, times: 5, keep: 4, arrange: true}
  placed: {name: Placed, start: 4, dice: 5, sides: 4, cap: 12, text: Drop each die on a score.}
  bought: {name: Bought, points: 30, minimum: 3, maximum: 11, text: Spend them all.}

exceptional:
  name: Sea strength
  text: The strongest roll again.
  ability: might
  score: 12
  applies_to: {only: [fighting], never: [selkie]}
  first_level_only: true
  results: [{low: 96, high: 100, score: 13}]

races:
  lander:
    name: Lander
    text: Born out of sight of the sea.
    other_classes: unlimited
    dual_class: true
    movement: 12
    lifespan: {start: 15+1d4, stages: {weathered: 40, ancient: 60}, maximum: 70+2d10}
  selkie:
    name: Selkie
    minimums: {grace: 8}
    maximums: {might: 10}
    other_minimum: 3
    other_maximum: 12
    adjustments: {grace: +1, wits: -1}
    classes: {marine: 6, deckhand: unlimited, windcaller: not defined}
    level_needs: {marine: [{level: 5, abilities: [might, vigor], score: 19}]}
    multiclass: [[marine, deckhand]]
    movement: 9
    lifespan: {start: 20+1d6, stages: {weathered: 80, ancient: 120}, maximum: 150+1d20}

groups:
  fighting: {name: Fighting folk, text: First over the rail.}

classes:
  marine:
    name: Marine
    text: Paid to stand in front.
    group: fighting
    minimums: {might: 8}
    prime_requisites: [might]
    hit_die: 8
    first_level_dice: 2
    max_hit_dice: 4
    hit_points_after: 3
  deckhand: {name: Deckhand, prime_requisites: [grace], hit_die: 6}
  windcaller:
    name: Windcaller
    minimums: {wits: 9}
    prime_requisites: [wits]
    hit_die: 4
    casting: {ability: wits, spell_levels: [1, 3], spell_level_minimums: {2: 11}}

dual_class:
  name: Jumping ship
  text: Only a lander starts over.
  level: 2
  old_class_score: 9
  new_class_score: 10

experience: {name: Shares, text: The able learn faster., bonus: 15, score: 10}
