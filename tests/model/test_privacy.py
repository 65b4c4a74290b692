import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer_model.privacy import digest_name, scrub

HIDDEN = [
    ("Write to jane.doe+cv@example.co.uk.", "Write to [CONTACT]."),
    ("邮箱是lina@example.cn，谢谢", "邮箱是[CONTACT]，谢谢"),
    ("jane [at] example [dot] com", "[CONTACT]"),
    ("Call +44 7700 900123 or (415) 555-0134.", "Call [CONTACT] or [CONTACT]."),
    ("+1 (415) 555-0134", "[CONTACT]"),
    ("020 7946 0958 or 07700 900123", "[CONTACT] or [CONTACT]"),
    ("my number is 555-0134", "my number is [CONTACT]"),
    ("手机138 0013 8000，座机010-12345678", "手机[CONTACT]，座机[CONTACT]"),
    ("打13800138000找我", "打[CONTACT]找我"),
    ("See linkedin.com/in/jane-d and https://example.org/cv.", "See [CONTACT] and [CONTACT]."),
    ("my site is janedoe.dev", "my site is [CONTACT]"),
    ("我的微信是lina_88，QQ：12345678", "我的微信是[CONTACT]，QQ：[CONTACT]"),
    ("My WeChat ID is janedoe", "My WeChat ID is [CONTACT]"),
    ("ping me @jane_d", "ping me [CONTACT]"),
    ("身份证11010519900307123X", "身份证[CONTACT]"),
    ("SSN 123-45-6789, passport number E1234567", "SSN [CONTACT], passport number [CONTACT]"),
    ("I live at 12 Oak Street, Apt 4, Springfield, IL 62704.", "I live at [CONTACT]."),
    ("我住在北京市朝阳区青松路88号3栋502室。", "我住在[CONTACT]。"),
    ("My name is Jane Doe and I cook.", "My name is [NAME] and I cook."),
    ("hi my name is jane doe, i cook", "hi my name is [NAME], i cook"),
    ("I'm Jane Doe, a nurse.", "I'm [NAME], a nurse."),
    ("我叫王小明，做测试。", "我叫[NAME]，做测试。"),
    ("我叫张伟今年毕业", "我叫[NAME]今年毕业"),
    ("I reported to Dr. Patel and Mrs O'Neil.", "I reported to [NAME] and [NAME]."),
    ("我向王经理汇报，也找过周老师和李总。", "我向[NAME]汇报，也找过[NAME]和[NAME]。"),
]
KEPT = [
    "From 2019-2023, then 2023.07 - 2024.06, and again on 2024-03-15.",
    "In 2018 2019 2020 we grew from 1,200,000 to 15000000000 rows and $2500000000.",
    "Latency fell from 800-1200 ms to 120 ms, +15% conversion, 99.95% uptime.",
    "03 2019-2020",
    "ASP.NET/C#, Node.js, Socket.io, Booking.com and /etc/hosts with @Transactional",
    "ISO 9001:2015, version 10.2.1, 192.168.0.1",
    "I'm Head of Sales, and I'm AWS Certified. I'm Chinese, and I'm Team Lead.",
    "My name is on the patent.",
    "MS Office, Ms Excel and the DR Plan",
    "We moved 3 Google Drive accounts and 5 High Street stores.",
    "WeChat is popular. LinkedIn is how we hired. GitHub Actions ran the tests.",
    "我叫他们先停线，我叫了外卖。",
    "我是项目经理，担任经理三年，向经理汇报，和甲方经理、基金经理开周总结会。",
    "这张总账有问题，微信公众号涨粉12000，微信 30000 用户，营收13000000000元。",
    "我是郑州人，负责地铁线路3号线。",
]


@pytest.mark.parametrize(("text", "expected"), HIDDEN)
def test_hides(text, expected):
    assert scrub(text) == expected


@pytest.mark.parametrize("text", KEPT)
def test_keeps(text):
    assert scrub(text) == text


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Jane Doe", "JANE DOE led it; ask jane or Doe's team.", "[NAME] led it; ask [NAME] or [NAME]'s team."),
        ("José García", "Jose Garcia did", "[NAME] did"),
        ("Will Mark", "Will you mark it? I will mark it.", "Will you mark it? I will mark it."),
        ("Will Mark", "Will Mark here. They call me Will.", "[NAME] here. They call me [NAME]."),
        ("May Jenkins", "In May we moved to Jenkins.", "In May we moved to Jenkins."),
        ("王立新", "王立新建立新流程，大家叫我立新。", "[NAME]建立新流程，大家叫我[NAME]。"),
        ("高峰", "晚高峰订单多", "晚高峰订单多"),
        ("邬桐", "领导安排邬桐带队", "领导安排[NAME]带队"),
        ("李 娜", "这是李娜做的", "这是[NAME]做的"),
    ],
)
def test_own_name(name, text, expected):
    assert scrub(text, digest_name(name)) == expected


def test_digests_do_not_spell_the_name():
    assert "jane" not in "".join(digest_name("Jane Doe")).lower()
    assert digest_name(" ") == ()


PIECES = [piece for text, _ in HIDDEN for piece in text.split()] + ["[NAME]", "小明", "Will", " ", "，", "经理"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12), st.sampled_from(["", " "]))
def test_is_idempotent(pieces, gap):
    digests = digest_name("Will Name") + digest_name("王小明")
    once = scrub(gap.join(pieces), digests)
    assert scrub(once, digests) == once


@pytest.mark.parametrize("unit", ["a", "1", "1 ", "a.", "a@", "Aa ", "小明", "号", " ", "我叫"])
def test_long_repeats_stay_quick(unit):
    started = time.process_time()
    scrub(unit * 10_000, digest_name("王小明"))
    assert time.process_time() - started < 2
