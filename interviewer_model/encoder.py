"""The frozen bilingual encoder, which stands where the paper has BERT (equations 1, 6 and 11).

The paper gives utterances, resume values and the job an encoder each, and takes one position's state. Here one
encoder serves all three, and a text's vector is the mean of its states, since that is what it was trained for.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import normalize
from transformers import BertModel, PreTrainedTokenizerFast
from transformers.utils import logging as transformers_logging

from interviewer_model.download import encoder_folder

WIDTH = 384
MAX_TOKENS = 256
# The top layer is tuned for sentence meaning and blurs word order; the tagger needs a middle layer too.
MIDDLE_LAYER = 5
BATCH_TOKENS = 1536
# What a phrase is made of: a Latin word or number (Node.js, 2.1%, C++), or any other single character.
UNIT = re.compile(r"[$£€]?[A-Za-z0-9À-ɏ]+(?:[-'’.&/+][A-Za-z0-9À-ɏ]+|,\d{3})*[+#%]*|\S")


@dataclass(frozen=True)
class Encoded:
    text: str
    vector: Tensor  # [WIDTH], unit length
    units: Tensor  # [units, 2] character offsets, as far as MAX_TOKENS reach
    states: Tensor  # [units, 2 * WIDTH] middle and top layer, half precision

    def phrase_vector(self, start: int, end: int) -> Tensor:
        inside = (self.units[:, 1] > start) & (self.units[:, 0] < end)
        return normalize(self.states[inside, WIDTH:].float().sum(0), dim=0)


class Encoder:
    def __init__(self, device: torch.device) -> None:
        transformers_logging.set_verbosity_error()
        transformers_logging.disable_progress_bar()
        folder = encoder_folder()
        self._tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"), pad_token="<pad>")
        self._bert = BertModel.from_pretrained(folder, add_pooling_layer=False).eval()
        self._bert.to(device)
        self._device = device

    @torch.no_grad()
    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        """Encode in batches of like length. Results are on the CPU, in the order of `texts`."""
        if not texts:
            return []
        tokens = self._tokenizer(list(texts), truncation=True, max_length=MAX_TOKENS, return_offsets_mapping=True)
        ids = tokens["input_ids"]
        waiting = sorted(range(len(texts)), key=lambda i: -len(ids[i]))
        done: dict[int, Encoded] = {}
        while waiting:
            size = BATCH_TOKENS // len(ids[waiting[0]])
            rows, waiting = waiting[:size], waiting[size:]
            batch = self._tokenizer.pad({"input_ids": [ids[i] for i in rows]}, return_tensors="pt").to(self._device)
            layers = self._bert(**batch, output_hidden_states=True).hidden_states
            states = torch.cat([layers[MIDDLE_LAYER], layers[-1]], -1).cpu()
            for row, i in enumerate(rows):
                done[i] = _by_unit(texts[i], states[row, : len(ids[i])], tokens["offset_mapping"][i])
        return [done[i] for i in range(len(texts))]


def _by_unit(text: str, states: Tensor, offsets: list[tuple[int, int]]) -> Encoded:
    """Give each unit the state of the token that it starts in: tokens can straddle a phrase's edge (我把)."""
    token_at = {at: token for token, (start, end) in enumerate(offsets) for at in range(start, end)}
    units = [unit.span() for unit in UNIT.finditer(text, 0, max(token_at, default=-1) + 1)] or [(0, 0)]
    tokens = [token_at.get(start, 0) for start, _ in units]
    return Encoded(text, normalize(states[:, WIDTH:].mean(0), dim=0), torch.tensor(units), states[tokens].half())


def pick_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise SystemExit("--device cuda: torch finds no CUDA device.")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")
