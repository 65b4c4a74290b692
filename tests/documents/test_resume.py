import pytest

from actions.documents import read_file, read_text
from interviewer_model.privacy import digest_name


def fields(text):
    return read_text(text, "resume").fields


def test_english_text(samples):
    document = read_file(samples / "resume_en.txt", "resume")
    assert (document.lang, document.name_digests) == ("en", digest_name("Nora Whitlock"))
    assert document.fields == {
        "cv.position": "Shift Supervisor",
        "cv.years": "6",
        "cv.education": "Diploma in Supply Chain Management, Eastmere College, 2016",
        "cv.skills": "cycle counting; 5S; Excel (pivot tables, macros)",
        "cv.summary": "Warehouse supervisor who likes tidy numbers.",
        "cv.certificates": "Forklift licence",
        "cv.work1": "Harlow Freight Ltd | Shift Supervisor | March 2019 - February 2023",
        "cv.work1.1": (
            "Cut picking errors from 2.1% to 0.6% by re-slotting the top 200 items and adding a scan check at packing"
        ),
        "cv.work1.2": "Trained 14 pickers; the checklist is known as [NAME]'s list",
        "cv.work2": "Pinebox | Stock Controller | 01/2017 - 12/2019",
        "cv.work2.1": "Introduced weekly cycle counting.",
        "cv.work2.2": "Worked with [NAME] on forecasts, e.g. for cafés.",
    }


def test_chinese_text(samples):
    document = read_file(samples / "resume_zh.txt", "resume")
    assert (document.lang, document.name_digests) == ("zh", digest_name("李娜"))
    assert document.fields == {
        "cv.position": "财务主管",
        "cv.years": "7",
        "cv.education": "2012.09—2016.06, 东湖财经大学, 会计学本科",
        "cv.skills": "Excel; 金蝶; 用友",
        "cv.summary": "工作细致。",
        "cv.certificates": "中级会计师; CET-6",
        "cv.work1": "青禾食品有限公司 | 总账会计 | 2019年3月-2023年6月",
        "cv.work1.1": "负责月末结账及合并报表，将结账周期从7天缩短到4天，并配合外部审计完成年度审计工作；",
        "cv.work1.2": "在[NAME]指导下上线金蝶系统。",
        "cv.work2": "云杉 | 出纳 | 2016年7月-2019年2月",
        "cv.work2.1": "办理银行收付款",
        "cv.project1": "费用报销线上化 | 2021.03-2021.09",
        "cv.project1.1": "把纸质报销迁到线上。",
        "cv.project1.2": "[NAME]负责流程设计。",
    }


def test_markdown(samples):
    assert read_file(samples / "resume.md", "resume").fields == {
        "cv.position": "Data Engineer",
        "cv.years": "5",
        "cv.skills": "Python; SQL",
        "cv.work1": "Northwind | Senior Data Engineer | Jan 2021 – Dec 2023",
        "cv.work1.1": "Moved 40 pipelines to Airflow, cutting failures by half",
        "cv.work1.2": "Tools: dbt, Snowflake",
        "cv.work2": "Northwind | Data Engineer | 2018 – 2020",
        "cv.work2.1": "Wrote the loader in C#",
        "cv.project1": "Tidewatch",
        "cv.project1.1": "flood alerts from open data",
        "cv.project2": "Shelf",
        "cv.project2.1": "a book tracker",
    }


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Buyer, Acme, 2020-2022", "Acme | Buyer | 2020-2022"),
        ("2020 to 2022 | Acme | Buyer", "Acme | Buyer | 2020 to 2022"),
        ("Acme\nBuyer\n2020-2022", "Acme | Buyer | 2020-2022"),
        ("Company: Acme\nTitle: Buyer\nDates: 2020-2022", "Acme | Buyer | 2020-2022"),
        ("Buyer at [COMPANY], [CITY]", " | Buyer | "),
        ("[公司]采购专员\n2020年至今", " | 采购专员 | 2020年至今"),
        ("青禾有限公司采购专员（2020/03 - 2022/04）", "青禾有限公司 | 采购专员 | 2020/03 - 2022/04"),
    ],
)
def test_header_keeps_its_three_places(header, expected):
    found = fields(f"Experience\n{header}\n- Ran tenders for [COMPANY]")
    assert (found["cv.work1"], found["cv.work1.1"]) == (expected, "Ran tenders for [COMPANY]")


