"""Section headings and field labels, in the many ways that they are spelled."""

import re
from dataclasses import dataclass

_Table = dict[str, re.Pattern[str]]


def _table(**patterns: str) -> _Table:
    return {kind: re.compile(pattern.replace("\n", "").replace(" ", "")) for kind, pattern in patterns.items()}


# Patterns match a heading in lower case with its spaces removed, which also takes care of "工 作 经 历".
_QUALIFIER = """(?:professional|work(?:ing)?|relevant|related|selected|key|core|technical|tech|personal|additional|other
    |career|academic|my|recent|previous|earl(?:y|ier)|major|main|special|notable|industry|executive|computer|it|soft|hard
    |clinical|teaching|research|leadership|side|software){0,2}"""
_ZH_QUALIFIER = "(?:个人|主要|专业|职业|相关|核心|其他|技术|我的|早期|基本|特殊|资格|资质){0,2}"

RESUME = _table(
    years="(?:total)?years?(?:of)?(?:work)?(?:experience)?|totalexperience|(?:工作|从业)?年限|工龄",
    position="""(?:desired|target|current)(?:position|role|(?:job)?title|job)|positionappliedfor|headline|occupation
        |求职(?:意向|岗位|目标|方向)|(?:应聘|期望|意向|目标|当前|目前)(?:职位|岗位|职业)""",
    name="(?:full|candidate)?name|姓名|名字",
    work=f"""{_QUALIFIER}(?:experiences?|employment(?:history|record|experience)?|internships?(?:experience)?)
        |(?:work|career|job|professional)(?:history|background)|work|career|jobs|positionsheld|whereive(?:worked|been)
        |earlycareer|militaryservice
        |{_ZH_QUALIFIER}(?:工作|实习|实践|社会|任职|任教|从业|校园|在校|研究|科研|社团|教学|临床|/){{0,3}}(?:经历|经验|履历)
        |社会实践|校园实践|工作背景|实习|工作|任职""",
    volunteering="""volunteer(?:ing|work|experiences?|roles|activities)?|community(?:service|involvement)?
        |志愿者?(?:服务|工作|职位|活动)?(?:经历|经验)?|社区服务""",
    projects=f"""{_QUALIFIER}(?:projects|project(?:experiences?|work|highlights|history)|opensource(?:projects|contributions)?)
        |{_ZH_QUALIFIER}(?:开源|科研)?项目(?:经历|经验|实践|案例|作品|业绩)?|作品|ontheside
        |(?:side|senior|capstone|finalyear)project|代表(?:项目|作品)""",
    education=f"""{_QUALIFIER}education(?:al)?(?:background|history|qualifications?|details)?|degrees?|stud(?:y|ies)|school(?:ing)?
        |academic(?:s|background|qualifications|history)|教育(?:背景|经历|程度|信息|情况)?|学习经历|(?:最高)?学历(?:背景|信息)?
        |毕业(?:院校|学校)""",
    skills=f"""{_QUALIFIER}(?:skills?(?:set|summary|highlights)?|competenc(?:ies|es|e)|(?:areasof)?expertise|proficienc(?:y|ies)
        |strengths|technologies|tools|stack|abilities)|programming(?:languages)?|technologyportfolio|software
        |goodat|systems|软件|技术
        |{_ZH_QUALIFIER}(?:工作|教学|计算机|it)?(?:技能(?:清单|特长|专长|列表|概要)?|能力|专长|特长|技术栈)|专业领域|技术组合|掌握技能""",
    languages="(?:foreign|spoken|human)?languages?(?:skills|proficiency)?|语言(?:能力|技能|水平)?|外语(?:能力|水平)?",
    certificates=f"""{_QUALIFIER}(?:certificat(?:es?|ions?)|certs|tickets|licen[cs](?:es?|ure)|credentials|training|courses|qualifications)
        |资格|professionaldevelopment|{_ZH_QUALIFIER}(?:技能|所获|获得|持有|荣誉)?(?:证书|认证|执照|资质){{1,2}}|(?:专业|职业)?培训(?:经历)?""",
    summary=f"""{_QUALIFIER}(?:summary(?:ofqualifications)?|profile|objectives?|statement|overview)|about(?:me)?|introduction|bio
        |selfevaluation|qualificationssummary|{_ZH_QUALIFIER}(?:简介|总结|摘要|概述|概况|目标|评价)|个人(?:优势|介绍|陈述|亮点)
        |自我(?:评价|介绍|描述|总结)|关于我|自评""",
    contact="""contacts?(?:info(?:rmation)?|details|me)?|(?:personal|basic)(?:info(?:rmation)?|details|data|particulars)?
        |联系(?:方式|信息|详情)|(?:个人|基本){1,2}(?:信息|资料|情况)""",
    dropped=f"""{_QUALIFIER}(?:references?|referees?|hobb(?:y|ies)|interests?|awards?|honou?rs|publications|memberships?
        |talks|presentations
        |affiliations|(?:extracurricular)?activities)|declaration|links|family|outside(?:of)?work|thingsi(?:enjoy|like|love)|(?:spare|free)time|misc(?:ellaneous)?|additionalinformation
        |{_ZH_QUALIFIER}(?:(?:兴趣|爱好){{1,2}}(?:特长)?|业余爱好|推荐[人信]|证明人|参考(?:资料|人)|(?:所获|获得)?(?:奖项|荣誉|奖励){{1,2}}
        |获奖(?:情况|经历)?|(?:发表)?论文|出版物|会员资格)|家庭(?:成员|情况|背景)|致谢|课外活动|其他信息|附加信息""",
)
ENTRY = _table(
    org="company(?:name)?|employer|organi[sz]ation|project(?:name|title)?\\d?|(?:公司|单位|项目)(?:名称)?[一二三四五\\d]?|工作单位|雇主",
    role="(?:job)?title|position(?:held)?|(?:my)?role|designation|(?:担任|项目)?(?:职位|职务|岗位|角色)(?:名称)?",
    dates="dates?|period|duration|when|years?|time|(?:起止|工作|项目|在职|任职)?(?:时间|日期|周期)|时间段",
    aside="""industry|location|sector|department|reportingto|reportsto|supervisor|salary|reasonforleaving|(?:所属|所在)?(?:行业|部门)
        |(?:工作)?地点|汇报对象|离职原因|薪资|月薪|公司(?:规模|性质|简介|介绍)""",
    detail="""(?:key|main|major|primary|selected|job|role|project)?(?:responsibilities|duties|achievements?|accomplishments
        |highlights|description|overview|functions|results|contributions|details)(?:included?)?|whatidid
        |(?:主要|工作|项目|岗位|个人|职位|我的){0,2}(?:职责|内容|业绩|成就|成果|描述|介绍|简介|背景|贡献|职能|概述|责任){1,2}(?:包括)?""",
)
JOB = _table(
    title="(?:job|position|role)?title|position|role|job|vacancy|(?:招聘)?(?:职位|岗位)(?:名称)?",
    needs="""(?:key|main|core|primary|essential|job|role|your|the|required|preferred|desired|desirable|minimum|basic|additional
        |other|technical|previous|work|our){0,2}(?:responsibilit(?:ies|y)|duties|requirements?|qualifications?|skills|experience
        |functions|tasks|competencies|education|criteria|accountabilities|knowledge|abilities|techstack)
        |what(?:you|we)(?:ll|will|re|are|would)?(?:do|bedoing|bring|need|have|lookingfor|lookfor|expect|workon)(?:tosucceed|here)?
        |(?:must|niceto|goodto)haves?|bonus(?:points|skills)|required|preferred|essential|desirable|aboutyou|whoyouare|youwill
        |youhave|yourprofile|daytoday|(?:the)?idealcandidate|personspecification|inthisroleyouwill|whowerelookingfor
        |(?:主要|岗位|工作|职位|任职|招聘|基本|技能|能力|其他|附加|所需|优先|优选|应聘|必备|核心|学历|经验|资格|以往){0,3}(?:职责|要求|资格|条件|职能|技能|经验)(?:描述)?
        |工作内容|主要工作|加分项|你(?:将|需?要)(?:负责|做什么|具备)?|我们(?:希望|期待|需要)你(?:具备)?""",
    summary="""(?:job|position|role)?(?:summary|description|overview|purpose)|about(?:the|this)(?:role|job|position)|the(?:role|person|opportunity)
        |(?:职位|岗位|工作)(?:描述|概述|简介|介绍|详情)""",
    dropped="""about(?!you|the(?:role|job|position)).{0,30}|(?:our|the)?company(?:overview|description|profile|name)?|whoweare
        |our(?:team|mission|culture|values|story|offer)|(?:employee|our)?(?:benefits?|perks)|whatwe(?:offer|provide)|weoffer|why.{2,30}
        |whatsinitforyou|whatyou(?:ll)?get|compensation|salary(?:range)?|pay(?:range|rate)?|(?:job|work)?locations?|(?:working)?hours
        |schedule|(?:job|employment|contract)type|howtoapply|toapply|apply(?:now)?|application.{0,15}|contact.{0,12}|department
        |equal(?:employment)?opportunit.{1,15}|eeo.{0,12}|diversity|(?:interview|hiring)process|reportsto|(?:closing|start)date|deadline
        |(?:公司|企业|机构|团队)(?:简介|介绍|概况|概述|名称|文化|地址)?|关于.{1,12}|(?:员工|薪资|薪酬|公司|职位|岗位)?(?:福利|待遇|薪资|薪酬|月薪|诱惑|亮点){1,2}(?:范围)?
        |我们(?:提供|能给你的?)|你将获得|(?:工作|上班|办公)?(?:地点|地址|时间|城市|性质)|位置|(?:申请|应聘|投递|报名|联系)(?:方式|详情|流程|人|电话|邮箱)
        |简历投递|招聘人数|截止日期|所属部门|面试流程""",
)

