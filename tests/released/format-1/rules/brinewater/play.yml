ability_check:
  name: Trying your hand
  text: For all else.
  roll: {die: 12, at_or_under: Done, over: Botched, wanted: low}

checks:
  keep-watch:
    name: Keep watch
    text: Once a night.
    roll: {die: 20, at_or_under: Sail ho, over: Nothing stirs}
    target:
      - {kind: number, number: 6}
      - {kind: effect, effect: lookout, times: 2}
      - {kind: table, table: hats, effect: shade, times: 3}
      - {table: eyes, effect: night_eyes}
      - {number: 4, when: under a full moon}

modifier_tables:
  hats:
    name: Hats
    text: A brim hides the sky.
    source: logbook
    by: choice
    heading: Hat
    table: hats.csv
  eyes:
    name: Eyes
    by: race
    heading: Folk
    columns: [night_eyes]
    rows: {selkie: {night_eyes: 5}, other: {night_eyes: 1}}

effects:
  shade: {name: Shade}
  night_eyes: {name: Night eyes, unit: number}

hit_points:
  name: Staying afloat
  text: Count them die by die.
  first_level: roll
  minimum_per_die: 2
  adjusts: every level
  multi_class: divide the sum
  lowest_roll: score when rolled

combat:
  name: Boarding
  text: Short and loud.
  minimum_damage: 2
  unarmored_class: 9
  dodging_save: true
  bonus_lost_from_behind: true
  attacks:
    cutlass: {name: Cutlass, hit: [melee_hit], damage: [melee_damage]}
    sling: {name: Sling, hit: [missile_hit], damage_penalties: [melee_damage]}
    brawl: {name: Brawl, hit: [melee_hit], least_dice: fist}

load:
  name: Carrying
  text: Gangplanks are narrow.
  bands:
    - {name: Strolling, limit: stroll_max}
    - {name: Laden, limit: laden_max, speed: [2, 3]}
    - {name: Bent, limit: bent_max, movement: 2, loses_armor_bonus: true}

wishes: {name: Mermaids' gifts, text: They grow stingy., tenths_from: 10, percentile_step: 25}

ageing:
  name: Years at sea
  text: Salt gets into the joints.
  magical: [might]
  stages:
    weathered:
      name: Weathered
      adjustments: {might: -1, wits: +1}
      percentile: {percent_kept: 50}
    ancient:
      name: Ancient
      adjustments: {might: -2, grace: -1}
      percentile: {percent_kept: 0, points: -1}

revival: {name: Back from the deep, text: The sea keeps a fee., ability: vigor, cost: 2}
spellcasting: {name: Calling winds, text: It takes a clear head., minimum: 7}
coma: {name: Going under, text: There is little time., rounds: 3}
