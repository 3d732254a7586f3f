ability_check:
  name: Ability check
  roll: {die: 20}
  text: >
    When no other rule covers what you attempt, the referee names the ability that fits best.
    You succeed if you roll that score or lower.

checks:
  surprise:
    name: Surprise roll
    roll: {die: 10, at_or_under: Surprised, over: Not surprised, wanted: high}
    target:
      - {kind: number, number: 3}
      - {kind: effect, effect: surprise, times: -1}
    text: >
      When a meeting comes without warning, each side that might be caught out rolls. Add your
      [[effects.surprise|surprise adjustment]] to the die. On a total of
      [[=checks.surprise.target.1.number]] or less you are surprised, and the other side gets to
      act before you can. Until you recover, you lose any
      [[effects.armor_class|Dexterity bonus to Armor Class]].

hit_points:
  name: Hit points
  minimum_per_die: 1
  text: |
    At each level, roll your class's hit die and add your
    [[effects.hit_points|Constitution adjustment]]. No die gives less than
    [[=hit_points.minimum_per_die]].

    Each [[classes|class]] has a last hit die: a fighter's comes at level
    [[=classes.fighter.max_hit_dice]], for instance, and a mage's at level
    [[=classes.mage.max_hit_dice]]. Later levels bring a fixed number of hit points, and
    Constitution neither adds to it nor takes from it.

    If your Constitution changes, so does every die that you have rolled. Go through the dice
    again with the new adjustment. If you no longer have the rolls, multiply the change in the
    adjustment by the number of dice, and keep at least the minimum for each.

combat:
  name: Attacks and damage
  minimum_damage: 1
  unarmored_class: 10
  bonus_lost_from_behind: true
  dodging_save: true
  text: |
    Strength counts when your own muscle drives the weapon, and Dexterity when the weapon flies.
    An ordinary bow can't use more pull than it was made for, so it takes your Strength penalties
    and none of your bonuses. A crossbow does the work for you. A hit always deals at least
    [[=combat.minimum_damage]] damage.

    Armor Class starts at [[=combat.unarmored_class]] with no armor, and **lower is better**.
    [[effects.armor_class|Dexterity]] moves it down or up. Neither a Dexterity bonus nor a shield
    guards your back. A heavy [[load|load]] spoils both your attacks and your Armor Class.
  attacks:
    melee: {name: Melee weapon, hit: [melee_hit], damage: [melee_damage]}
    thrown: {name: Thrown weapon, hit: [melee_hit, missile_hit], damage: [melee_damage]}
    bow:
      name: Bow
      hit: [missile_hit]
      hit_penalties: [melee_hit]
      damage_penalties: [melee_damage]
    strength-bow:
      name: Bow built for your Strength
      hit: [melee_hit, missile_hit]
      damage: [melee_damage]
    crossbow: {name: Crossbow, hit: [missile_hit]}

load:
  name: Load and movement
  text: >
    Your [[races|race]] sets your movement rate, and what you carry cuts it down. Find your load
    in the [[abilities.str.side_tables.encumbrance|encumbrance table]], take the share of your
    movement that it leaves, and drop any fraction. The heavier loads also hamper you in a
    [[combat|fight]].
  bands:
    - {name: Unencumbered, limit: weight_allowance}
    - {name: Light, limit: light_max, speed: [2, 3]}
    - {name: Moderate, limit: moderate_max, speed: [1, 2], hit: -1}
    - {name: Heavy, limit: heavy_max, speed: [1, 3], hit: -2, armor_penalty: 1}
    - {name: Severe, limit: severe_max, movement: 1, hit: -4, armor_penalty: 3}

topics:
  time:
    name: Rounds and turns
    page: play
    text: A round is a minute of game time, and a turn is ten rounds.
