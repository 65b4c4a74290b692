"""Drops the clauses that say who someone is, or who a job wants them to be.

In a resume a clause goes only if it is such a detail and nothing more: "taught children 5 years old" is work.
"""

import re

from actions.documents.prose import HAN

_CLAUSE_END = re.compile(rf"(,(?!\d)\s?|[;|｜，；。、•·()（）\t]\s?|\.\s|\s[-–—/]\s|(?<=[{HAN}])[ /]|[ /](?=[{HAN}]))")
_LABEL = (
    r"(?:date of birth|birth ?(?:date|day|place)|place of birth|d\.?o\.?b\.?|born|age|sex|gender|marital(?: status)?"
    r"|nationality|citizenship|religion|ethnicity|race|health status|height|weight|(?:home |current )?address"
    r"|passport(?: no\.?| number)?|id(?: number| no\.?)?|ssn|visa(?: status)?"
    r"|political (?:status|affiliation)|hobbies|interests|references?|referees?|(?:father|mother|spouse)(?:'s name)?"
    r"|姓\s?名|性\s?别|年\s?龄|出生(?:年月日?|日期|地)?|生\s?日|民\s?族|籍\s?贯|户[籍口](?:所在地)?|国\s?籍|婚[姻育]"
    r"(?:状[况态])?|婚否|政治面貌"
    r"|宗教(?:信仰)?|健康状[况态]|身\s?高|体\s?重|(?:家庭|通讯|联系|现)?[住地]\s?址|现居(?:住?地|城市)?|身份证号?码?"
    r"|(?:兴趣|爱好){1,2}|推荐人|证明人|期望(?:薪资|城市))"
)
_LABELLED = re.compile(rf"(?:^|(?<=[\s,;|，；。(（])){_LABEL}\s?[:：][^|｜;；。\t]{{0,200}}", re.IGNORECASE)
# "Email: ran the newsletter" is work, so these labels go only with a contact after them.
_CONTACT = re.compile(
    r"(?:\b(?:e-?mail|(?:tele|cell)?phone|tel\.?|cell|mobile|linkedin|github|wechat|qq)|(?:联系)?电话|手机号?|"
    r"(?:电子)?邮箱|微信号?)\s?[:：]\s?(?:\[\w{2,20}\]|[+\d*-]{6,20})",
    re.IGNORECASE,
)
_AGE = r"\d\d[ -](?:years?|yrs?)[ -]old"
_STATUS = (
    r"(?:fe)?male|(?:happily )?married|single|divorced|widowed|pregnant|christian|catholic|muslim|jewish|hindu|buddhist"
)
_DETAIL = re.compile(
    rf"(?:and |but )?(?:I am |I['’]m )?(?:an? )?(?:(?:{_STATUS})(?: with \w{{1,6}} (?:child|children|kids?))?|{_AGE}"
    r"|aged? \d\d"
    r"|(?:I was )?born (?:in|on|\d).{0,40}|(?:mother|father|mum|mom|dad) of \w{1,6}(?: \w{1,9})?|\w{2,14} "
    r"(?:citizen|national)"
    r"|in (?:good|excellent) health|health: \w{1,12}|(?:I have|with) \w{1,6} (?:children|kids)|"
    r"(?:I live|lives|living) (?:in|at) .{1,60}"
    r"|(?:my )?hobbies (?:are|include).{0,99}|in my (?:free|spare) time.{0,99}|references (?:are )?(?:available )?"
    r"(?:up)?on request"
    r"|available (?:any|from|immediately|to start|(?:full|part)[- ]time).{0,30}|can start .{1,30}"
    r"|(?:my )?notice period.{0,40}|(?:I have )?(?:the )?right to work in.{1,50}|\w{1,5} depend[ae]nts?"
    r"|能加班|(?:随时|.{1,3}内)(?:可以?|能)?(?:到岗|入职|上班)"
    rf"|my name is \S{{1,24}}(?: \S{{1,24}})?)(?: and (?:{_STATUS}))?|I(?: am|['’]m) \d\d"
    r"|(?:本人|我)?是?(?:性别)?(?:[男女]性?|(?:今年|现年|年龄)?\s?(?:\d\d|[二三四五]十.?)\s?周?岁了?|[已未]婚"
    r"(?:[已未]育)?|离异|[已未]育|育有.{1,6}"
    r"|(?:汉|回|满|壮|苗|藏|彝|侗|瑶|白|蒙古|土家|朝鲜|维吾尔)族|(?:一名)?(?:中共)?(?:预备)?党员|(?:共青)?团员|群众"
    r"|叫\[NAME\]|身体健康|健康状况.{1,4}"
    r"|(?:出生|生)于.{1,14}|[\d.年月日]{4,11}出?生|(?:籍贯|户籍|现居|家住|信仰).{1,20}|中国国?籍|"
    r"(?:身高|体重)\s?\d.{1,6}|.{0,4}(?:基督|佛|伊斯兰)教徒"
    r"|(?:业余|平时|课余|闲暇)(?:时间)?(?:喜欢|爱好|热爱).{1,30}|(?:兴趣)?爱好.{1,30})",
    re.IGNORECASE,
)
_FAMILY_LEAVE = re.compile(
    r"[\W\d年月至到]{0,30}(?:(?:I )?(?:stay(?:ed)?[- ](?:at[- ])?home (?:with|to|m[ou]m|dad|parent|mother|father)"
    r"|(?:on )?(?:maternity|paternity|parental) leave(?! [a-z])|full[- ]time (?:m[ou]m|dad|parent|mother|father)\b"
    r"|career break\b(?! [a-z]{3}))"
    r"|在家(?:带|照顾)|全职(?:妈妈|宝妈|爸爸|带娃)|休?产假(?![\u4e00-\u9fff]))",
    re.IGNORECASE,
)
_SELF_DESCRIPTION = re.compile(
    rf"(?:^|(?<=\b[Aa] )|(?<=\b[Aa]n )){_AGE},? (?:(?:{_STATUS}),? ){{0,2}}|\b(?:am|is) {_AGE} and "
)
_DISCRIMINATION = re.compile(
    r"\b(?:(?:fe)?males?|m[ae]n|wom[ae]n|ladies|christians?|muslims?|whites?|locals|nationals|citizens)"
    r"(?: candidates| applicants)? (?:only|(?:are |is )?preferred)\b"
    r"|\b(?:must be|should be|only|prefer(?:ably|red)?) (?:an? )?"
    r"(?:(?:fe)?male|m[ae]n|wom[ae]n|young|single|(?:un)?married"
    r"|christian|muslim|white|attractive|able-bodied)\b(?!-)|^"
    r"(?:(?:fe)?male|single|(?:un)?married|young(?: and \w{1,15})?)\.?$"
    r"|^(?:age|gender|sex|marital status|religion|nationality|height)(?: limit| range)?\s?[:：]"
    r"|(?:^|\bbe |\b(?:candidates?|applicants?|male|female) )"
    r"(?:(?:aged?|between|under|below|over|no older than) ){1,2}[2-6]\d\b"
    r"(?! ?(?:%|hours|lbs|pounds|kg|years of exp|[a-z]{2,12}s\b(?<!years)))|^[2-6]\d ?(?:-|–|to) ?[2-6]\d years "
    r"(?:old|of age)"
    r"|\bnot (?:be )?pregnant|\bno (?:children|kids|disabilit)|\bgood[- ]looking|\battractive appearance"
    r"|限[男女]|[男女][性士生]?优先|^(?:要求|只招|仅招)?[男女][性士生]?$|男女不限|性别|^年龄|年龄"
    r"(?:要求|不限|在|不超过|\s?\d)"
    r"|(?<!\d)[1-6]\d\s?周?岁(?!.{0,6}(?:儿童|学生|用户|人群|患者|老人|客户|青少年))|[已未]婚|[已未]育|婚育|身高|形象"
    r"(?:好|气质|佳)|气质佳|五官端正|相貌"
    r"|户[籍口](?:优先|$)|(?:本地|本市)(?:户[籍口]|人)|汉族|党员优先|^(?:中共)?党员$|乙肝|无残疾|身体健康|无宗教|不招"
    r"|属相|星座",
    re.IGNORECASE,
)


