"""Subjects that an interviewer must leave alone, by word. The reader's `personal` output catches what words miss.

A text that *discloses* something about the candidate is not asked about at all. A phrase that merely *touches* such a
subject (a nurse's "diabetes clinic") is not copied, but the rest of its line may be.
"""

import re

_DISCLOSES = re.compile(
    r"""\b(?:
        (?:maternity|paternity|parental|sick|medical|bereavement|adoption|stress)\ leave
      | (?:my|our)\ (?:\w+\ )?(?:wife|husband|spouse|fianc\w+|boyfriend|girlfriend|sons?|daughters?|bab(?:y|ies)|twins
          |mother|father|mum|mom|dad|age|faith|religion|church|mosque|synagogue|temple|illness|disability|depression
          |anxiety|adhd|autism|dyslexia|pregnancy|divorce|wedding|visa)
      | my\ (?:own\ )?(?:kids?|child|children|parents|family|therapist|medication|(?:mental\ )?health|surgery|cancer)
      | i(?:'m|’m|m|\ am|\ was|\ got|\ became)\ (?:\w+\ ){0,2}(?:pregnant|married|divorced|widowed|diagnosed|ill|sick
          |disabled|hospitali[sz]ed|gay|lesbian|trans|muslim|christian|jewish|hindu|catholic|buddhist|immigrant|refugee)
      | (?:mother|father|mum|mom|dad|parent)\ of\ (?:\d|two|three|four)
      | (?:single|stay-at-home)\ (?:m[ou]m|mother|dad|father|parent)
      | \d\d\ years\ old | date\ of\ birth | born\ in | marital | survivor
    )\b
    | 产假|陪产|病假|哺乳|备孕|怀孕|生孩子|生娃|带娃|[二三]胎|[已未]婚|结婚|离婚|离异|[已未]育|宝妈|单亲
    | (?:我|今年|本人)[今年已经都]{0,4}\d\d\s?周?岁|我(?:得了|患|确诊|生病|住院|信[佛教主])
    | 我的?(?:老公|老婆|丈夫|妻子|爱人|对象|[男女]朋友|儿子|女儿|孩子|爸|妈|父|母|家里?人)
    | 党员|入党|政治面貌|籍贯|(?<![客用账])户口|[汉回藏满壮苗彝]族|维吾尔|出生[于在年]""",
    re.IGNORECASE | re.VERBOSE,
)
_TOUCHES = re.compile(
    r"""\b(?:
        age[ds]? | age?ing | years?[-\ ]olds? | elder\w* | birth\w* | retire(?:es?|ment)
      | sex\w* | gender\w* | wom[ae]n\w* | (?:fe)?males? | m[ae]n | girls? | boys? | lgbt\w* | gay | lesbian | queer
      | transgender | marri\w+ | wedding\w* | divorc\w+ | spous\w+ | wife | husband | famil(?:y|ies) | child\w* | kids?
      | bab(?:y|ies) | infants? | sons? | daughters? | parent\w* | mothers? | fathers? | pregnan\w+ | [mp]atern\w+
      | fertility | religio\w+ | church\w* | mosque\w* | synagogue\w* | parish\w* | faith | pray\w* | worship\w*
      | bible | christian\w* | muslim\w* | islam\w* | jewish | hindu\w* | buddhis\w+ | catholic\w* | ramadan
      | ethnic\w* | racial\w* | race(?!\ condition) | minorit\w+ | hispanic | latin[oax] | african | asian | indigenous
      | nationalit\w+ | citizen\w* | immigra\w+ | refugees? | asylum | visas? | veterans? | politic\w+ | democrat\w*
      | republican\w* | health\w* | disabilit\w+ | handicap\w* | wheelchair\w* | ill(?:ness\w*)? | sick\w* | disease\w*
      | disorders? | cancer\w* | chemo\w* | diabet\w+ | hiv | autis\w+ | adhd | dyslexi\w+ | depress\w+ | anxiety
      | burnout | mental\w* | addict\w* | injur\w+ | criminal\ record
    )\b
    | 年龄|年纪|岁|老年|退休|性别|[男女]性|[男女]生|妇女|同性|婚|配偶|家庭|家人|家属|家长|父母
    | 孩|子女|儿童|幼儿|婴|孕|生育|宗教|信仰|教会(?![了他她我你新别])|教堂|[佛道]教|基督|天主|伊斯兰|穆斯林|清真
    | 民族|种族|族裔|国籍|户籍|移民|难民|庇护|签证|退伍|政治|党|团员|健康|疾病|患病|病史|残疾|残障
    | 癌|肿瘤|糖尿病|乙肝|艾滋|抑郁|焦虑|自闭|精神|心理|受伤|身体|身高|体重|犯罪记录""",
    re.IGNORECASE | re.VERBOSE,
)


def discloses(text: str) -> bool:
    return _DISCLOSES.search(text) is not None


def touches(text: str) -> bool:
    return _TOUCHES.search(text) is not None or discloses(text)
