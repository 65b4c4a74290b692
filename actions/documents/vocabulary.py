"""Words that tell a job title, an employer, a school and a deed from one another."""

import re

from actions.documents.prose import PLACEHOLDER, is_chinese, width

_ROLE = re.compile(
    r"\b(?:engineer|developer|programmer|architect|analyst|scientist|manager|director|officer|lead|leader|head|chief"
    r"|president|vp|c[etfoim]o|founder|owner|partner|consultant|advis[eo]r|specialist|coordinator|administrator|admin"
    r"|assistant|associate|executive|supervisor|intern|trainee|apprentice|representative|rep|agent|clerk|secretary"
    r"|designer|writer|editor|producer|teacher|tutor|instructor|lecturer|professor|trainer|coach|researcher|fellow"
    r"|nurse|rn|doctor|physician|surgeon|midwife|paramedic|carer|caregiver|aide|accountant|auditor|bookkeeper|teller"
    r"|controller|lawyer|attorney|counsel|counsell?or|paralegal|solicitor|recruiter|buyer|planner|operator|driver"
    r"|mechanic|welder|plumber|carpenter|foreman|worker|labou?rer|handler|picker|packer|cashier|barista|bartender|chef"
    r"|cook|baker|waiter|waitress|server|host|hostess|attendant|cleaner|guard|inspector|tester|volunteer|freelancer?"
    r"|contractor|principal|pilot|translator|interpreter|photographer|copywriter|marketer|salesperson|broker|trader"
    r"|banker|underwriter|actuary|surveyor|estimator|dispatcher|courier|librarian|veterinarian|expert|student|graduate"
    r"|entrepreneur|faculty|treasurer|master|captain|sergeant|nanny|housekeeper|installer|merchandiser|reporter"
    r"|educator|member|commis|barber|butcher|tailor|painter|joiner|fitter"
    r"|(?:cabin|flight|ground) crew|steward(?:ess)?|purser|sre|dba"
    r"|swe|sde|pm|[a-z]{2,16}(?<!ass)(?<!ckl)(?<!ex)(?<!cons)ist|[a-z]{2,12}[ct]ian(?<!christian))\b"
    r"|(?:[师员长工生理监管事家问表士手厨]|主任|主播|助教|教授|教练|总裁|负责人|创始人|合伙人|经纪人|秘书|文秘|会计|出纳"
    r"|编辑|记者|翻译|司机|客服|前台"
    r"|销售|运营|策划|开发|测试|设计|实习|行政|采购|导购|导游|保安|学徒|志愿者|法务|文案|前端|后端|官|岗|店员|骨干)"
    r"(?=$|[\s(（/、，,|])",
    re.IGNORECASE,
)
_NOT_ROLE = re.compile(
    r"(?:管理|处理|治理|整理|梳理|护理|原理|增长|成长|国家|发生|卫生|报表|列表|加工|施工|人士|故事|硕士|博士|学士"
    r"|监管|酒家|商家|厂家|\d家)$"
)
ORG_ENDING = r"公司|集团|银行|医院|大学|学院|学校|中学|小学|幼儿园|研究院|研究所|事务所|工作室|酒店|超市|诊所|餐厅|工厂"
_ORG = re.compile(
    r"\b(?:inc|ltd|llc|llp|plc|gmbh|corp|corporation|co|company|limited|group|holdings|bank|hospital|clinic|university"
    r"|college|school|academy|institute|agency|studios?|labs?|partners|associates|solutions|technologies|systems"
    r"|services|industries|enterprises|foundation|council|cent(?:er|re)|hotel|restaurant|caf[eé]|airport|consulting"
    r"|airways|airlines)\b"
    rf"|(?:{ORG_ENDING}|酒家|餐馆|科技|中心|网络|物流|证券|保险|传媒|教育|商贸|[厂局店社院所])(?=$|[\s(（，,|])|有限公司"
    r"|\[(?:COMPANY|SCHOOL|UNIVERSITY|ORGANIZATION|公司|学校|大学|机构|组织)\]",
    re.IGNORECASE,
)
DEGREE = re.compile(
    r"\b(?:(?i:bachelor|master['’]?s|master of|doctorate|diploma|degree|a-levels?|gcses?|ph\.?d|[bm]\.?sc|[bm]\.?eng"
    r"|mba"
    r"|[bm]\.?tech|graduated|high school(?! \w{0,20} ?teacher))|B\.?[AS]N?|M\.?[AS](?= in\b|[.,])|LL[BM]|GED|HND)\b"
    r"|本科|硕士|博士|学士|大专|专科|中专|研究生|学历|毕业于|高中毕业"
)
SCHOOL = re.compile(r"(?i:\b(?:university|college|polytechnic|institute of)\b)|大学(?!生)|学院|\[(?:SCHOOL|学校)\]")
CERTIFICATE = re.compile(
    r"(?i:\b(?:certified|certificat(?:e|ion)|licen[cs]e|cet-?[46])\b)|证书|资格证|执业证|[四六]级|驾照"
)
SKILL_LEAD = re.compile(
    r"(?i:(?:proficient|skilled|fluent|familiar|experienced|good) (?:in|with|at) |I (?:know|speak) |knowledge of )"
    r"|熟练(?:掌握|使用|运用)?|熟悉|精通|掌握|擅长|会用"
)
_DEED = re.compile(
    r"(?:(?!(?:united|limited|advanced|applied|certified|registered|licensed|chartered|embedded|distributed|allied"
    r"|integrated|automated|skilled|experienced|qualified|dedicated|motivated|seasoned|speed)\b)[a-z]{3,20}ed|led|ran"
    r"|built|wrote|made|cut|grew|won|sold|taught|drove|took|set|kept|oversaw|brought|held|gave|rebuilt|rewrote|used|did"
    r"|responsible|(?:manage|develop|maintain|provide|ensure|perform|create|handle|assist|prepare|oversee|conduct"
    r"|coordinate|supervise|collaborate|implement|build|run|teach|serve|own)s?|i|we)\b"
    r"|(?:我|本人|主要|独立|曾|日常)?(?:负责(?!人)|参与|主导|带领|协助|完成|搭建|优化|制定|推动|提供|实现|组织|通过"
    r"|使用|利用|采用|基于|进行|担任|领导"
    r"|协调|编写|撰写|处理|监督|建立|跟进|对接|提升|降低|获得|配合|确保|指导|执行(?!董|总)|根据|熟练|熟悉|精通|使其|将"
    r"|把|为|与|对|从|在(?!线))",
    re.IGNORECASE,
)
_SMALL_WORDS = re.compile(r"\b(?:of|and|at|the|for|in|to|as|on|with|de|present|years?|months?|contract|remote|time)\b")


