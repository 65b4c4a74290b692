import json
import subprocess
import sys

import pytest
import torch

from interviewer_model.interviewer import Interviewer
from interviewer_model.protocol import TurnRequest
from training import corpus, loop
from training.run import Run

OWN = """=== own-1
lang: en
cv.work1.1: {did:Opened a second shop}
Q topic | cv.work1.1 | reason | P | You {did:opened a second shop}. Why?
A full | 4 | reason | The first had {thing:a queue every morning}.
"""


@pytest.fixture
def public_data(tmp_path):
    """Our own few lines, in the formats of the public sets."""
    jobs = [f"Trade {number}" for number in range(6)]
    files = {
        "kdconv-zh/dialogs.jsonl": "\n".join(json.dumps({"turns": ["你好", f"今天是{n}号", "是的"]}) for n in range(4)),
        "topical-chat-en/dialogs.jsonl": "\n".join(
            json.dumps({"turns": ["Hello", f"It is day {n}", "Yes"]}) for n in range(4)
        ),
        "questions-en/a.md": "- What is a good day like?\n",
        "questions-zh-javaguide/a.md": "### 什么样的一天算是好的一天？\n",
        "questions-zh-fe-interview/questions.jsonl": '{"tag": "x", "question": "你怎么安排一天的工作？"}',
        "onet-29.3/task_statements.tsv": "Title\tTask\n"
        + "".join(f"{j}\tDo task {n} of {j}\n" for j in jobs for n in range(6)),
        "onet-29.3/technology_skills.tsv": "Title\tExample\n" + "".join(f"{job}\tA ledger\n" for job in jobs),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def train(*arguments):
    return subprocess.run([sys.executable, "-m", "training", *map(str, arguments)], capture_output=True, text=True)


def test_all_stages_give_weights_that_can_be_served(public_data, tmp_path):
    (tmp_path / "own.txt").write_text(OWN, encoding="utf-8")
    done = train("--data", public_data, "--out", tmp_path / "run", "--limit", 6, "--interviews", tmp_path / "own.txt")
    assert done.returncode == 0, done.stderr
    assert "100%" in done.stderr
    model = Interviewer(torch.device("cpu"), tmp_path / "run" / "weights")
    assert model.turn(TurnRequest.parse({"lang": "en"})).question.move == "open"


def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)

    def trained(folder, stop_at=None):
        torch.manual_seed(0)
        model = torch.nn.Sequential(torch.nn.Linear(1, 8), torch.nn.Dropout(0.5), torch.nn.Linear(8, 1))
        steps = []

        def loss_of(batch):
            if len(steps) == stop_at:
                raise KeyboardInterrupt
            steps.append(batch)
            return (model(torch.tensor(batch)[:, None]) - 1).square().mean()

        loop.fit(
            "toy",
            Run(folder, torch.device("cpu")),
            model,
            [n / 10 for n in range(20)],
            loss_of,
            loop.Schedule(2, 4, 0.1),
            lambda _: 1,
        )
        return model[0].weight, len(steps)

    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "stopped", stop_at=6)
    (resumed, steps), (straight, all_steps) = trained(tmp_path / "stopped"), trained(tmp_path / "straight")
    assert (steps, all_steps) == (4, 10)
    assert torch.equal(resumed, straight)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Q topic", "Q chat", "own.txt:4: unknown move 'chat'"),
        ("You {did:opened", "You {did:closed", "own.txt:4: 'closed a second shop' is not in the resume"),
        ("morning}", "morning", "own.txt:5: an unclosed span"),
        ("=== own-1\n", "", "own.txt:1: an interview starts with"),
    ],
)
def test_a_fault_in_an_interview_file_is_named_with_its_line(tmp_path, old, new, problem):
    (tmp_path / "own.txt").write_text(OWN.replace(old, new), encoding="utf-8")
    with pytest.raises(corpus.CorpusError, match=problem):
        corpus.read_interviews([tmp_path / "own.txt"])


def test_the_corpus_reads_and_its_held_out_writers_are_apart():
    seen, unseen = (corpus.read_interviews(corpus.files("interviews", held_out)) for held_out in (False, True))
    assert (len(seen), len(unseen)) == (384, 96)
    assert not set(corpus.files("answers")) & set(corpus.files("answers", held_out=True))
    assert all(text.text for text in corpus.read_texts(seen) + corpus.read_texts(unseen, held_out=True))
