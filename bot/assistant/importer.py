"""Gives Rasa the assistant's files, wherever it is run, and the corpus's answers as further NLU examples."""

import re

from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from bot.assistant import DATA, DOMAIN
from training import corpus

MAX_CHARS = 60  # longer answers are seldom mistaken, and would slow the first start
_ASKS_TO_SKIP = re.compile(r"skip|next|pass|move on|another|else|different|[跳换过]|下一|别的", re.IGNORECASE)


class AssistantImporter(RasaFileImporter):
    def __init__(
        self, config_file: str | None = None, domain_path: object = None, training_data_paths: object = None
    ) -> None:
        super().__init__(config_file, str(DOMAIN), str(DATA))

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        written = super().get_nlu_data(language)
        known = {example.get("text").lower() for example in written.training_examples}
        answers = [Message.build(text, "answer") for text in _corpus_answers() if text.lower() not in known]
        return written.merge(TrainingData(answers))


def _corpus_answers() -> list[str]:
    """Without them "First in, first out" is taken for "start". Left out are those that may be requests."""
    texts = corpus.read_texts(corpus.read_interviews(corpus.files("interviews")))
    answers = {text.text for text in texts if text.signal in ("full", "vague", "dont_know", "off_topic")}
    answers |= {text.text for text in texts if text.signal == "refuse" and not _ASKS_TO_SKIP.search(text.text)}
    return sorted(answer for answer in answers if len(answer) <= MAX_CHARS)
