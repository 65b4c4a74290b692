"""Which questions may be asked now. The guarantees live here, so that they hold under any strategy.

No wording is used twice, no phrase is asked about twice, nothing that the candidate could not talk about comes back,
and after a don't-know or a refusal the next field is an unrelated one.
"""

from collections.abc import Iterable
from functools import cached_property

from torch import Tensor

from interviewer_model.history import History
from interviewer_model.phrases import Phrase, mostly_within, words_of
from interviewer_model.plan import Option
from interviewer_model.wordings import Wording, wordings

MIN_FIT = 0.5
# Leaving a topic early costs little; pressing someone who said "I don't know" costs a lot.
MAY_BE_CLOSED = 0.1
# Cosines in the frozen encoder.
SAME_FIELD = 0.8
SAME_TOPIC = 0.55
SAME_OCCUPATION = 0.4


class Options:
    def __init__(self, history: History, occupations: dict[str, Tensor]) -> None:
        self._history = history
        self._occupations = occupations
        used = {exchange.wording for exchange in history.exchanges}
        self._unused = [wording for wording in wordings(history.lang) if wording not in used]
        self._unknown = [words for e in history.exchanges if e.is_closed and (words := words_of(e.subject))]

    @property
    def must_change_topic(self) -> bool:
        answer = self._history.last.answer if self._history.exchanges else None
        return answer is not None and (self._history.last.is_closed or answer.closed > MAY_BE_CLOSED or answer.personal)

    @cached_property
    def open_fields(self) -> dict[str, list[Phrase]]:
        """The fields that a new topic may come from, each with the phrases that are still to be asked about."""
        history = self._history
        # A list of skills holds many topics; any other field holds one.
        discussed = history.nearness(
            [history.fields[key].vector for key in set(history.focuses) - {"cv.skills"} if key]
        )
        closed = history.nearness(self._closed_topics())
        return {
            key: phrases
            for key, line in history.fields.items()
            if key not in history.focuses[-1:] and discussed[key] < SAME_FIELD and closed[key] < SAME_TOPIC
            if (phrases := self.fresh(line.phrases))
        }

    def _closed_topics(self) -> list[Tensor]:
        if not self.must_change_topic:
            return []
        last = self._history.last
        return [last.question.vector, *([self._history.fields[last.focus].vector] if last.focus else [])]

    def fresh(self, phrases: Iterable[Phrase]) -> list[Phrase]:
        return [p for p in phrases if p.suits(self._history.lang) and not self._is_spent(words_of(p.text))]

    def _is_spent(self, words: frozenset[str]) -> bool:
        """Asked about already, or naming what they did not know: "ran Kafka clusters" after "never used Kafka"."""
        return any(mostly_within(words, exchange.words) for exchange in self._history.exchanges) or any(
            mostly_within(subject, words) for subject in self._unknown
        )

    def general(self, style: str) -> list[Option]:
        return [Option(w) for w in self._unused if w.move == style and not w.kinds and not w.skill]

    def about(self, style: str, phrases: Iterable[Phrase], focus: str | None = None) -> list[Option]:
        org = self._employer(focus)
        fitting = [w for w in self._unused if w.move == style and w.kinds and (org or not w.names_org)]
        return [
            Option(wording, phrase, org if wording.names_org else None, fit)
            for phrase in phrases
            for wording in fitting
            if phrase.kind in wording.kinds and (fit := sum(phrase.kinds.get(k, 0) for k in wording.kinds)) >= MIN_FIT
        ]

    def knowledge(self, phrase: Phrase) -> list[Option]:
        """Questions written for this very skill."""
        skill = phrase.text.casefold()
        return [Option(wording) for wording in self._unused if wording.skill == skill and self._in_field(wording)]

    def _in_field(self, wording: Wording) -> bool:
        """ "Discovery" is one thing to a paralegal and another to a salesperson."""
        titles = [line.vector for key, line in self._history.fields.items() if key in ("cv.position", "job.title")]
        return any(title @ self._occupations[wording.occupation] > SAME_OCCUPATION for title in titles)

    def _employer(self, focus: str | None) -> Phrase | None:
        """The first of the three parts of a job's header, where the tagger agrees that it names an employer."""
        header = self._history.fields.get(focus.rpartition(".")[0]) if focus and focus.startswith("cv.work") else None
        if not header:
            return None
        name = header.text.partition("|")[0].strip()
        return next(
            (p for p in header.phrases if p.type == "org" and p.text == name and p.suits(self._history.lang)), None
        )
