import pytest

from actions.documents import read_file, read_text


def test_markdown(samples):
    assert read_file(samples / "job.md", "job").fields == {
        "job.title": "Staff Nurse",
        "job.1": "Run triage on a 20-bed ward",
        "job.2": "Keep medication records",
        "job.3": "RN licence",
        "job.4": "Lift over 50 lbs",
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
