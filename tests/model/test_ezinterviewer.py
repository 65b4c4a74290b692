"""The paper's parts do the work."""

import copy
import random
from dataclasses import replace

import pytest
import torch
from torch.nn.functional import normalize

from interviewer_model.beam_search import search
from interviewer_model.encoder import WIDTH
from interviewer_model.history import History
from interviewer_model.knowledge_selector import Slots
from interviewer_model.model_inputs import batch_of
from interviewer_model.options import Options
from interviewer_model.plan import DecodingWeights, Plan
from interviewer_model.protocol import TurnRequest
from interviewer_model.question_writer import QuestionWriter

CPU = torch.device("cpu")
RESUME = {
    "cv.work1.1": "Baked sourdough and pastries for a busy cafe",
    "cv.work2.1": "Repaired diesel engines and truck brakes",
}


@pytest.fixture(autouse=True)
def _no_gradients():
    with torch.no_grad():
        yield


def writer_of(interviewer, model=None, **body):
    history = History.read(TurnRequest.parse({"lang": "en", **body}), interviewer.reader)
    return QuestionWriter(model or interviewer.model, interviewer.pieces, history), Options(
        history, interviewer.occupations
    )


def test_a_field_sees_only_its_own_part_of_the_resume(interviewer):
    first, second, third, other = normalize(torch.rand(4, WIDTH, generator=torch.Generator().manual_seed(0)) - 0.4)

    def value_of_first(*vectors):
        slots = Slots.of(dict(zip(("cv.work1.1", "cv.work1.2", "cv.work2.1"), vectors, strict=True)))
        return interviewer.model.selector.resume_encoder(batch_of([slots], CPU))[1][0, 1]

    assert torch.allclose(value_of_first(first, second, third), value_of_first(first, second, other))
    assert not torch.allclose(value_of_first(first, second, third), value_of_first(first, other, third), atol=0.01)


@pytest.mark.parametrize(("title", "best"), [("Pastry chef", "cv.work1.1"), ("Truck mechanic", "cv.work2.1")])
def test_the_selector_picks_the_field_that_matters_to_the_job(interviewer, title, best):
    scores = writer_of(interviewer, resume=RESUME, job={"job.title": title})[0].field_scores("topic")
    assert max(RESUME, key=scores.get) == best


def first_choices(interviewer, weights, model=None):
    turns = [
        {"speaker": "interviewer", "text": "Tell me about a time you had to explain something to a colleague."},
        {
            "speaker": "candidate",
            "text": "A customer was upset about a misunderstanding, and I earned back their trust.",
        },
    ]
    writer, options = writer_of(interviewer, model, turns=turns)
    plan = Plan(
        "behaviour", None, tuple(o for o in options.general("behaviour") if o.wording.facet == "people"), weights
    )
    return [writer.best(plan, random.Random(seed)).text for seed in range(6)]


@pytest.mark.parametrize("attribute", ["specificity", "relatedness", "repetition"])
def test_each_decoding_weight_changes_the_questions(interviewer, attribute):
    low, high = (
        first_choices(interviewer, replace(DecodingWeights(), **{attribute: weight})) for weight in (-4.0, 4.0)
    )
    assert low != high


def test_the_decoder_chooses_the_words(interviewer):
    blank = copy.deepcopy(interviewer.model)
    blank.manager.b_v.normal_(std=5, generator=torch.Generator().manual_seed(0))
    assert first_choices(interviewer, DecodingWeights()) != first_choices(interviewer, DecodingWeights(), blank)


def test_beam_search_scores_each_sequence_as_a_full_pass_would():
    table = torch.randn(9, 9, generator=torch.Generator().manual_seed(0))
    tokens = [(0, 1, 2, 8), (0, 1, 3, 4, 8), (0, 5, 8), (0, 1, 3, 6, 7, 8)]

    def scorer(prefixes, starts):
        return [
            (table[[t for t, _ in p[s:]]], torch.zeros(len(p) - s, 1)) for p, s in zip(prefixes, starts, strict=True)
        ]

    found = dict(search([tuple((t, 0) for t in row) for row in tokens], scorer, 0.0, random.Random(0)))
    expected = {i: float(table[row[:-1], row[1:]].sum()) / len(row) ** 0.6 for i, row in enumerate(tokens)}
    assert found == pytest.approx(expected, abs=1e-5)
