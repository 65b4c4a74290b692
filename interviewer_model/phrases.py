"""Turn a span that the reader found into a phrase that a question may copy, or reject it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from torch import Tensor

from interviewer_model import english, sensitive
from interviewer_model.encoder import UNIT
from interviewer_model.labels import HAN, KINDS_OF_TYPE

MAX_WORDS = 14
# Markup and placeholders; words that point at a speaker or outside the phrase; and edges that dangle.
_UNQUOTABLE = re.compile(
    r"""[\[\]{}<>【】@|\\;；。!！?？:：\n*_`]
    | \b(?:i|me|my|we|us|our|you|your|it|its|them|their|his|her|this|these|those)\b(?![/-])
    | (?<!自)我 | 你 | 这 | 该 | (?<!其)[他她它]
    | (?:\b(?:and|or|to|of|for|with|in|on|by|the|a|an|that) | [,，、&/(（-] | [的和与及并或把将])$
    | ^(?:and\b | or\b | [,，、&/)）-] | [的和及并或了])""",
    re.VERBOSE,
)
# What comes just before a verb phrase when the candidate did not do it: a denial, a plan, or somebody else.
_DISOWNED = re.compile(
    r"""(?:\b(?:not|never|without|would|could|should|will|might|can|to|if|he|she|they|someone|who|manager|boss
        |colleague|dont|didnt|that|which)|n['’]t|['’]d|['’]ll)\ (?:\w+ly\ |have\ |also\ |then\ |first\ |just\ )?$
    | (?:没有?|不|未|会|想|要|打算|准备|计划|如果|假如|[他她]们?|同事|领导|老板|让[^，。,]{1,6})[先就再也]?$""",
    re.IGNORECASE | re.VERBOSE,
)
# A state, a thought or a slip is no deed to ask about: "What were you hoping to achieve when you forgot the key?"
_NO_DEED = re.compile(
    r"""(?:had|was|were|knew|thought|felt|wanted|said|saw|liked|loved|got|went|came|did|forgot|missed|lost|failed
        |misread|misjudged)\b
    | [有是忘漏] | 觉得|以为|知道|喜欢 | .[错反漏]""",
    re.IGNORECASE | re.VERBOSE,
)
# A question brings its own "experience with".
_NEED_FRAME = re.compile(
    r"^(?:负责|具备|具有|熟悉)|"
    r"(?:方面|相关)?的?(?:工作|项目)?(?:经验|经历|能力|者?优先)+者?$| (?:experience|skills)$"
)
_ELIGIBILITY = re.compile(
    r"\b(?:degree|diploma|licen[cs]e|internship|travel)\b|学历|学位|证书|资格|实习|干部|出差", re.IGNORECASE
)
_ONE_VERB = re.compile(r"[A-Z][a-z]+(?: and [a-z]+)? ")
_ACHIEVES = re.compile(
    r"""^(?:cut|grew|won|beat|hit|kept|took|brought|(?:reduc|increas|rais|improv|boost|sav|achiev|exceed|doubl|tripl
        |halv|lower|shorten|lift|reach|decreas|generat|secur|earn|enhanc|eliminat|expand|recover)ed)\b
    | [提降增减缩省达获超压翻]|实现|做到|避免|拿[下到]|保持|控制在""",
    re.VERBOSE,
)
# What follows a phrase that stops short: its complement, or the rest of its list.
_GOES_ON = re.compile(r" (?:of|and|or|&|/) |, [^,.;]{1,30}(?:,| and | or )|[-/的、和与及或等]")
CUT_SHORT = 0.6  # what that does to the tagger's confidence
_WORD = re.compile(r"[a-z0-9+#]+|[\u3400-\u9fff]")
_FILLER = frozenset(("a", "an", "the", "and", "or", "of", "to", "for", "with", "in", "on", *"的了和与及并把将负责"))


@dataclass(frozen=True, eq=False)
class Phrase:
    text: str  # as a question would say it
    type: str
    kinds: Mapping[str, float]  # how likely each kind of this type is; they sum to the tagger's confidence
    vector: Tensor
    chinese_source: bool

    @property
    def confidence(self) -> float:
        return sum(self.kinds.values())

    @property
    def kind(self) -> str:
        return max(self.kinds, key=self.kinds.__getitem__)

    def suits(self, lang: str) -> bool:
        """Across languages only the names of skills carry over, and only those in Latin letters."""
        chinese = HAN.search(self.text) is not None
        if self.type == "skill" and not chinese:
            return lang == "en" or self.chinese_source or (len(self.text.split()) <= 2 and not self.text.islower())
        return chinese if lang == "zh" else not self.chinese_source


def phrase_at(
    text: str, start: int, end: int, source: str, kinds: Mapping[str, float], vector: Tensor
) -> Phrase | None:
    """`kinds` holds the probability of every kind for this span."""
    copied, before = " ".join(text[start:end].split()), text[max(0, start - 40) : start]
    mass = {name: sum(kinds[kind] for kind in own) for name, own in KINDS_OF_TYPE.items()}
    name = max(mass, key=mass.__getitem__)
    own = {kind: kinds[kind] for kind in KINDS_OF_TYPE[name]}
    if not _quotable(copied, before, name):
        return None
    if source == "job" and name in ("did", "thing", "need"):
        # A job lists what one would do, not what was done: its duties and areas of work are all needs.
        worded = _as_need(copied, before, is_verb=name == "did")
        name, own = "need", {"need": mass["did"] + mass["thing"] + mass["need"]}
    elif name == "did":
        worded = _as_deed(copied, before)
        if not _ACHIEVES.search(worded or ""):  # "mapped 65 culverts" has a number, and is no outcome
            own |= {"gain": 0.0, "change": own["change"] + own["gain"] / 2, "duty": own["duty"] + own["gain"] / 2}
    else:
        worded = _as_noun(copied, before, name)
    if not worded or (name != "skill" and len(worded) <= 2):
        return None
    if name != "skill" and _GOES_ON.match(text, end):
        own = {kind: probability * CUT_SHORT for kind, probability in own.items()}
    return Phrase(worded, name, own, vector, HAN.search(text) is not None)


def _as_deed(copied: str, before: str) -> str | None:
    if _DISOWNED.search(before) or _NO_DEED.match(copied):
        return None
    return copied if HAN.search(copied) else english.inflect(copied, "VBD")


def _as_need(copied: str, before: str, is_verb: bool) -> str | None:
    if _ELIGIBILITY.search(copied):
        return None
    if HAN.search(copied):
        return _NEED_FRAME.sub("", copied)
    if is_verb:
        return english.inflect(copied, "VBG")
    # The object of a duty may mean nothing without its verb: "Advise the board on acquisitions".
    whole = (
        _ONE_VERB.fullmatch(before)
        and copied.startswith(("the ", "a ", "an "))
        and english.inflect(before + copied, "VBG")
    )
    return whole or _as_noun(_NEED_FRAME.sub("", copied), before, "need")


def _as_noun(copied: str, before: str, name: str) -> str | None:
    if name in ("org", "role", "num"):
        return copied
    if HAN.search(copied):
        return _NEED_FRAME.sub("", copied) if name == "skill" else copied
    if english.holds_a_clause(copied) or (name == "thing" and before.endswith(" as ")):  # "worked as a milker"
        return None
    return english.mid_sentence(copied, starts_sentence=name != "skill" and before.strip()[-1:] in ".:;")


def _quotable(copied: str, before: str, name: str) -> bool:
    # Lower case for the pronouns' sake, except that IT and US are no pronouns.
    lowered = " ".join(word if word in ("IT", "US") else word.lower() for word in copied.split())
    return (
        len(UNIT.findall(copied)) >= (3 if name == "did" and HAN.search(copied) else 1)
        and len(copied.split()) <= MAX_WORDS
        and (name != "did" or HAN.search(copied) is not None or " " in copied)
        and not _UNQUOTABLE.search(lowered)
        and before.rfind("[") <= before.rfind("]")  # inside a [PLACEHOLDER]
        and all(copied.count(left) == copied.count(right) for left, right in ("()", "（）", "“”", "《》"))
        and copied.count('"') % 2 == 0
        and not sensitive.touches(copied)
    )


def words_of(text: str) -> frozenset[str]:
    """Content words, cut short so that "managed" meets "managing"; in Chinese, characters."""
    return frozenset(word[:5] for word in _WORD.findall(text.lower()) if word not in _FILLER)


def mostly_within(words: frozenset[str], other: frozenset[str]) -> bool:
    return len(words & other) >= 0.7 * len(words)
