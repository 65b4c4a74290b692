"""Takes names and contact details out of text before it is stored or shown to the model.

The rules lean towards leaving text alone: a metric or a tool that is mistaken for a contact spoils the next question.
Every repeat in a pattern is bounded, which keeps the time linear in the text.
"""

import hashlib
import re
import unicodedata
from collections.abc import Collection

NAME = "[NAME]"
CONTACT = "[CONTACT]"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Names that stay words even with a capital in mid-sentence: months, tools, places.
_PROPER_NOUNS = _words(
    """april august june may ruby jenkins julia swift pascal ada django maven hudson apache chef sage kanban spark
    cassandra maya excel java jira alexa pearl ford morgan austin jordan georgia virginia washington london paris
    york english french german north south east west christian lean monte carlo"""
)
_COMMON_WORDS = _PROPER_NOUNS | _words(
    """ai amber an angel archer art ash autumn baker ball ban bank banks bar barber bass bean bell berry best bill
    bin bird bishop black block blue bob bolt bond book booth box brand branch bridge bridges bright brook brooks brown
    buck bud burns bush butcher butler call can cannon card carpenter carter case cash castle chance chang chase cherry
    child chip chuck church clay cliff close cook cope cotton crane cross crystal daisy dale dash dawn day de dean del
    den di diamond ding do don drew driver du duke early earl eve faith fan farmer field fields fish fisher flint flood
    flowers forest foster fox frank free friend frost fry gang gardener gates gene glass go gold golden good grace grant
    gray green grey guest guy hall hammer hand hang hardy harper hart he head heath hill holder holly hood hook hope
    house hunt hunter iris ivy jack jade jean jet jin joy judge key keys king knight la lake lamb land lane large law
    le lee light lily ling link little lock long lord love low ma major man march mark marks marsh marshall mason
    masters matt max mayor meng miles miller mills min moon moss much my nick noble page paige painter pan park parks
    pat patience penny pepper peoples piper ping plant pool pope porter post potter power powers price prince rain
    ram ran ray read real reed rice rich ring river rivers rob rock rod root rose run rush sales sandy self shah sharp
    she shepherd short silver singer sky small smart snow so son song soon spring star steel stern still stock stone
    storm street strong sue summer summers sun sunny swan tan tang tanner temple ting to ton top tower turner van
    victor violet wade walker wall walls ward ware warden waters watt watts way weaver weeks well wells white wild will
    win wing winter winters wise wolf wood woods word worth wright yen you young"""
)
# What follows "I'm" or "Dr" with a capital and is not a person.
_NOT_NAMES = _words(
    """a about account accountant admin administrator advanced african agile also always american an analyst and
    android architect asian assistant associate at australian aws azure based british business canadian captain
    catholic certified chef chief chinese christian cisco consultant coordinator currently customer data deputy
    designer developer director doctor driver dutch engineer engineering english excel executive finance fine first
    fluent for founder french from general german glad good google happy head here hindu in indian intern irish italian
    japanese java jewish junior just korean lead leader level linux listed manager marketing master mexican microsoft
    muslim native new no not nurse of office officer ok okay on one operations outlook owner partner pepper powerpoint
    president principal product program project python qualified ready really red registered responsible sales
    salesforce scientist scrum senior six software sorry spanish specialist staff still supervisor support sure
    teacher teams team tech technician the there trained very vice well with word"""
)

