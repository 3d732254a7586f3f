# Its own tables, with another game's methods, races and classes.
format: 1
id: borrowed
title: Borrowed Boots
borrows: {methods: brinewater, races: brinewater, classes: brinewater}
abilities:
  might: {rows: {2-13: {melee_hit: +4}}}
  grace: {rows: {2-13: {missile_hit: 0}}}
  vigor: {rows: {2-13: {hit_points: 0}}}
  wits: {rows: {2-13: {languages: 1}}}
