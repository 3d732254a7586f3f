sources:
  character-abilities:
    name: Character Abilities
    author: an unnamed referee