# Surnames that seldom end another word, then those that often do (工程经理, 甲方经理, 担任经理).
_PLAIN_SURNAMES = (
    "王李刘陈杨赵吴孙徐朱郭郑宋韩冯邓曹彭肖潘袁蔡蒋杜魏吕丁沈姚卢姜崔谭廖贾韦邹孟熊秦邱尹薛闫侯陶贺郝龚邵覃莫汤胡董汪傅"
)
_WORDY_SURNAMES = (
    "张黄周马何林高罗梁谢唐许田于余叶程苏任钟陆范金石夏付方白江段雷龙史黎顾毛万钱严武戴孔曾常温康施文牛樊葛"
)
_RARE_SURNAMES = (
    "邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成"
    "苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳穆卓古吉项车连向萧赖洪"
)
_COMPOUND_SURNAMES = "欧阳|司马|上官|诸葛|司徒|皇甫|慕容|夏侯|东方|令狐|端木"
SURNAME = f"(?:{_COMPOUND_SURNAMES}|[{_PLAIN_SURNAMES}{_WORDY_SURNAMES}{_RARE_SURNAMES}])"
_CHINESE_WORDS = _words(
    """王国 王牌 陈述 陈列 陈旧 杜绝 高峰 高原 高明 高效 高速 高级 高兴 高度 高中 张力 张扬 黄金 黄河 方向
    方圆 方正 方案 方法 周全 周期 金融 成功 成长 成果 安全 安心 安静 文静 文化 文明 文章 健康 建设 建立
    和平 光明 胜利 发展 创新 自强 自信 志愿 优秀 卓越 智慧 思维 思想 宁波 海洋 明天 未来 希望 向上 国庆
    国家 美丽 阳光 成本 程序 任务 范围 管理 项目 安排 关键 连接 常规 白班"""
)

_HAN = "\u4e00-\u9fff"
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏΆ-ӿ"
_START = r"(?<![A-Za-z0-9])"
_CAPITALISED = rf"[A-ZÀ-ÖØ-ÞĀ-Ž][{_LETTER}'’-]{{1,24}}(?![{_LETTER}])"
_FULL_NAME = rf"{_CAPITALISED}(?: (?:(?:van|von|de|der|da|del|bin|al|[A-Z]\.) ){{0,2}}{_CAPITALISED}){{0,2}}"
_URL_TAIL = r"[A-Za-z0-9_~%/?#=&+@.:-]{0,300}[A-Za-z0-9_/]"
_HOST = r"(?:[a-z0-9-]{1,63}\.){1,4}"
_PLATFORM = (
    r"(?i:wechat|weixin|vx|wx|qq|skype|telegram|whatsapp|linkedin|github|twitter|instagram|微信|微博|领英|钉钉|抖音)"
)
_HANDLE = r"[A-Za-z0-9][A-Za-z0-9_.-]{2,38}[A-Za-z0-9]"
_LINK = r" ?(?:[:：#]|is\b|at\b|on\b|是|为)? {0,3}"

