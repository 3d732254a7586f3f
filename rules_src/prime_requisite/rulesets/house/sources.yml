sources:
  house-rules:
    name: House rules for the six abilities
    author: an unnamed referee
    text: >
      A short document of formulas and score-by-score lists. We worked the formulas out for every
      row, and wrote the explanations afresh. It lists no races or classes, so those are borrowed.
