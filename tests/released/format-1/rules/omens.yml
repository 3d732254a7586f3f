# An add-on. It lies on any base, and is shown on a neighbour that it names by its id.
format: 1
id: omens
title: Omens
kind: add-on
extends: brinewater

abilities:
  fate:
    name: Fate
    roll: 1d4
    rows:
      1-2: {portent: -1}
      3-4: {portent: +1}

effects:
  portent: {name: Portent}

spellcasting: {at_any_score: true}
