"""Train the reader: signals, scores, facets and phrases, all from one network."""

import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss

from interviewer_model import weights
from interviewer_model.labels import FACETS, HAN, KINDS, SIGNALS
from interviewer_model.reader import reading_of, row_of, spans_of
from interviewer_model.reader_network import MAX_SPAN, ReaderInput, ReaderNetwork
from training import corpus
from training.corpus import Text
from training.loop import Schedule, fit, in_batches, report
from training.run import Run


@dataclass(frozen=True)
class Settings:
    schedule: Schedule = Schedule(epochs=8, batch_size=32, learning_rate=2e-3)
    # Share of answers that are also shown as typed in a hurry: lower case, without punctuation.
    hurried: float = 0.25
    # Share of resume bullets that are also shown as answers. The corpus has few real answers of one short sentence.
    spoken: float = 0.5


class Example(NamedTuple):
    text: Text
    input: ReaderInput
    spans: list[tuple[int, int, list[int]]]  # first unit, further units, and the kinds that it may be


def train(run: Run, settings: Settings) -> None:
    rng = random.Random(run.seed)
    texts = corpus.read_texts(run.interviews())
    texts = rng.sample(texts, min(len(texts), 20 * run.limit)) if run.limit else texts
    texts += [said for text in texts if _draw(text) < settings.spoken and (said := _spoken(text))]
    hurried = [_hurried(text) for text in texts if text.source == "answer" and _draw(text) < settings.hurried]
    unseen = corpus.read_texts(run.interviews(held_out=True), held_out=True)[: run.limit and 20 * run.limit]
    encoded = run.encode("reader", (text.text for text in (*texts, *hurried, *unseen)), states=True)
    examples, unseen_examples = (
        [_example(text, ReaderInput.of(encoded[text.text], text.source)) for text in group]
        for group in (texts + hurried, unseen)
    )
    torch.manual_seed(run.seed)
    network = ReaderNetwork().to(run.device)
    fit(
        "reader",
        run,
        network,
        examples,
        lambda b: _loss(network, b),
        settings.schedule,
        lambda e: len(e.input.spelling),
    )
    weights.save(network, run.weights / weights.READER)
    report("reader", run, _measure(network, unseen_examples))


def _draw(text: Text) -> float:
    """By content, so that a corpus that grows keeps its cached features."""
    return random.Random(text.text).random()


def _spoken(line: Text) -> Text | None:
    """ "Cut errors by half" becomes "I cut errors by half."."""
    starts_with_verb = any(span.start == 0 and span.type == "did" for span in line.spans or ())
    if line.source != "resume" or not starts_with_verb or re.match(r"[A-Za-z]+(?:ing|s) ", line.text):
        return None
    subject, stop = ("我", "。") if HAN.search(line.text) else ("I ", ".")
    text = subject + line.text[0].lower() + line.text[1:].rstrip(".。;；") + stop
    spans = tuple(replace(s, start=s.start + len(subject), end=s.end + len(subject)) for s in line.spans or ())
    return Text(text, "answer", spans, "full")


def _hurried(text: Text) -> Text:
    """Each character keeps its place, so the spans still hold."""
    plain = re.sub(r"[，。；！？]|[,.;!?](?= |$)", " ", text.text)
    return replace(text, text=re.sub("[A-Z]", lambda letter: letter[0].lower(), plain))


def _example(text: Text, given: ReaderInput) -> Example:
    starts, ends = given.encoded.units.T.tolist()
    spans = [
        (first, more, [KINDS.index(kind) for kind in span.kinds])
        for span in text.spans or ()
        if span.start in starts and span.end in ends
        for first in [starts.index(span.start)]
        if (more := ends.index(span.end) - first) < MAX_SPAN
    ]
    return Example(text, given, spans)


def _loss(network: ReaderNetwork, batch: list[Example]) -> Tensor:
    output = network([example.input for example in batch])
    texts = [example.text for example in batch]

    def labels(values: list[object]) -> Tensor:
        return torch.tensor(values, device=output.score.device)

    log_p = output.spans.log_softmax(-1)
    empty = output.possible & labels([text.spans is not None for text in texts])[:, None, None]
    loss: Tensor = binary_cross_entropy_with_logits(
        output.personal, labels([float(t.personal) for t in texts]), reduction="sum"
    )
    if marked := [(row, *span) for row, example in enumerate(batch) for span in example.spans]:
        where = tuple(labels([entry[:3] for entry in marked]).T)
        empty[where] = False
        # Where only a span's type is marked, any of that type's kinds is right.
        wrong = labels([[kind not in entry[3] for kind in range(len(KINDS) + 1)] for entry in marked])
        loss = loss - log_p[where].masked_fill(wrong, -torch.inf).logsumexp(-1).sum()
    loss = loss - (log_p[..., -1] * empty).sum()

    if rows := [row for row, text in enumerate(texts) if text.signal]:
        signals = labels([SIGNALS.index(texts[row].signal or "") for row in rows])
        loss = loss + 2 * cross_entropy(output.signal[rows], signals, reduction="sum", label_smoothing=0.02)
    if rows := [row for row, text in enumerate(texts) if text.score]:
        loss = loss + smooth_l1_loss(
            output.score[rows], labels([texts[row].score for row in rows]).float(), reduction="sum"
        )
    if rows := [row for row, text in enumerate(texts) if text.covers is not None]:
        covers = labels([[facet in (texts[row].covers or ()) for facet in FACETS] for row in rows]).float()
        loss = loss + 0.3 * binary_cross_entropy_with_logits(output.covers[rows], covers, reduction="sum")
    return loss / len(batch)


@torch.no_grad()
def _measure(network: ReaderNetwork, examples: list[Example]) -> dict[str, float]:
    """Each figure is a share: how many of the cases that it is about came out so."""
    cases: Counter[str] = Counter()
    hits: Counter[str] = Counter()

    def count(label: str, hit: bool) -> None:
        cases[label] += 1
        hits[label] += hit

    for batch in in_batches(examples):
        output = network([example.input for example in batch])
        for row, (text, given, _) in enumerate(batch):
            own = row_of(output, row)
            reading = reading_of(given.encoded, text.source, own)
            count("personal caught" if text.personal else "taken for personal", reading.personal)
            if text.signal:
                count(f"{text.signal} recall", reading.signal == text.signal)
            if text.signal in ("dont_know", "refuse", "full"):
                label = "real answers taken for one" if text.signal == "full" else "don't-knows and refusals caught"
                count(label, reading.signal in ("dont_know", "refuse"))
            found = {(start, end) for start, end, _ in spans_of(given.encoded, own)}
            marked = {(span.start, span.end) for span in text.spans or ()}
            for span in found:
                count(f"{text.source} span precision", span in marked)
            for span in marked:
                count(f"{text.source} span recall", span in found)
    return {label: hits[label] / cases[label] for label in sorted(cases)}
