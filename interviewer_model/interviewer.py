"""One turn: read the answer, plan the move, word the question."""

import random
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from interviewer_model import weights
from interviewer_model.encoder import Encoder
from interviewer_model.ezinterviewer import EZInterviewer
from interviewer_model.history import History
from interviewer_model.labels import LANGS, UNSCORED
from interviewer_model.options import Options
from interviewer_model.protocol import BadRequestError, TurnRequest
from interviewer_model.question_writer import QuestionWriter
from interviewer_model.reader import Reader, Reading
from interviewer_model.reader_network import ReaderNetwork
from interviewer_model.rule_strategy import RuleStrategy
from interviewer_model.vocabulary import Vocabulary
from interviewer_model.wordings import leads, wordings

SAME_QUESTION = 0.8  # cosine in the frozen encoder


@dataclass(frozen=True)
class Question:
    text: str
    bare: str  # without its lead-in, for saying it again
    move: str
    focus: str | None
    facet: str
    phrase: str | None  # what it names from the resume, the job or the answers


@dataclass(frozen=True)
class AnswerReading:
    signal: str
    score: int | None


@dataclass(frozen=True)
class Reply:
    question: Question
    reading: AnswerReading | None


class Interviewer:
    def __init__(self, device: torch.device, folder: Path) -> None:
        encoder = Encoder(device)
        self.reader = Reader(encoder, weights.load(ReaderNetwork(), folder / weights.READER).to(device))
        self.model = weights.load(EZInterviewer(), folder / weights.EZINTERVIEWER).to(device)
        self.pieces = Vocabulary(folder / weights.VOCABULARY)
        names = sorted({wording.occupation for lang in LANGS for wording in wordings(lang)})
        self.occupations = {encoded.text: encoded.vector for encoded in encoder.encode(names)}

    @torch.no_grad()
    def turn(self, request: TurnRequest) -> Reply:
        history = History.read(request, self.reader)
        rng = random.Random(f"{request.seed} {len(history.exchanges)}")
        options = Options(history, self.occupations)
        rephrased = None if options.must_change_topic else _rephrased(history, rng)
        question = rephrased or self._new_question(history, options, rng)
        answer = next((exchange.answer for exchange in reversed(history.exchanges) if exchange.answer), None)
        return Reply(question, AnswerReading(answer.signal, _score(answer)) if answer else None)

    def _new_question(self, history: History, options: Options, rng: random.Random) -> Question:
        writer = QuestionWriter(self.model, self.pieces, history)
        strategy = RuleStrategy(history, options, cache(writer.field_scores), rng)
        for plan in strategy.plans():
            while plan.options:
                option = writer.best(plan, rng)
                if option.phrase or not self._repeats(option.text, history):
                    named = option.wording.subject(option.phrase.text if option.phrase else "") or None
                    text = _with_lead(option.text, _occasion(history, plan.move), history, rng)
                    return Question(text, option.text, plan.move, plan.focus, option.wording.facet, named)
                plan = replace(plan, options=tuple(other for other in plan.options if other is not option))
        raise BadRequestError("turns", "every question that fits this resume and job has been asked")

    def _repeats(self, question: str, history: History) -> bool:
        """Whether it was asked before in other words or the other language. A fresh phrase makes a question new."""
        vector = self.read_ahead(question)
        return any(vector @ exchange.question.vector > SAME_QUESTION for exchange in history.exchanges)

    def read_ahead(self, question: str) -> Tensor:
        """The next turn needs the question's vector, and can find it cached."""
        return self.reader.read([(question, "answer")])[0].vector


def _score(answer: Reading) -> int | None:
    if answer.signal in UNSCORED:
        return None
    return 1 if answer.signal in ("dont_know", "off_topic") else round(answer.score)


def _rephrased(history: History, rng: random.Random) -> Question | None:
    """The last question in plainer words, once, if the candidate did not understand it."""
    if not history.exchanges:
        return None
    last = history.last
    if last.signal != "clarify" or last.move == "rephrase" or not last.wording or last.wording.lang != history.lang:
        return None
    bare = last.wording.plain.format(x=last.phrase)
    text = _with_lead(bare, "clarify", history, rng)
    return Question(text, bare, "rephrase", last.focus, last.wording.facet, last.subject or None)


def _occasion(history: History, move: str) -> str | None:
    answer = history.last.answer if history.exchanges else None
    if answer is None:
        return None
    if answer.signal in ("dont_know", "refuse", "asks", "off_topic"):
        return answer.signal
    if answer.signal == "clarify":
        return "still_unclear"
    if history.last.asks_too:
        return "asks_too"
    if move in ("deepen", "pin", "ease", "close"):
        return None
    return "first_topic" if history.last.style == "open" else "moving_on"


def _with_lead(question: str, occasion: str | None, history: History, rng: random.Random) -> str:
    """Of the lead-ins for the occasion, one of those least used."""
    if occasion is None:
        return question
    used = [exchange.lead for exchange in history.exchanges]
    lead = min(leads(history.lang)[occasion], key=lambda lead: (used.count(lead), rng.random()))
    return f"{lead} {question}" if history.lang == "en" else lead + question
