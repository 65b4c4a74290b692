import pytest

from actions.documents import read_file
from interviewer_model.protocol import TurnRequest


class Interview:
    """Drives the real model as a client of /v1/turn does."""

    def __init__(self, interviewer, body, echo):
        self.interviewer, self.body, self.echo = interviewer, body | {"turns": []}, echo
        self.questions = []
        self.ask()

    def ask(self):
        reply = self.interviewer.turn(TurnRequest.parse(self.body))
        self.reading = reply.reading
        self.questions.append(question := reply.question)
        labels = {"move": question.move, "focus": question.focus} if self.echo else {}
        self.body["turns"].append({"speaker": "interviewer", "text": question.text, **labels})
        return question

    def answer(self, text):
        self.body["turns"].append({"speaker": "candidate", "text": text})
        return self.ask()


@pytest.fixture
def begin(interviewer, people):
    def begin(person=None, echo=True, **body):
        if person:
            documents = {
                kind: read_file(people / f"{person}-{name}.txt", kind)
                for kind, name in (("resume", "cv"), ("job", "job"))
            }
            body = {"lang": person[:2], **{kind: document.fields for kind, document in documents.items()}, **body}
        return Interview(interviewer, body, echo)

    return begin
