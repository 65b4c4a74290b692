import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from actions.documents import DocumentError, read_file, read_text


def test_resume(samples):
    assert read_file(samples / "resume.json", "resume").fields == {
        "cv.position": "Buyer",
        "cv.years": "3",
        "cv.education": "BA, Economics, Eastmere College, 2019",
        "cv.skills": "Sourcing; SAP; Excel",
        "cv.summary": "[NAME] buys steel.",
        "cv.certificates": "CIPS Level 4",
        "cv.work1": "Bolt Ltd | Buyer | 2020-01-01 - 2022-12-31",
        "cv.work1.1": "Ran tenders.",
        "cv.work1.2": "Managed 30 suppliers.",
        "cv.work1.3": "Saved 8% on steel",
        "cv.project1": "Supplier portal",
        "cv.project1.1": "Moved orders online",
    }


def test_job():
    job = {"title": "Buyer", "salary": "1", "responsibilities": ["Run tenders"], "skills": [{"keywords": ["SAP"]}]}
    assert list(read_text(json.dumps(job), "job").fields.values()) == ["Buyer", "Run tenders", "SAP"]


KEYS = st.sampled_from(["basics", "work", "skills", "name", "title", "highlights", "startDate", "description"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.dictionaries(KEYS, VALUES, max_size=4), st.sampled_from(["resume", "job"]))
def test_values_of_any_type_are_read_or_refused(data, kind):
    with suppress(DocumentError):
        assert read_text(json.dumps(data), kind).fields
