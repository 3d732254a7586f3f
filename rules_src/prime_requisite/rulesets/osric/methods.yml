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
    text: The scores are no higher, but you place them, so more classes are within reach.

  normal:
    name: Normal mode
    roll: 4d6dl1
    text: A spare die lifts every score a little, and each stays where it falls.

  flexible:
    name: Flexible mode
    roll: 4d6dl1
    arrange: true
    text: The spare die and a free hand together. Unless you roll badly, you can play what you like.

topics:
  choosing-a-method:
    name: Choosing a method
    page: methods
    text: The whole table settles on one mode, and everyone rolls by it.