# Where a pattern has a group, only the group is replaced: the label before it says nothing about the person.
_CONTACTS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"(?<![{_LETTER}0-9._%+-])[{_LETTER}0-9._%+'-]{{1,64}}(?:[@＠]| @ | ?[\[(]at[\])] ?)"
        r"(?:[A-Za-z0-9-]{1,63}(?:\.| ?[\[(]dot[\])] ?)){1,5}[A-Za-z]{2,24}",
        rf"{_START}(?i:https?://(?!localhost|127\.)|www\.){_URL_TAIL}",
        rf"(?<![A-Za-z0-9.-])(?:(?i:linkedin|github|gitlab|gitee|twitter|facebook|instagram)\.com/{_URL_TAIL}"
        rf"|{_HOST}(?:com|org|cn|me|(?<!asp\.)(?<!vb\.)net|dev|ee)/{_URL_TAIL}"
        rf"|{_HOST}(?:github\.io|me|blog)(?![A-Za-z0-9])(?:/{_URL_TAIL})?)",
        rf"(?i:\bmy (?:web)?site|portfolio|\bblog|homepage|个人网站|主页|博客){_LINK}"
        rf"(?:at )?({_HOST}(?!js\b)[a-z]{{2,10}})\b",
        rf"{_START}{_PLATFORM} ?(?i:id|handle|username|number|号码?|账号|帐号)(?![A-Za-z]){_LINK}"
        rf"(@?{_HANDLE})(?![A-Za-z0-9]| [a-z]{{2}}(?<! an)(?<! if)(?<! or))",
        rf"{_START}{_PLATFORM}{_LINK}(?:as )?(@{_HANDLE}|(?=[A-Za-z.-]{{0,30}}(?:_|\d\d))(?![\d.-]{{1,5}}(?![\d.-])"
        rf"|\d{{4}}[.-]|\d{{1,9}}000\b){_HANDLE})(?![A-Za-z0-9%万个人次条元])",
        rf"(?:{_START}{_PLATFORM} ?[:：] ?|(?i:\bmy |我的){_PLATFORM} ?(?:is |是 ?))(?=[a-z])({_HANDLE})"
        r"(?= ?(?:$|[,.;|，。；\n]))",
        rf"(?i:\b(?:me(?: at)?|my handle is|I['’]m)) (@{_HANDLE})",
        rf"{_START}(?:\d{{6}}(?:19|20)\d\d[01]\d[0-3]\d{{4}}[\dXx]|\d{{3}}-\d\d-\d{{4}}"
        r"|[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D])(?![A-Za-z0-9])",
        rf"(?i:\b(?:passport|ssn|national id|my id|id card|licen[cs]e)(?: number| no\.?)?|\bid (?:number|no\.?)"
        rf"|(?:身份证|护照|证件|银行卡|证书编|工|学)号码?|身份证|护照){_LINK}([A-Z]{{0,3}}-?\d{{6,19}}[A-Z]?)"
        r"(?![A-Za-z0-9])",
        r"(?<![A-Za-z0-9$£€,.-])(?:(?:Flat|Apt\.?|Apartment|Unit) \w{1,5},? )?\d{1,5}[A-Za-z]?,? "
        r"(?:(?:[A-Z][a-z]{0,20}\.?|\d{1,3}(?:st|nd|rd|th)) ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane"
        r"|Ln"
        r"|(?<!Google )Drive|Court|Terrace|Way|Place|Crescent|Close|Parkway)\b"
        r"(?! (?!in\b|and\b|for\b|since\b|near\b|but\b|so\b|with\b|now\b|until\b)[a-z])"
        r"(?:\.?,? (?:Apt\.?|Apartment|Suite|Unit|#) ?\w{1,5})?"
        r"(?:\.?, (?:[A-Z][a-z]{1,20},? ){1,3}(?:[A-Z]{2} \d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}))?",
        r"(?i:\b(?:I live at|my address is) (\d{1,5}[a-z]?(?: [a-z]{1,20}){1,3} "
        r"(?:street|st|road|rd|avenue|ave|lane))\b)"
        r"|\bP\.? ?O\.? Box \d{1,6}",
    )
)
_PLACE = rf"(?:(?![在住于是到的了和去为址责])[{_HAN}]){{2,20}}"
_DOOR = r"(?: ?[A-Z\d]{1,4} ?(?:号楼|号院|号|栋|幢|座|单元|楼|层|室))"
_CHINESE_ADDRESS = re.compile(
    rf"{_PLACE}(?:(?:(?<![线电链回管思])路|街|大道|巷|胡同) ?\d{{1,5}} ?(?:号院?|弄)(?![线机]){_DOOR}{{0,4}}"
    rf"|(?:小区|花园|公寓|新村|苑){_DOOR}{{2,4}})"
)
_PHONE = re.compile(
    r"(?<![A-Za-z0-9$£€¥￥])(?<!\d[.,])(?:"
    r"\(?\+\d{1,3}\)?(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,12}"
    r"|(?:(?:00)?86[ -]?)?1[3-9]\d[ -]?[\d*]{4}[ -]?\d{4}"
    r"|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}"
    r"|(?:[(（]0\d{1,4}[)）]|0\d{1,4})[ -]?\d{3,4}[ -]?\d{3,4}"
    r"|0\d(?:[ .]\d\d){4}"
    r"|[2-9]\d{6}(?!000)\d{3}"
    r")(?![A-Za-z0-9%]|[.,]\d| ?(?:元|万|条|次|人|美元|(?:rows|records|users|requests|bytes|dollars|yuan)\b))"
)
_LABELLED_PHONE = re.compile(
    r"(?i:\b(?:(?:tele)?phone(?: number)?|tel\.?|(?:mobile|cell)(?: number|(?= ?:))|my (?:number|mobile|cell)"
    r"|(?:call|text|reach) me)|(?:电话|手机)(?:号码?|(?= ?[:：是]))|联系方式"
    rf"|联系电话){_LINK}(\+?\(?\d(?:[ ().-]{{0,2}}\d){{6,14}})"
)
_YEARS = re.compile(r"(?<!\d)(?:19|20)\d\d ?[ -] ?(?:19|20)\d\d(?!\d)")

