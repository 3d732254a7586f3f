sources:
  character-abilities:
    name: Character Abilities
    author: an unnamed referee
    text: A short document of house rules on raising and lowering scores, retold in our own words.
