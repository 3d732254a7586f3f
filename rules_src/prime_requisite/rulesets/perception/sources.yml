sources:
  riediger:
    name: New ability scores for AD&D
    author: Rüdiger Riediger
  arms-and-equipment:
    name: Arms and Equipment Guide
    author: TSR
