"""How large an expression may be. Each limit lies well above real play."""

MAX_LENGTH = 500
"""Characters in an expression."""
MAX_NESTING = 20
"""Brackets inside brackets."""
MAX_DICE = 1_000
"""Dice in one expression, before any is rerolled or explodes."""
MAX_SIDES = 10_000
MAX_THROWS = 20_000
"""Faces in one roll, counting rerolls and explosions."""
MAX_TOTAL = 10**15
"""Past this, JavaScript would no longer hold a total exactly."""

MAX_OUTCOMES = 50_000
"""Different totals in one set of odds."""
MAX_DIGITS = 2_000
"""Digits in the denominator of a chance."""
MAX_STEPS = 20_000_000
"""Work for one set of odds, where a step is about one turn of a small Python loop."""
RARE = 1_000_000
"""Explosions are followed until less than one roll in this many is left over."""
