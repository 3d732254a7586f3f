# Players search for rules, so those come before the manual that quotes them.
search:
  boost: 0.1
