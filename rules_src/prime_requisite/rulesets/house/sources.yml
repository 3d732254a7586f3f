sources:
  house-rules:
    name: "Abilities: a referee's house rules"
    author: an unnamed referee
