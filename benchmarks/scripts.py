"""Scripted candidates: the held-out writers' answers, dealt out whatever the question."""

import random
from dataclasses import dataclass

from interviewer_model.labels import HAN
from training import corpus

# Signals of one candidate's answers, in any order.
MIX = ("full",) * 6 + ("vague", "dont_know", "dont_know", "refuse")


@dataclass(frozen=True)
class Answer:
    text: str
    signal: str


class Script:
    def __init__(self) -> None:
        texts = corpus.read_texts(corpus.read_interviews(corpus.files("interviews", held_out=True)), held_out=True)
        self._answers = [Answer(text.text, text.signal) for text in texts if text.signal]

    def answers(self, lang: str, count: int, rng: random.Random) -> list[Answer]:
        """All different, so that no cache flatters a timing."""
        own = [answer for answer in self._answers if bool(HAN.search(answer.text)) == (lang == "zh")]
        rng.shuffle(own)
        signals = [signal for _ in range(count // len(MIX) + 1) for signal in rng.sample(MIX, len(MIX))]
        pools = {signal: iter([answer for answer in own if answer.signal == signal]) for signal in set(MIX)}
        return [next(pools[signal]) for signal in signals[:count]]
