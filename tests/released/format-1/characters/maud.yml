# Typed by a player, under a game of its own. It has every kind of event.
Format: 1
Name: Maud Oarlock
Rules: ../rules/brinewater/ruleset.yml
Race: Lander
Age: 38
Scores:
  Might: 12(60)
  GRACE: 10.3
  vigor: 10
  Wits: 10
  luck: 5
Classes:
  - {class: Marine, level: 2, hit_dice: [8, 1, 5]}
Gear:
  armor: 7
  weapon: 1d6
  attack: Cutlass
  load: 100
  choices: {hats: tricorn}
Notes: |
  Owes the purser 3 shillings.
  Cannot swim.
Events:
  - {kind: level, hit_dice: [6]}
  - {kind: wound, points: 9, label: A boathook}
  - {kind: heal, points: 2}
  - {kind: wish, ability: Might}
  - {kind: wish, ability: grace}
  - {kind: raise, ability: luck, points: 1}
  - {kind: drain, ability: wits, points: 4}
  - {kind: restore, ability: wits}
  - {kind: damage, ability: grace, points: 5}
  - {kind: recover, ability: grace}
  - {kind: boost, ability: vigor, points: 2, label: Grog}
  - {kind: set, ability: might, score: 13, label: Whalebone belt}
  - {kind: end, label: Grog}
  - {kind: end, label: Whalebone belt}
  - {kind: age, years: -1}
  - {kind: age, years: 3}
  - {kind: age, years: 20, magical: yes, roll: 85}
  - {kind: polymorph, survived: yes}
  - {kind: revert}
  - {kind: petrify, roll: 99, survived: true}
  - {kind: revert, roll: 7}
  - {kind: level, class: Windcaller}
  - {kind: wait, rounds: 2}
  - kind: death
  - {kind: revive, roll: 90}