_INTRODUCTIONS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"(?i:\bmy (?:full |first |last )?name(?: is|['’]s|:)|\b(?:can|please|just|people) call me) ({_FULL_NAME})",
        r"(?i:\bmy (?:full |first |last )?name(?: is|['’]s)) ([a-z]{2,20}(?: (?!and\b)[a-z]{2,20})?)"
        r"(?=$|[,.;!]| and\b| [iI]\b)",
        rf"\b(?:[Ii]['’]?m|[Ii] am|(?i:hi|hello),? this is) ({_FULL_NAME})(?=$|[,.;!\n]| and\b| from\b| [-–—] )",
        rf"(?:我叫|本人叫|叫我|我的?(?:名字|姓名)(?:是|叫))[ :：]?((?:{SURNAME}|[小阿老])"
        rf"(?:(?![们的了去来])[{_HAN}]){{1,2}}?)"
        rf"(?=$|[^{_HAN}]|[是有在做就我很]|今年|来自|毕业|目前|现在)",
        rf"(?:我叫|我的?名字(?:是|叫)) ?([{_PLAIN_SURNAMES}张][{_HAN}]{{1,2}}|{_FULL_NAME})",
        rf"我的?(?:名字|姓名)(?:是|叫)([{_HAN}·]{{2,10}})(?![{_HAN}])",
        rf"我是((?:{_COMPOUND_SURNAMES}|[{_PLAIN_SURNAMES}张黄林何罗梁谢唐])[{_HAN}]{{1,2}})(?<![人的员生师长事])"
        r"(?=$|[，。,！ ])",
        # As the opening words, this is an introduction whatever the surname.
        rf"(?:^|(?<=好[，,！!。]))我叫((?![他她它你了人大来上停])[{_HAN}]{{2,3}})(?=$|[，。,！ ])",
        rf"(?:我|免贵)姓({SURNAME})(?!名)",
    )
)
_TITLED = re.compile(
    rf"\b(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Professor)\.? ((?:[A-Z]\. ){{0,2}}{_CAPITALISED})(?: ({_CAPITALISED}))?"
)
_BEFORE_PERSON = "和跟与给找向是的对请让叫问同由帮被把从陪过了在"
_CHINESE_TITLE = (
    r"(?:经理|总监|主任|主管|老师|教授|博士|医生|先生|女士|小姐|师傅|院长|校长|护士长|店长|厂长|科长|处长|部长|组长"
    r"|律师|老板|总经理"
    r"|总(?![结体共量额数是计部账表线成分价算图单销产收营耗人工时])|工(?![作程具厂艺资时业单地人序期位种伤会商组]))"
)
_CHINESE_TITLED = re.compile(
    rf"(?:{_COMPOUND_SURNAMES}|[{_PLAIN_SURNAMES}]|(?<![一二两三几每这那\d主扩紧纸])张"
    rf"|(?<![^{_BEFORE_PERSON}\W])(?<!\])(?![于任曾文常施])[{_WORDY_SURNAMES}]){_CHINESE_TITLE}"
    rf"|(?<![^{_BEFORE_PERSON}师\W])"
    rf"(?<!\])[{_PLAIN_SURNAMES}张](?:(?![{_BEFORE_PERSON}了述列绝])[{_HAN}]){{1,2}}(?:先生|女士|老师|教授|博士|医生"
    r"|经理|主任)"
)

