import pytest

from actions.documents import read_file, read_text


def test_markdown(samples):
    assert read_file(samples / "job.md", "job").fields == {
        "job.title": "Staff Nurse",
        "job.1": "Run triage on a 20-bed ward",
        "job.2": "Keep medication records",
        "job.3": "RN licence",
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Barista", ["Barista"]),
        ("Python developer, 5+ years of Django", ["Python developer", "5+ years of Django"]),
        ("招聘Java工程师，熟悉Spring，限男性，35岁以下，五险一金", ["Java工程师", "熟悉Spring"]),
        ("Title: Analyst Requirements: SQL; Excel Benefits: free lunch", ["Analyst", "SQL", "Excel"]),
        (
            "Acme Ltd\nStore Manager\nLeeds, UK\nWe are a family firm.\nYou will run a team.",
            ["Store Manager", "You will run a team."],
        ),
        (
            "销售经理\n公司简介\n成立十年。\n岗位职责：\n1、开发客户；\n任职要求：\n1、本科，年龄25-35岁，男性优先；\n工作地点：上海",
            ["销售经理", "开发客户", "本科"],
        ),
    ],
)
def test_title_then_needs(text, expected):
    assert list(read_text(text, "job").fields.values()) == expected


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("SITE FOREMAN WANTED - Kent", "Site Foreman"),
        ("Director, Finance (EMEA)", "Director, Finance"),
        ("Store Manager, Leeds", "Store Manager"),
        ("TOWN OF ELM\nParks Supervisor", "Parks Supervisor"),
        ("Pinebox\nWe make crates.", None),
        ("We're hiring!", None),
        ("【社招】测试工程师（苏州）", "测试工程师"),
        ("青禾医院药剂师招聘公告", "药剂师"),
        ("青禾医院招聘启事\n岗位：护士（2名）", "护士"),
        ("招聘启事\n我公司现招聘产品经理一名。", "产品经理"),
        ("青禾医院招聘启事", None),
        ("招聘专员", "招聘专员"),
    ],
)
def test_title_is_clean_or_absent(top, title):
    fields = read_text(f"{top}\nRequirements:\n- Excel\n- SQL", "job").fields
    assert fields.pop("job.title", None) == title
    assert list(fields.values()) == ["Excel", "SQL"]


def needs(text):
    return [value for key, value in read_text(text, "job").fields.items() if key != "job.title"]


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Willing to work nights, weekends and holidays", []),
        ("Up to 30% travel", []),
        ("Clean driving licence and 3 years of boiler repair", ["3 years of boiler repair"]),
        ("Plan shifts and book travel", ["Plan shifts and book travel"]),
        ("三年以上经验，能适应短期出差", ["三年以上经验"]),
        ("安排夜班人员", ["安排夜班人员"]),
    ],
)
def test_working_conditions_are_dropped(line, kept):
    assert needs(f"Planner\nRequirements:\n- {line}") == kept


@pytest.mark.parametrize("marker", ["- ", "> ", "a) "])
def test_list_under_an_unknown_heading_stays_and_the_prose_around_it_goes(marker):
    text = (
        f"Buyer\nPinebox makes crates.\n\nYour week\n{marker}Source timber\n{marker}Agree prices\n\n"
        "Requirements:\n- Excel\n\nFree parking and a gym."
    )
    assert needs(text) == ["Source timber", "Agree prices", "Excel"]


@pytest.mark.parametrize(
    "term",
    [
        "单位包食宿，缴纳社保，每年组织旅游。",
        "公司提供班车和宿舍。",
        "月薪六千至八千，配工作手机。",
        "享受带薪假期及工作餐。",
        "入职需提交健康证明。",
        "The package includes a van.",
        "Offers are contingent on references.",
        "Late applications will not be accepted.",
        "Occasional nights and weekends are required.",
    ],
)
def test_terms_below_requirements_are_dropped(term):
    fields = read_text(f"Title: Baker\nRequirements: Two years of baking.\n\n{term}", "job").fields
    assert list(fields.values()) == ["Baker", "Two years of baking."]


def test_handling_benefits_is_a_duty():
    assert "为员工缴纳社保" in read_text("人事专员\n岗位职责：\n- 为员工缴纳社保", "job").fields.values()


def test_duties_told_above_a_list_are_kept():
    text = "Baker\n\nYou will run the ovens. You will enjoy our team.\n\nRequirements\n- Two years of baking"
    assert list(read_text(text, "job").fields.values()) == ["Baker", "You will run the ovens.", "Two years of baking"]
