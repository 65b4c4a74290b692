"""All that the interviewer can say: wordings with slots, knowledge questions, and lead-ins (docs/training.md)."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import yaml

from interviewer_model.labels import LANGS, TYPE_OF_KIND

_FOLDER = Path(__file__).parent
_SLOT = re.compile(r"\{(?!org\})([\w,]+)\}")


@dataclass(frozen=True, eq=False)
class Wording:
    lang: str
    move: str
    facet: str
    text: str  # with {x} for its phrase, and perhaps {org}
    plain: str  # the same question, for a candidate who did not understand
    kinds: tuple[str, ...] = ()  # of phrase that {x} takes
    # A knowledge question is asked only of someone with this skill, in a field like this one.
    skill: str = ""
    occupation: str = ""

    @property
    def names_org(self) -> bool:
        return "{org}" in self.text

    def subject(self, phrase: str) -> str:
        """What it names when `phrase` fills its slot. A knowledge question has no slot, and names its skill."""
        return self.skill or phrase

    def marked(self, phrase_type: str = "") -> str:
        """As the decoder writes it."""
        return self.text.format(
            x=f"<{phrase_type or (TYPE_OF_KIND[self.kinds[0]] if self.kinds else '')}>", org="<org>"
        )


@dataclass(frozen=True)
class Recognised:
    wording: Wording
    phrase: str
    is_plain: bool


@cache
def wordings(lang: str) -> tuple[Wording, ...]:
    portable = (
        Wording(
            lang,
            move,
            facet,
            _SLOT.sub("{x}", text),
            plain,
            tuple(",".join(_SLOT.findall(text)).replace(",", " ").split()),
        )
        for move, facet, text, plain in _rows(f"{lang}.txt")
    )
    knowledge = (
        Wording(lang, "knowledge", "concept", text, plain, skill=skill.casefold(), occupation=occupation)
        for skill, occupation, text, plain in _rows(f"{lang}-knowledge.txt")
    )
    return (*portable, *knowledge)


@cache
def leads(lang: str) -> dict[str, list[str]]:
    """What may be said before a question, by its occasion."""
    return dict(yaml.safe_load((_FOLDER / f"{lang}-leads.yml").read_text(encoding="utf-8")))


def split_lead(text: str) -> tuple[str, str]:
    """A question's lead-in, if it has one of ours, and the rest."""
    for lang in LANGS:
        for choices in leads(lang).values():
            for lead in choices:
                if text.startswith(lead):
                    return lead, text.removeprefix(lead).strip()
    return "", text


@lru_cache(maxsize=4096)
def recognise(question: str) -> Recognised | None:
    """The server keeps no state, so it finds its own earlier choices again in the text of its questions."""
    for ending, pattern, wording, is_plain in _patterns() if len(question) < 400 else ():
        # The ending rules out nearly all, so that few of the patterns are ever compiled.
        if question.endswith(ending) and (match := re.fullmatch(pattern, question)):
            return Recognised(wording, match.groupdict().get("x", ""), is_plain)
    return None


@cache
def _patterns() -> list[tuple[str, str, Wording, bool]]:
    """The longest first, since a short wording can match the text of a longer one."""
    texts = [(text, w, text is w.plain) for lang in LANGS for w in wordings(lang) for text in (w.text, w.plain)]
    return [
        (text.rpartition("}")[2], re.escape(text).replace(r"\{x\}", "(?P<x>.+)").replace(r"\{org\}", ".+?"), w, plain)
        for text, w, plain in sorted(texts, key=lambda entry: -len(entry[0]))
    ]


def _rows(name: str) -> list[list[str]]:
    lines = (_FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines]