_LATIN_WORD = re.compile(rf"[{_LETTER}]+")
_HAN_RUN = re.compile(rf"[{_HAN}]{{2,}}")
_NAMING_CUE = re.compile(r"(?:\bcall(?:s|ed)? me|\bname is|\bi['’]?m|\bi am|\bhi|\bthanks,?|\bdear) $", re.IGNORECASE)
_ARTICLE = re.compile(r"\b(?:the|an?|our|my|their) $")
_MID_SENTENCE = re.compile(r"\b[a-z]{1,20},? $")
_LONGEST_CHINESE_NAME = 6
_UNMISTAKABLE = "="


def digest_name(name: str) -> tuple[str, ...]:
    """Hashes by which `scrub` knows a name. They keep it from a reader, not from someone who tries likely names."""
    name = unicodedata.normalize("NFC", name)
    latin = [word for word in _LATIN_WORD.findall(name) if len(word) > 1]
    parts = [*latin, "".join(latin)]
    for run in _HAN_RUN.findall(re.sub(r"\s", "", name)):
        parts += [run, run[-2:]]
        # A surname too rare for the lists starts no word, so with it two characters are the name wherever they stand.
        if len(run) == 2 and not re.match(SURNAME, run):
            parts.append(_UNMISTAKABLE + run)
    return tuple(sorted({_digest(part) for part in parts if part}))


def introduced_names(text: str) -> list[str]:
    """The names by which the writer introduces themselves."""
    return [found[1] for pattern in _INTRODUCTIONS for found in pattern.finditer(text) if _is_name(found[1])]


def scrub(text: str, name_digests: Collection[str] = ()) -> str:
    """Replace contact details with [CONTACT] and names with [NAME]."""
    digests = frozenset(name_digests)
    # A replacement changes what stands beside its neighbours, so the text is only done when a pass leaves it alone.
    while (scrubbed := _scrub_once(text, digests)) != text:
        text = scrubbed
    return text


def _scrub_once(text: str, digests: frozenset[str]) -> str:
    for pattern in _CONTACTS:
        text = pattern.sub(lambda found: _replace(found, CONTACT), text)
    text = _PHONE.sub(_hide_phone, _LABELLED_PHONE.sub(_hide_phone, text))
    if any(sign in text for sign in "号弄栋幢室"):
        text = _CHINESE_ADDRESS.sub(CONTACT, text)
    for pattern in _INTRODUCTIONS:
        text = pattern.sub(lambda found: _replace(found, NAME) if _is_name(found[1]) else found[0], text)
    text = _TITLED.sub(_hide_titled, text)
    if digests:
        text = _hide_spans(text, _own_latin_name(text, digests))
        text = _hide_spans(text, _own_chinese_name(text, digests))
    return text if text.isascii() else _CHINESE_TITLED.sub(NAME, text)


def _digest(part: str) -> str:
    if not part.isascii() and part[0] < "\u4e00":
        part = "".join(char for char in unicodedata.normalize("NFD", part) if not unicodedata.combining(char))
    return hashlib.blake2s(part.casefold().encode(), digest_size=8).hexdigest()


def _replace(found: re.Match[str], mark: str) -> str:
    start, end = found.span(found.lastindex or 0)
    return found.string[found.start() : start] + mark + found.string[end : found.end()]


