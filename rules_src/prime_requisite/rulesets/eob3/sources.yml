sources:
  guide:
    name: Eye of the Beholder III guide
    author: an unnamed writer, for the game by Strategic Simulations