def is_family_leave(text: str) -> bool:
    return _FAMILY_LEAVE.match(text) is not None


def without_personal_details(text: str) -> str:
    stripped = _SELF_DESCRIPTION.sub("", _LABELLED.sub("", _CONTACT.sub("", text)))
    pieces = _CLAUSE_END.split(stripped)
    drop = [_DETAIL.fullmatch(clause.strip(" .")) is not None for clause in pieces[::2]]
    if any(drop):
        # A bare number among such details is an age.
        drop = [
            dropped or re.fullmatch(r"[1-6]\d", clause) is not None
            for dropped, clause in zip(drop, pieces[::2], strict=True)
        ]
    return _rejoin(pieces, drop) if any(drop) or stripped != text else text


def without_discrimination(text: str) -> str:
    pieces = _CLAUSE_END.split(text)
    drop = [_DISCRIMINATION.search(clause.strip()) is not None for clause in pieces[::2]]
    return _rejoin(pieces, drop) if any(drop) else text


def _rejoin(pieces: list[str], drop: list[bool]) -> str:
    kept: list[str] = []
    for clause, end, dropped in zip(pieces[::2], [*pieces[1::2], ""], drop, strict=True):
        if not dropped:
            kept += [clause, end]
        elif kept and end.strip() in (")", "）") and kept[-1].strip() in ("(", "（"):
            kept.pop()
        elif kept and end.strip() in (")", "）", ".", "。"):
            kept[-1] = end
    text = "".join(kept).strip(" \t,;|｜，；、•·/-–—(（").lstrip(".。 ")
    return text + "." if text and drop[-1] and pieces[-1].endswith(".") and text[-1] != "." else text