def test_jobs_above_the_first_known_heading():
    found = fields("My path\nBuyer, Acme, 2020-2022\n- Ran tenders\nEarlier experience\nClerk, Bolt, 2018-2020")
    assert (found["cv.work1.1"], found["cv.work2"]) == ("Ran tenders", "Bolt | Clerk | 2018-2020")


def test_table_of_jobs():
    found = fields(
        "| Company | Role | Dates | Highlights |\n|-|--|-|-|\n| Acme | Buyer | 2020-2022 | Saved 8%<br>Ran bids |"
    )
    assert [found[key] for key in ("cv.work1", "cv.work1.1", "cv.work1.2")] == [
        "Acme | Buyer | 2020-2022",
        "Saved 8%",
        "Ran bids",
    ]


def test_a_few_lines_without_headings():
    found = fields("王小明 男 28岁 13800138000\n后端开发，5年经验\n负责订单系统重构\n熟悉MySQL、Redis")
    assert found == {
        "cv.position": "后端开发",
        "cv.years": "5",
        "cv.skills": "MySQL; Redis",
        "cv.summary": "后端开发，5年经验",
        "cv.work1": " |  | ",
        "cv.work1.1": "负责订单系统重构",
    }


def test_pasted_as_one_line():
    found = fields(
        "Jane Doe jane@example.com Experience Acme Corp, Senior Engineer, 2019-2023 - Built billing - Cut latency "
        "by 40% Beta Labs, Engineer, 2016-2019 - Wrote the indexer Skills Python, Go"
    )
    assert found["cv.work1.2"] == "Cut latency by 40%"
    assert found["cv.work2"] == "Beta Labs | Engineer | 2016-2019"
    assert found["cv.skills"] == "Python; Go"


def test_told_in_sentences():
    found = fields("I'm Maria Lopez, 34 years old, married. I worked at Elm Clinic as a nurse from 2018 to 2024.")
    assert found["cv.work1"] == "Elm Clinic | nurse | from 2018 to 2024"
    assert not any(word in " ".join(found.values()) for word in ("Maria", "34", "married"))


@pytest.mark.parametrize(
    "bullet",
    ["Taught children 5 years old", "Built single sign-on", "负责党员发展和3岁幼儿的照护", "Health: ran 40 clinics"],
)
def test_work_that_only_sounds_personal_stays(bullet):
    assert fields(f"Experience\nTeacher, Elm School, 2020-2022\n- {bullet}")["cv.work1.1"] == bullet


@pytest.mark.parametrize("top", ["邬桐", "邬 桐", "邬桐  女  30岁", "我叫邬桐，做了五年会计。"])
def test_name_with_a_rare_surname(top):
    document = read_text(f"{top}\n会计\n技能：Excel、用友", "resume")
    assert document.name_digests == digest_name("邬桐")
    assert document.fields["cv.skills"] == "Excel; 用友"


def test_unknown_plain_headings_end_a_section():
    found = fields(
        "Buyer\n\nEducation\nBA History\n\nTools and methods\n`SAP` `tender writing`\n\n"
        "Other things\nI once rowed across a lake for charity."
    )
    assert (found["cv.education"], found["cv.skills"]) == ("BA History", "SAP; tender writing")


def test_lower_case_heading_is_not_the_end_of_a_bullet():
    found = fields("experience\nBuyer, Pinebox, 2019-2022\n- Agreed timber prices\n\ntools\nSAP, Excel")
    assert (found["cv.work1.1"], found["cv.skills"]) == ("Agreed timber prices", "SAP; Excel")


