sources:
  guide:
    name: Eye of the Beholder III guide
    author: an unnamed writer, for the game by Strategic Simulations
    text: >
      The part of a guide to the game that deals with ability scores. We have not compared it
      with the program itself. It has no way of rolling scores and no list of races or classes, so
      those are borrowed, and the game may not offer them all.
