"""Weighted beam search, constrained to a given set of token sequences.

The sequences form a tree. A hypothesis is the set of sequences that share a prefix. Where they all go on alike there
is nothing to choose, so the search jumps to the next fork: a question takes a few passes of the decoder, not one
for each token.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os.path import commonprefix

from torch import Tensor

BEAM = 8
# Between a plain sum, which favours short questions, and a mean, which favours long ones.
LENGTH_POWER = 0.6

# A token, and the phrase that it copies (0 for none).
Symbol = tuple[int, int]
Symbols = tuple[Symbol, ...]
# For each prefix and from which of its positions on: the scores of each next token and of each next phrase.
Scorer = Callable[[Sequence[Symbols], Sequence[int]], list[tuple[Tensor, Tensor]]]


@dataclass(frozen=True)
class _Hypothesis:
    members: tuple[int, ...]
    scored: int  # how many symbols `score` covers
    score: float


def search(sequences: Sequence[Symbols], scorer: Scorer, noise: float, rng: random.Random) -> list[tuple[int, float]]:
    """The index and the score of the best sequences. All start with one symbol and end with END.

    `noise` is the spread of a seeded disturbance at each fork; without it every interview would use the same words.
    """
    beam = [_Hypothesis(tuple(range(len(sequences))), 1, 0.0)]
    finished: list[tuple[int, float]] = []
    while beam:
        prefixes = [tuple(commonprefix([sequences[i] for i in h.members])) for h in beam]
        forks = []
        for hypothesis, prefix, (words, phrases) in zip(
            beam, prefixes, scorer(prefixes, [h.scored - 1 for h in beam]), strict=True
        ):
            score = hypothesis.score
            for row, (token, copy) in enumerate(prefix[hypothesis.scored :]):
                score += float(words[row, token] + phrases[row, copy])
            if len(prefix) == len(sequences[hypothesis.members[0]]):
                finished += [(member, score / len(prefix) ** LENGTH_POWER) for member in hypothesis.members]
                continue
            branches = defaultdict(list)
            for member in hypothesis.members:
                branches[sequences[member][len(prefix)]].append(member)
            for (token, copy), members in branches.items():
                step = float(words[-1, token] + phrases[-1, copy]) + rng.gauss(0, noise)
                forks.append(_Hypothesis(tuple(members), len(prefix) + 1, score + step))
        beam = sorted(forks, key=lambda fork: -fork.score)[:BEAM]
    return finished
