"""Takes the terms of employment out of a job's requirements: there is nothing in them to interview about."""

import re

from actions.documents.prose import is_chinese, sentences
from actions.documents.vocabulary import starts_with_deed

_OFFER = re.compile(
    r"\b(?:we offer|equal[- ](?:employment )?opportunit(?:y|ies) employer|(?:^|how )to apply"
    r"|apply (?:now|today|online|at|via|by|here)"
    r"|(?:send|submit|e-?mail) (?:us )?(?:your|a|their) (?:cv|resume|application)|competitive (?:salary|pay)"
    r"|paid time off|benefits include|salary (?:is|range|of)|days(?:['’]| of)? (?:paid )?(?:holiday|vacation|leave)"
    r"|per (?:hour|annum))\b|^(?:salary|pay) "
    r"|\b(?:package includes|(?:applications?|applicants?|resumes?) will (?:not )?be (?:considered|accepted)"
    r"|(?:employment|offers?) (?:is|are) (?:contingent|conditional|subject))\b"
    r"|(?:^|，)(?:公司|酒店|单位|我们)?(?:包食宿|缴纳?(?:社保|[五六]险)(?=$|[，。、及和一二]))|享受?带薪|^(?:公司|我们)提供"
    r"|^(?:月薪|年薪|底薪)[一二两三四五六七八九十]|^提供.{0,6}补贴$|^应聘(?:资料|材料)|入职[须需时前]提[供交]"
    r"|简历(?:请?发|投递)|(?:发送|投递)简历|有意者|(?:^|，)(?:提供|享受|入职.{0,2})?[五六]险|带薪年假|周末双休|^双休"
    r"|包吃住?|年终奖|^(?:月薪|年薪|底薪|薪资)\s?[\d面]|^\d\d薪|平等就业|^工作地点",
    re.IGNORECASE,
)
# "Plan shifts" and "book travel" are duties, so each of these needs the words that make it a condition.
_HOURS = r"(?:shifts?|nights?|weekends?|evenings?|overtime|holidays|hours|on-?site|on[- ]call)"
_CONDITION = re.compile(
    r"\b(?:willing(?:ness)?|able|ability|availab\w{2,5}|prepared|happy|flexib\w{2,5}|must|required|expected)"
    rf" (?:to |for )?(?:travel|relocate|commute|lift|stand for|(?:(?:work|for) (?:\S{{1,12}} ){{0,3}})?{_HOURS})\b"
    r"|^(?:travel (?:is |required|as |around|about|up to|\d)|lift (?:over |up to )?\d)"
    r"|(?:\d%|\b(?:occasional|frequent|some|regular)) travel\b(?! [a-z]{3,20}(?<!required)(?<!expected)\b)"
    r"|^(?:(?:night|day|weekend|evening|rotating) shifts?|(?:shift|weekend) work|weekend availability)\b(?! [a-z]+er)"
    rf"|^(?:(?:some|occasional) )?(?:\w{{1,12}} and )?{_HOURS} (?:are |is )?required"
    r"|\bdriv(?:ing|er['’]?s?) licen[cs]e|\b(?:own|reliable) (?:car|vehicle|transport(?:ation)?)\b"
    r"|\b(?:right|authori[sz]ed|authori[sz]ation|eligible|eligibility) to work\b"
    r"|\b(?:pass|subject to) (?:\S{1,14} ){0,2}(?:background check|drug (?:test|screen))"
    r"|(?:接受|适应|愿意|需要?|能够?|可以?|经常)(?!安排|制定).{0,10}(?:出差|[加夜倒轮]班|[两三]班倒|外派|驻场)"
    r"|驾照|驾驶证|^常驻",
    re.IGNORECASE,
)
_ASKS = re.compile(
    r"\b(?:required?|must have|experience|knowledge|(?<!\d )degree|diploma|skills?|years|proficien\w+"
    r"|familiar\w*|certif\w+|preferred|a plus|someone|you will|you['’]ll)\b"
    r"|经验|熟悉|精通|负责|具[备有]|优先|学历|掌握",
    re.IGNORECASE,
)


def asks_for_something(text: str) -> bool:
    return _ASKS.search(text) is not None


def without_terms(text: str) -> str:
    """The text less what it says about pay, perks, applying and working conditions."""
    if not (_OFFER.search(text) or _CONDITION.search(text)):
        return text
    if not is_chinese(text):
        return " ".join(filter(None, (_without_condition(part) for part in sentences(text) if not _OFFER.search(part))))
    clauses = [part for part in re.split("[，,；。]", text) if not (_OFFER.search(part) or _CONDITION.search(part))]
    # Perks come in lists, of which only some items are known words.
    return "，".join(filter(_is_need if _OFFER.search(text) else None, clauses))


def _is_need(clause: str) -> bool:
    return asks_for_something(clause) or starts_with_deed(clause)


def _without_condition(sentence: str) -> str:
    if not _CONDITION.search(sentence):
        return sentence
    # The other clauses may be the rest of the condition ("nights, weekends and holidays").
    clauses = re.split(r"[,;] (?:and )?| and ", sentence)
    return ", ".join(part for part in clauses if _is_need(part) and not _CONDITION.search(part))