def test_job_told_in_prose():
    found = fields("Ann Lee\n\nCurrent position\nSince 2020 I have been a Buyer at Pinebox. I agree timber prices.")
    assert found["cv.position"] == "Buyer"
    assert (found["cv.work1"], found["cv.work1.1"]) == ("Pinebox | Buyer | Since 2020", "I agree timber prices.")


@pytest.mark.parametrize("aside", ["2016-2019 Stay-at-home parent", "2016-2019 全职妈妈", "Available immediately"])
def test_family_leave_and_availability_are_dropped(aside):
    found = fields(f"Experience\nBuyer, Pinebox, 2019-2022\n- Agreed timber prices\n- {aside}")
    assert list(found.values()) == ["Buyer", "3", "Pinebox | Buyer | 2019-2022", "Agreed timber prices"]


def test_bullets_stay_with_their_own_job():
    found = fields(
        "工作经历\n2019-2022 青禾公司 会计\n负责月度结账\n年底一周内做完决算\n\n"
        "2016-2019 松江超市 出纳\n负责收付款\n\n2014-2016 在镇上帮人记账，负责报税。"
    )
    assert (found["cv.work1.2"], found["cv.work3.1"]) == ("年底一周内做完决算", "在镇上帮人记账，负责报税。")


def test_indented_projects():
    found = fields("Projects\nBus Clock\n  Built a timetable app.\nTide Log\n  Wrote the sync code.")
    assert (found["cv.project2"], found["cv.project2.1"]) == ("Tide Log", "Wrote the sync code.")


@pytest.mark.parametrize(
    "line",
    ["日期｜公司｜岗位", "2022年回款300万元，超出目标15%，全组第一", "Turn up every day, work hard, never complain."],
)
def test_column_names_and_statements_are_not_skills(line):
    assert "cv.skills" not in fields(f"Ann Lee\nBuyer\n\n{line}\n\nExperience\nBuyer, Elm Ltd, 2019-2022\n- Cut costs")


@pytest.mark.parametrize("heading", ["Systems", "软件", "三、技术", "技能与自评", "== Interests and skills =="])
def test_skills_do_not_run_on_from_education(heading):
    found = fields(f"Ann Lee\nBuyer\n\nEducation\nBA History, 2010\n\n{heading}\nSage, Excel")
    assert found["cv.education"] == "BA History, 2010"


def test_crew_is_the_role_and_the_airline_the_employer():
    found = fields("Ann Lee\n\nExperience\nCabin Crew, Bluebird Air (2019 - 2022)\n- Served 200 passengers a day")
    assert found["cv.work1"] == "Bluebird Air | Cabin Crew | 2019 - 2022"


def test_a_career_break_is_no_job():
    found = fields("Ann Lee\n\nExperience\nBuyer, Elm Ltd, 2019-2022\n- Cut costs\n\nCareer break, 2017-2019 (illness)")
    assert "illness" not in str(found)


def test_a_single_project_has_its_own_section():
    found = fields("Ann Lee\n\nEducation\nBA History, 2010\n\nCapstone project\nHarbour Maps\n- Scanned 90 charts")
    assert found["cv.project1.1"] == "Scanned 90 charts"


def test_a_paragraph_is_one_project():
    found = fields("Ann Lee\n\nSide project\nTidewatch, an app for people who swim in the sea. I built it alone.")
    assert found["cv.project1.1"] == "I built it alone."


def test_utf8_bullets_are_not_read_as_windows_1252(tmp_path):
    path = tmp_path / "resume.txt"
    bullets = "▪ Negotiated prices with the suppliers of steel and packaging\n" * 7
    path.write_text(f"Ann Lee\n\nExperience\nBuyer, Elm Ltd, 2019-2022\n{bullets}", encoding="utf-8")
    assert read_file(path, "resume").fields["cv.work1.1"].startswith("Negotiated")
