"""Splits a line of skills into its items."""

import re

from actions.documents.prose import HAN, sentences, split_outside_brackets, width
from actions.documents.vocabulary import SKILL_LEAD

_STRONG = re.compile(r"[;；|｜•·●\t。]|\s[-–/]\s(?!\d)")
_WEAK = re.compile(r"[,，、]")
_LEVEL = re.compile(
    r"(?i:beginner|basic|intermediate|advanced|expert|proficient|fluent|native|\d\d?\+? years?)|熟练|精通|熟悉|了解"
    r"|良好|一般"
)


def skill_items(text: str) -> list[str]:
    """Lists are split; a sentence about one skill is kept whole, since its halves would mean nothing."""
    group = re.match(r"[^:：,，\t]{1,40}(?:[:：]\s?(?=[^/])|\t(?=[^\t]{1,40}[,、]))", text)
    if group and re.search(r"[,，、;；|]", text[group.end() :]):
        text = text[group.end() :]
    items = []
    for part in (part for sentence in sentences(text) for part in split_outside_brackets(sentence, _STRONG)):
        part = part.removesuffix(".")
        lead = SKILL_LEAD.match(part)
        listed = split_outside_brackets(part[lead.end() :] if lead else part, _WEAK)
        if len(listed) == 1 and not lead and re.search(f"[{HAN}] [{HAN}]", part):
            listed = part.split()
        if len(listed) > 1 and sum(width(item) <= 32 for item in listed) >= 0.75 * len(listed):
            items += [re.sub(r"^(?:and|or) ", "", item) for item in listed]
        else:
            items.append(part)
    return [item for item in items if not _LEVEL.fullmatch(item)]
