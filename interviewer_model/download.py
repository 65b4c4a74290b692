"""Find the pretrained encoder on disk, or download it. Imports no torch, so the terminal can show the progress."""

import logging
import os
from pathlib import Path

import httpx
from huggingface_hub import hf_hub_download, try_to_load_from_cache

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ("config.json", "tokenizer.json", "model.safetensors")
# What a download raises without a network, a mirror or disk space.
ERRORS = (OSError, httpx.HTTPError)


def is_downloaded() -> bool:
    return bool(os.environ.get("INTERVIEWER_ENCODER")) or all(try_to_load_from_cache(ENCODER, f) for f in FILES)


def encoder_folder() -> Path:
    """Once the files are here, nothing goes to the network."""
    if folder := os.environ.get("INTERVIEWER_ENCODER"):
        return Path(folder)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # the progress bar is all that a user needs to see
    offline = is_downloaded()
    paths = [hf_hub_download(ENCODER, name, local_files_only=offline) for name in FILES]
    return Path(paths[0]).parent
