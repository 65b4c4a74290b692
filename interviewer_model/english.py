"""Fit a copied English phrase into a question: its tense and its first letter."""

import re

from lemminflect import getAllInflections, getAllInflectionsOOV, getAllLemmas

_WORD = re.compile(r"[A-Za-z]+")
_JOINER = re.compile(r"\s*(?:,\s*and|,\s*or|,|/|&|and|or)\s*")
_ABSTRACT = re.compile(r"(?:ing|ion|ment|sis|nce|ship|ics|ty|care|support|service|design|research|control)s?$")
_COMMON_VERBS = frozenset(
    (
        "is",
        "are",
        "was",
        "were",
        "has",
        "have",
        "had",
        "go",
        "goes",
        "went",
        "get",
        "got",
        "came",
        "kept",
        "read",
        "can",
    )
)
_FORMS = ("VBD", "VBN", "VB", "VBZ", "VBG")


def inflect(phrase: str, form: str) -> str | None:
    """Put the leading verbs in `form`, VBD or VBG: "Plan and run audits" -> "planned and ran audits".

    None if the phrase does not start with a verb.
    """
    prefix = re.match(r"(?:co|re|cross|self)-", phrase, re.IGNORECASE)
    words = list(_WORD.finditer(phrase, prefix.end() if prefix else 0))
    if not words or words[0].start() != (prefix.end() if prefix else 0):
        return None
    forms = _verb_forms(words[0][0].lower())
    if not forms or phrase[words[0].end() :].startswith("-"):
        return None
    written = next(name for name in _FORMS if name in forms)
    result, at = phrase[: words[0].start()].lower(), words[0].start()
    leading, previous = True, at
    for index, word in enumerate(words):
        lower = word[0].lower()
        if index and lower in ("and", "or"):
            continue
        joined = not index or _JOINER.fullmatch(phrase[previous : word.start()])
        lemma = _verb_forms(lower).get(written) if joined else None
        leading = leading and lemma is not None
        # Further on, "and" may as well join nouns ("budgets and support staff"): change only sure verbs there.
        if lemma and (leading or (written != "VBG" and list(getAllLemmas(lower)) == ["VERB"])):
            result += phrase[at : word.start()] + (lower if written == form else _inflections(lemma)[form][0])
            at = word.end()
        previous = word.end()
    return result + phrase[at:]


def _verb_forms(word: str) -> dict[str, str]:
    """Each form that `word` can be, with its lemma."""
    lemmas = getAllLemmas(word, "VERB").get("VERB")
    if not lemmas:  # verbs newer than the lexicon: onboarded, upskilling
        stem = re.fullmatch(r"(\w{3,}?)(ed|ing)", word)
        return {"VBD" if stem[2] == "ed" else "VBG": stem[1]} if stem else {}
    return {name: lemma for lemma in reversed(lemmas) for name, words in _inflections(lemma).items() if word in words}


def _inflections(lemma: str) -> dict[str, tuple[str, ...]]:
    return dict(getAllInflectionsOOV(lemma, "VERB") | getAllInflections(lemma, "VERB"))


def mid_sentence(phrase: str, starts_sentence: bool) -> str:
    """Drop capitals that come from a list or the start of a line ("Risk Assessment"); names keep theirs."""
    words = phrase.split()
    common = [word.istitle() and all(getAllLemmas(part.lower()) for part in word.split("-")) for word in words]
    plain = all(
        is_common or word in ("and", "&", "of", "The") or word.islower()
        for word, is_common in zip(words, common, strict=True)
    )
    names_an_activity = len(phrase) > 7 and _ABSTRACT.search(phrase.lower())
    if plain and names_an_activity and words[0] not in ("Python", "Excel", "Java", "React", "Office", "Word"):
        return phrase.lower()
    if words[0] in ("The", "A", "An") or (starts_sentence and common[0] and words[1:] and words[1].islower()):
        return phrase[0].lower() + phrase[1:]
    return phrase


def holds_a_clause(phrase: str) -> bool:
    """Whether a supposed noun phrase has a verb at work in it: "Performed risk analysis", "the pumps go down"."""
    first, *rest = phrase.split()
    starts_with_verb = len(rest) > 1 and first.endswith("ed") and first.istitle() and rest[0].islower()
    return starts_with_verb or not _COMMON_VERBS.isdisjoint(rest) or (bool(rest) and first.lower() in _COMMON_VERBS)
