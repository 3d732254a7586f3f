sources:
  riediger:
    name: Perception and Mental Resistance for AD&D
    author: Rüdiger Riediger
    text: >
      A web page of house rules, © 1995–2000 Rüdiger Riediger. The title is ours. The page points
      to a companion on other derived modifiers, which we have not seen.

  arms-and-equipment:
    name: Arms and Equipment Guide
    author: TSR
    text: The source of the helmet penalties, which we have as Riediger reprints them.
