import pytest

from actions.documents import looks_like_resume


@pytest.mark.parametrize("name", ["resume_en.txt", "resume_zh.txt", "resume.md", "resume.json"])
def test_a_resume_with_or_without_its_line_breaks(samples, name):
    text = (samples / name).read_text(encoding="utf-8")
    assert looks_like_resume(text)
    assert looks_like_resume(" ".join(text.split()))


def test_a_few_lines_without_headings():
    assert looks_like_resume("Forklift driver, 4 years\nLoaded trucks at a cold store\nForklift licence")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Senior data analyst",
        "Python, SQL, Excel, Tableau, Power BI, dbt and Airflow",
        "BSc Computer Science, Elm University, 2016-2020",
        "Acme Corp, Senior Engineer, 2019-2023, built the billing service",
        "My experience at Acme from 2019 to 2023 taught me skills that my education had not. I led two projects.",
        "Three things:\n- Measured the queue\n- Added a cache\n- Cut the retries from five to two",
        "我2019年到2023年在青禾做会计，这段工作经历让我的专业技能提高很多，项目经验也更丰富。",
    ],
)
def test_replies_and_answers(text):
    assert not looks_like_resume(text)
