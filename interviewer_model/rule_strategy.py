"""The rule strategy: what a careful recruiter would do next, as plans in order of preference.

It picks the move and the facet. Which field a new topic comes from is the knowledge selector's choice, and the words
are the decoder's.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from interviewer_model.history import History
from interviewer_model.options import Options
from interviewer_model.plan import DecodingWeights, Option, Plan
from interviewer_model.topic_choice import ABOUT, topics, worth

# The kinds of new topic, in turn. Most time goes to the resume; a short interview still reaches the job and a skill.
AGENDA = ("topic", "gap", "topic", "knowledge", "behaviour", "topic", "gap", "topic", "scenario", "knowledge")
# How much a recruiter wants each facet: first how it was done and what was hard. People tell results unasked.
TO_RAISE = {"action": 3.0, "obstacle": 2.6, "context": 2.2, "reason": 2.0, "role": 1.9, "measure": 1.8}
TO_DEEPEN = {"obstacle": 2.7, "action": 2.5, "measure": 2.3, "reason": 2.2, "tradeoff": 2.2, "result": 0.8}
OTHER_FACET = 1.5
MIN_WORTH = 0.15  # below it, a follow-up that names nothing is the better question
RICH = 3.6  # score from which an answer earns a second follow-up

PLAIN = DecodingWeights()
FOLLOW_UP = DecodingWeights(specificity=0.3, relatedness=0.5)
BROAD = DecodingWeights(specificity=-0.3)
AWAY = DecodingWeights(relatedness=-0.5)

# The selector's log-probability of each field, for a move.
Selector = Callable[[str], dict[str, float]]


class RuleStrategy:
    def __init__(self, history: History, options: Options, select: Selector, rng: random.Random) -> None:
        self._history = history
        self._options = options
        self._select = select
        self._rng = rng
        self._number = len(history.questions) + 1
        self._has_time = history.length is None or history.length >= 12

    def plans(self) -> Iterator[Plan]:
        history, options = self._history, self._options
        if not history.exchanges:
            yield from self._opening()
        elif self._number == history.length and self._number > 3:
            yield from self._plans("close", None, options.general("close"))
        elif options.must_change_topic or history.last.signal == "clarify":
            yield from self._new_topic("switch", AWAY)
        elif history.last.signal in ("asks", "off_topic"):
            yield from self._back_to_topic()
            yield from self._new_topic("redirect")
        elif history.last.signal == "vague":
            yield from self._after_vague()
        elif history.last.signal == "full":
            yield from self._deepen()
        yield from self._new_topic("switch" if options.must_change_topic else None)
        yield from self._plans("close", None, options.general("close"))

    def _opening(self) -> Iterator[Plan]:
        if self._history.length is not None and self._history.length <= 3:
            return  # too short for small talk
        title = self._history.fields.get("job.title")
        # Only the whole title will do: a part of it names another job.
        roles = [p for p in self._options.fresh(title.phrases) if p.text == title.text] if title else []
        yield from self._plans("open", "job.title", self._options.about("open", roles))
        yield from self._plans("open", None, self._options.general("open"))

    def _back_to_topic(self) -> Iterator[Plan]:
        """Return to the same piece of work from another side, once: the same question again would be a repeat."""
        raised = self._history.thread[0]
        if raised.move != "redirect" and raised.style == "topic" and raised.focus:
            phrases = [p for p in self._history.fields[raised.focus].phrases if p.text == raised.phrase]
            phrases = [p for p in phrases if p.suits(self._history.lang)]
            yield from self._plans("redirect", raised.focus, self._unanswered(self._options.about("topic", phrases)))

    def _after_vague(self) -> Iterator[Plan]:
        history, last = self._history, self._history.last
        moves = [exchange.move for exchange in history.thread]
        if history.thread[0].style in ("open", "close") or not self._may_be_general() or "ease" in moves:
            return
        if "pin" in moves:
            if last.move == "pin" and self._has_time:
                yield from self._plans("ease", last.focus, self._options.general("ease"), BROAD)
            return
        # Ask for an example unless one is on the table already; then ask for what it lacked.
        facet = last.wording.facet if last.wording else "context"
        if history.thread[0].style == "scenario":
            facet = "action"
        elif facet != "measure" and ("deepen" not in moves or facet not in ("action", "role")):
            facet = "context"
        pins = [option for option in self._options.general("pin") if option.wording.facet == facet]
        yield from self._plans("pin", last.focus, pins, BROAD)

    def _deepen(self) -> Iterator[Plan]:
        history, answer = self._history, self._history.last.answer
        style, depth = history.thread[0].style, sum(exchange.move in ("deepen", "pin") for exchange in history.thread)
        # What someone would do, or knows in theory, is not something they did: there is no deed to follow up.
        if not answer or style in ("knowledge", "scenario", "close") or history.last.move == "ease":
            return
        spare = self._has_time or self._number <= 4
        if depth >= (2 if style == "topic" and answer.score >= RICH and spare else 1):
            return
        phrases = sorted(
            (p for p in self._options.fresh(answer.phrases) if worth(p) >= MIN_WORTH), key=worth, reverse=True
        )
        focus = history.last.focus
        if style == "open":
            phrases = [phrase for phrase in phrases if phrase.kind in ("change", "gain") and worth(phrase) > 0.4]
            focus = self._field_of_answer()
        for phrase in phrases[:3]:
            options = self._unanswered(self._options.about("deepen", [phrase]))
            yield from self._plans("deepen", focus, options, FOLLOW_UP, TO_DEEPEN)
        if style in ("topic", "behaviour") and depth == 0 and answer.score >= 2.8 and self._may_be_general(spare=1):
            yield from self._plans(
                "deepen", focus, self._unanswered(self._options.general("deepen")), FOLLOW_UP, TO_DEEPEN
            )

    def _field_of_answer(self) -> str | None:
        fields, answer = self._history.fields, self._history.last.answer
        near = [key for key in fields if key.count(".") == 2 and answer and fields[key].vector @ answer.vector > ABOUT]
        return max(near, key=self._select("deepen").__getitem__) if near else None

    def _unanswered(self, options: list[Option]) -> list[Option]:
        thread = self._history.thread
        asked = {exchange.wording.facet for exchange in thread if exchange.wording}
        told = {facet for e in thread if e.answer and e.signal == "full" for facet in e.answer.covers}
        return [option for option in options if option.wording.facet not in asked | told]

    def _may_be_general(self, spare: int = 0) -> bool:
        """Questions that name nothing are rationed: with the opening and the close, half of ten or more.

        `spare` keeps some of the ration for better uses, such as pinning down a vague answer.
        """
        history = self._history
        general = sum(not exchange.subject for exchange in history.questions[1:])
        return not self._options.open_fields or general + spare + 3 <= max(history.length or 0, 10, self._number) / 2

    def _new_topic(self, move: str | None, weights: DecodingWeights = PLAIN) -> Iterator[Plan]:
        raised = Counter(exchange.style for exchange in self._history.questions)
        # Take the agenda's first item that has not had its turn, so that one that was impossible is not lost.
        due: list[str] = []
        for style in AGENDA * self._number:
            raised[style] -= 1
            if raised[style] < 0 and style not in due:
                due.append(style)
        if self._options.must_change_topic:  # firm ground after a stumble
            due.sort(key=lambda style: style in ("gap", "knowledge") and style == self._history.thread[0].style)
        # Without a resume to go on, as in another language than its own, general topics take its place.
        has_resume = any(key.count(".") == 2 for key in self._options.open_fields)
        for style in due:
            if style != "behaviour":
                for key, options in topics(style, self._history, self._options, self._select(style), self._rng):
                    yield from self._plans(move or style, key, options, weights, TO_RAISE)
            if (style == "behaviour" and self._may_be_general()) or (style == "topic" and not has_resume):
                yield from self._plans(move or style, None, self._options.general(style), weights)
        for style in due:
            yield from self._plans(move or style, None, self._options.general(style), weights)

    def _plans(
        self,
        move: str,
        focus: str | None,
        options: Sequence[Option],
        weights: DecodingWeights = PLAIN,
        wanted: dict[str, float] | None = None,
    ) -> Iterator[Plan]:
        """One plan per facet, the most wanted first. A facet is wanted less each time that it is asked."""
        asked = Counter(exchange.wording.facet for exchange in self._history.exchanges[-8:] if exchange.wording)
        offered = Counter(option.wording.facet for option in options)

        def value(facet: str) -> float:
            base = (wanted or {}).get(facet, OTHER_FACET) + math.log(offered[facet]) / 2
            return base - 0.5 * asked[facet] + self._rng.gauss(0, 0.4)

        for facet in sorted(offered, key=value, reverse=True):
            yield Plan(move, focus, tuple(option for option in options if option.wording.facet == facet), weights)
