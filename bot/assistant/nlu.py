"""The assistant's own NLU components, named in config.yml."""

import json
import re
from collections import defaultdict
from typing import Any

import numpy
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.logistic_regression_classifier import LogisticRegressionClassifier
from rasa.nlu.tokenizers.jieba_tokenizer import JiebaTokenizer
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

ANSWER = "answer"
# Above one half: a request taken for an answer can be typed again as a command, but the reverse drops an answer.
MIN_CONFIDENCE = 0.65
MAX_STRANGE_SHARE = 0.25
# Stopping cannot be undone, so below this the bot only says how to stop.
SURE_OF_STOP = 0.8
_FITTED = ("classes_", "coef_", "intercept_")
_WORD = re.compile(r"[a-z0-9]+|[\u3400-\u9fff]")


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=True)
class BilingualTokenizer(JiebaTokenizer):
    """Jieba keeps spaces as tokens, which breaks Rasa's featurizers on English (RasaHQ/rasa#7910)."""

    def tokenize(self, message: Message, attribute: str) -> list[Token]:
        return [token for token in super().tokenize(message, attribute) if token.text.strip()]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class RequestClassifier(LogisticRegressionClassifier):
    """Rasa weighs all intents alike. Here most messages are answers, and the classifier should expect that."""

    def train(self, training_data: TrainingData) -> Resource:
        self.clf.set_params(class_weight=None, C=4.0)
        return super().train(training_data)

    # Rasa stores the classifier with skops, whose import alone takes longer than all the rest of starting up.
    def persist(self) -> None:
        with self._model_storage.write_to(self._resource) as folder:
            numpy.savez(folder / "fitted.npz", **{name: getattr(self.clf, name) for name in _FITTED})

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "RequestClassifier":
        component = cls(config, execution_context.node_name, model_storage, resource)
        with model_storage.read_from(resource) as folder, numpy.load(folder / "fitted.npz") as fitted:
            for name in _FITTED:
                setattr(component.clf, name, fitted[name])
        return component


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class CommandGuard(GraphComponent):
    """Takes a message as an answer unless it is clearly a request to the bot.

    Requests are made of few words, and answers of any. A classifier over n-grams ignores the words that it has never
    seen, so it reads "stop the centrifuge" as "stop the". Here such words count against a request.
    """

    def __init__(self, storage: ModelStorage, resource: Resource, examples: dict[str, str]) -> None:
        self._storage = storage
        self._resource = resource
        self._examples = examples
        self._words: dict[str, set[str]] = defaultdict(set)
        for text, intent in examples.items():
            self._words[intent].update(text.split())
        self._request_words = {word for intent, words in self._words.items() if intent != ANSWER for word in words}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "CommandGuard":
        return cls(model_storage, resource, {})

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "CommandGuard":
        with model_storage.read_from(resource) as folder:
            return cls(model_storage, resource, json.loads((folder / "examples.json").read_bytes()))

    def train(self, training_data: TrainingData) -> Resource:
        examples = {" ".join(_words(e.get("text"))): e.get("intent") for e in training_data.intent_examples}
        with self._storage.write_to(self._resource) as folder:
            (folder / "examples.json").write_text(json.dumps(examples), encoding="utf-8")
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            guess = message.get("intent")
            name = self._decide(_words(message.get("text")), guess["name"], guess["confidence"])
            confidence = float(guess["confidence"]) if name == guess["name"] else 1.0
            message.set("intent", {"name": name, "confidence": confidence}, add_to_output=True)
        return messages

    def _decide(self, words: list[str], guess: str, confidence: float) -> str:
        if not words:
            return ANSWER
        if known := self._examples.get(" ".join(words)):
            return known
        # A word that only other requests use counts half.
        strange = sum((word not in self._words[guess]) + (word not in self._request_words) for word in words) / 2
        if confidence < MIN_CONFIDENCE or strange > MAX_STRANGE_SHARE * len(words):
            return ANSWER
        return "maybe_stop" if guess == "stop" and confidence < SURE_OF_STOP else guess


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("'", "").replace("’", ""))