def is_role(text: str) -> bool:
    return _ROLE.search(text) is not None and not _NOT_ROLE.search(text[-2:])


def is_org(text: str) -> bool:
    return _ORG.search(text) is not None


def starts_with_deed(text: str) -> bool:
    return _DEED.match(text) is not None


def is_title(text: str) -> bool:
    """Whether the text names something, where a sentence would say something."""
    if width(text) > 150 or text.endswith(("。", "；", ";")) or (text[:1] + text[-1:] == "（）" and width(text) > 30):
        return False
    text = PLACEHOLDER.sub("", text).strip(" \t,，|:：-–—")
    if is_chinese(text):
        longest = max(map(len, re.findall(r"[\u4e00-\u9fff]+", text)))
        deed = starts_with_deed(text) or any(map(starts_with_deed, text.split("，")[1:4]))
        return not deed and (longest <= 16 or (longest <= 26 and is_org(text)))
    words = re.findall(r"(?<![\w'’-])[^\W\d]+", _SMALL_WORDS.sub("", text))
    lower = sum(word.islower() for word in words)
    if starts_with_deed(text):
        return not lower and len(words) > 1 and (is_role(text) or is_org(text)) and not text.endswith(".")
    return lower * 3 <= len(words) or (len(words) <= 6 and not text.endswith("."))