def _hide_phone(found: re.Match[str]) -> str:
    number = found[found.lastindex or 0]
    dated = _YEARS.search(number) and not number.startswith(("+", "1"))
    short = not found.lastindex and sum(char in "0123456789*" for char in number) < 9
    return found[0] if dated or short else _replace(found, CONTACT)


def _is_name(words: str) -> bool:
    parts = words.replace("-", " ").split()
    acronym = parts[0].isupper() and (len(parts) == 1 or len(parts[0]) < 4)
    return not acronym and words not in _CHINESE_WORDS and _NOT_NAMES.isdisjoint(part.lower() for part in parts)


def _hide_titled(found: re.Match[str]) -> str:
    if found[1].lower() in _NOT_NAMES:
        return found[0]
    return f"{NAME} {found[2]}" if found[2] and not _is_name(found[2]) else NAME


def _hide_spans(text: str, spans: list[tuple[int, int]]) -> str:
    pieces, done = [], 0
    for start, end in spans:
        if start >= done:
            pieces += [text[done:start], NAME]
        done = end
    return "".join(pieces) + text[done:]


def _own_latin_name(text: str, digests: frozenset[str]) -> list[tuple[int, int]]:
    runs: list[list[re.Match[str]]] = []
    for word in _LATIN_WORD.finditer(text):
        if word[0] in ("NAME", "CONTACT") or _digest(word[0]) not in digests:
            continue
        if runs and re.fullmatch(r"[ '’-]|, | [A-Z]\.? | [OD]['’]", text[runs[-1][-1].end() : word.start()]):
            runs[-1].append(word)
        else:
            runs.append([word])
    return [(run[0].start(), run[-1].end()) for run in runs if _is_own_name(text, run)]


def _is_own_name(text: str, run: list[re.Match[str]]) -> bool:
    words = [word[0] for word in run]
    before = text[max(0, run[0].start() - 24) : run[0].start()]
    if len(words) > 1:
        return (
            any(word.lower() not in _COMMON_WORDS for word in words)
            or all(word[0].isupper() for word in words)
            or bool(_NAMING_CUE.search(before))
        )
    (word,) = words
    if word.lower() not in _COMMON_WORDS:
        return not _ARTICLE.search(before) if word.islower() else not (word.isupper() and len(word) < 4)
    if not word.istitle():
        return False
    starts_a_title = re.match(r" [A-Z\d]", text[run[0].end() : run[0].end() + 2])
    stands_out = word.lower() not in _PROPER_NOUNS and _MID_SENTENCE.search(before) and not starts_a_title
    return bool(_NAMING_CUE.search(before) or stands_out)


def _own_chinese_name(text: str, digests: frozenset[str]) -> list[tuple[int, int]]:
    spans = []
    for run in _HAN_RUN.finditer(text):
        for end in range(run.start() + 2, run.end() + 1):
            if _digest(text[end - 2 : end]) not in digests:
                continue
            starts = range(max(run.start(), end - _LONGEST_CHINESE_NAME), end - 2)
            whole = next((start for start in starts if _digest(text[start:end]) in digests), None)
            if whole is not None:
                spans.append((whole, end))
            elif _digest(_UNMISTAKABLE + text[end - 2 : end]) in digests or _names_a_person(
                text[end - 2 : end], text[max(0, end - 4) : end - 2], text[end : end + 1]
            ):
                spans.append((end - 2, end))
    return spans


def _names_a_person(pair: str, before: str, after: str) -> bool:
    """Two characters can be a word, or straddle two (立新 in 建立新流程), so their neighbours decide."""
    if pair in _CHINESE_WORDS:
        return before in ("我叫", "我是", "叫我") and not after.isalpha()
    if pair[0] in _PLAIN_SURNAMES + "张黄林罗梁唐":
        return True
    opens = not before[-1:].isalpha() or before[-1] in _BEFORE_PERSON + "我说人"
    return opens and (not after.isalpha() or after in "说你您同老哥姐是在的就负来去做也和这")
