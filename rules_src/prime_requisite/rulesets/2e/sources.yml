sources:
  players-handbook:
    name: AD&D 2nd Edition Player's Handbook
    author: David "Zeb" Cook, for TSR
  early-printings:
    name: Early printings of the Player's Handbook
    author: David "Zeb" Cook, for TSR
