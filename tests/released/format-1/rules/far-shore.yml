# Built on a neighbour that it names by its file.
format: 1
id: far-shore
title: The Far Shore
extends: fenmarch.yml
abilities:
  str: {rows: {4: {melee_damage: -6}}}
