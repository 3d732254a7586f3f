creation:
  default_method: normal

methods:
  hardest:
    name: Hardest mode
    roll: 3d6
    text: Take the scores as they fall. The dice will have a large say in what you play.

  difficult:
    name: Difficult mode
    roll: 3d6
    arrange: true
    text: The same dice, but your best roll can go where your class needs it.

  normal:
    name: Normal mode
    roll: 4d6dl1
    text: >
      Roll a spare die for each score and leave out the lowest, which lifts the totals a little.
      Each stays with the ability that it was rolled for.

  flexible:
    name: Flexible mode
    roll: 4d6dl1
    arrange: true
    text: >
      Roll as in [[methods.normal]], then put the totals where you like. This is the kindest of
      the four.

topics:
  choosing-a-method:
    name: Choosing a method
    page: methods
    text: The whole table settles on one mode, and everyone rolls by it.
