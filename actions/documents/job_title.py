"""Cuts a job's title out of the words around it. It is quoted to the candidate: better short than wrong."""

import re

from actions.documents.prose import SEPARATORS, has_words, width
from actions.documents.vocabulary import ORG_ENDING, is_org, is_role, is_title

HIRING = re.compile(
    r"(?i:\b(?:hiring|looking for|seeking|seeks|recruiting|we need|wanted|join us as)\b(?! (?:manager|coordinator))"
    r":? (?:an? |our )?)"
    r"|(?:招聘(?!专员|经理|主管|总监|顾问|助理)|诚聘|急招|诚招|寻找|^招(?![聘商标生投]))[:：]? ?(?:一[名位])?"
)
_END = re.compile(
    r"[,，。；;:：!！|｜\t]|\.(?<![SJ]r\.)(?: |$)| (?:to|who|with|for|at|in|(?i:needed|wanted|required))\b| [-–—] "
    r"|(?<=[\u4e00-\u9fff]) "
)
_ASIDE = re.compile(r" ?[(（【][^)）】]{0,40}[)）】]|[\d一两]{1,2}[名位](?=$|[，。,])")
_NOTICE = re.compile(rf"^(?:.{{2,30}}(?:{ORG_ENDING}))?(.{{0,40}}?)的?(?:招聘)?(?:启事|启示|公告|简章|招聘(?:信息)?)$")
# A rank says nothing without the field that follows it; after any other title comes a team, a town or an employer.
_RANK_AND_FIELD = re.compile(
    r"(?:(?:Senior|Assistant|Associate|Deputy|Vice) ){0,3}(?:Manager|Director|President|VP|Head|Lead)"
    r"(?:,| [-–—]) [A-Z][A-Za-z&/ -]{1,50}(?=$|[,|\t])"
)


def split_title(text: str) -> tuple[str, str]:
    """What may be the title at the start of the text, and the rest of the text."""
    text = _NOTICE.sub(r"\1", _ASIDE.sub("", text).strip())
    hiring = HIRING.search(text, 0, 20)
    # In "Cook wanted for a cafe" the title comes first.
    if hiring and not (hiring[0].lower().startswith("wanted") and hiring.start()):
        text = text[hiring.end() :]
    ranked = _RANK_AND_FIELD.match(text)
    end = _END.search(text)
    cut = ranked.end() if ranked and is_title(text) else end.start() if end else len(text)
    title, rest = text[:cut], text[cut:]
    # "Elm Clinic - Staff Nurse" names the employer first.
    if not is_role(title) and is_role(rest) and is_title(text) and width(text) < 100 and rest[0] in SEPARATORS:
        return split_title(rest.lstrip(SEPARATORS))
    if not (has_words(title) and is_title(title) and width(title) <= 80) or (is_org(title) and not is_role(title)):
        return "", text
    return _unshouted(title), rest


def hired_title(text: str) -> str:
    """The title in a sentence such as "Our clinic is looking for a nurse"."""
    hiring = HIRING.search(text)
    title = split_title(text[hiring.end() :])[0] if hiring else ""
    return title if is_role(title) else ""


def _unshouted(title: str) -> str:
    if not (title.isascii() and title.isupper() and len(title) > 4):
        return title
    words = (word.lower() if word in ("OF", "AND") else word for word in title.split())
    return " ".join(word.title() if len(word) > 3 else word for word in words)
