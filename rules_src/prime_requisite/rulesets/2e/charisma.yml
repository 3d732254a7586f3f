abilities:
  cha:
    name: Charisma
    abbreviation: Cha
    summary: Presence and leadership, for winning strangers over and keeping followers true.
    text: >
      Charisma is the knack of getting others to listen, agree and follow. Good looks help, but a
      plain face can have plenty of it. It matters to anyone who bargains with townsfolk, hires
      swords or would rather talk to a monster than fight it.
    source: players-handbook
    table: charisma.csv

effects:
  max_henchmen:
    summary: How many henchmen will follow you in your whole life.
    text: >
      A henchman is a non-player character who joins you for the long term, out of loyalty. This
      is the most that you can have **in your whole life**, so one who dies or leaves still counts.
      People who merely draw your wages, such as soldiers, guards and servants, never do.

  loyalty:
    text: >
      The referee keeps a loyalty score for each of your henchmen, hirelings and servants, and
      adds this to it. It tells most in battle, when their nerve is tested and they must choose
      between standing by you and running.

  reaction:
    text: >
      The referee counts this when deciding how a non-player character or a thinking monster
      takes to you. A plus is in your favor. A minus is a poor start and no more: gifts, or terms
      that are hard to refuse, can make up for it.