_NUMBERING = re.compile(r"^(?:[IVX]{1,4}[.)]|\d\d?[.、)）]|[(（]?[一二三四五六七八九十]{1,2}[、.)）])\s?")
_AND = re.compile(r"\b(?:and|or)\b|[&/,、|]|以?及|[和与或]")
_LABEL_END = re.compile(r"[:：】]|\t| \| | [-–—] |(?<=[\u4e00-\u9fff]{2}) ")
# An anonymised "[NAME]" or "[公司]" stands for a value, not for a label.
_FILLER = re.compile(
    r"^\[(?:name|company|school|organi[sz]ation|location|date|industry|姓名|公司|位置|地址|地点|日期|行业|认证)\]"
)
_LONGEST = 60


@dataclass(frozen=True)
class Label:
    """`rest` is what follows the label on its line; a heading has none."""

    kind: str
    rest: str = ""


def find_label(text: str, table: _Table) -> Label | None:
    if len(text) <= _LONGEST and (kind := _kind(text, table)):
        return Label(kind)
    end = _LABEL_END.search(text, 0, _LONGEST)
    if end and (kind := _kind(text[: end.start()], table)):
        return Label(kind, text[end.end() :].lstrip(" \t:：|"))
    return None


def _kind(text: str, table: _Table) -> str:
    text = _NUMBERING.sub("", text).lower()
    if text.endswith((".", "。")) or _FILLER.search(text):
        return ""
    if kind := _lookup(text, table):
        return kind
    # "Education and training" and "教育背景 Education" go by their first half, if the other is a heading too.
    halves = [half for half in _AND.split(text) if half.strip()]
    if len(halves) == 1:
        halves = re.findall(r"[\u4e00-\u9fff][\u4e00-\u9fff\s]*|[a-z][a-z\s]*", text)
    kinds = [_lookup(half, table) for half in halves]
    return kinds[0] if len(kinds) > 1 and all(kinds) else ""


def _lookup(text: str, table: _Table) -> str:
    key = re.sub(r"[\W_]", "", text)
    return next((kind for kind, pattern in table.items() if key and pattern.fullmatch(key)), "")
