import time
from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions.documents import DocumentError, looks_like_resume, read_file, read_text
from actions.documents.errors import Reason


def refusal(read, source, kind="resume"):
    with pytest.raises(DocumentError) as raised:
        read(source, kind)
    return raised.value.reason


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("厨师，做川菜十年\n技能：炒菜、配菜", "gbk"),
        ("技能：会计", "gbk"),
        ("Café manager – 5 years’ experience\nSkills: crêpes, rotas", "cp1252"),
        *(("Skills: 会计, Excel\r\nEducation: BA\r\n", code) for code in ("utf-8-sig", "utf-16")),
    ],
)
def test_encodings(tmp_path, text, encoding):
    path = tmp_path / "resume.pdf"
    path.write_bytes(text.encode(encoding))
    assert read_file(path, "resume") == read_text(text, "resume")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"%PDF-1.7", "pdf"),
        (b"PK\x03\x04word/", "office"),
        (b"\x89PNG\r\n", "image"),
        (bytes(range(256)) * 4, "binary"),
        (b"a" * 3_000_000, "file_too_large"),
        (b"a " * 60_000, "text_too_long"),
        (b"Experience\nBuyer, Acme\n" + b"- Ran tenders\n" * 300, "too_many_fields"),
        (b"Experience\nBuyer, Acme\n- " + b"Ran tenders " * 200, "field_too_long"),
        (b"a\n" * 3_000, "too_many_lines"),
        (b'{"basics": ', "broken_json"),
        (b'// mine\n{"basics": {"label": "Buyer"}}', "broken_json"),
        (b"[" * 5_000, "deep_json"),
        (b'{"a":' * 30 + b"1" + b"}" * 30, "deep_json"),
        (b'{"basics": {"name": "Jane Doe"}}', "json_no_resume"),
        (b"Jane Doe\njane@example.com", "no_resume"),
        (b"The quick brown fox jumps over the lazy dog.", "no_resume"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(tmp_path, data, reason):
    path = tmp_path / "resume.txt"
    path.write_bytes(data)
    assert refusal(read_file, path) == reason


def test_paths_that_are_no_file(tmp_path):
    assert refusal(read_file, tmp_path / "absent") == "missing"
    assert refusal(read_file, tmp_path) == "folder"


def test_what_is_no_job(samples):
    assert refusal(read_file, samples / "resume.json", "job") == "json_no_job"
    assert refusal(read_text, "12345 !!!", "job") == "no_job"


@pytest.mark.parametrize("reason", get_args(Reason))
def test_every_reason_has_one_line_in_each_language(reason):
    error = DocumentError(reason, limit=1, count=2, line=3, column=4)
    assert error.message("en") != error.message("zh")
    assert "\n" not in error.message("en") + error.message("zh")


PIECES = st.sampled_from(
    [
        *(
            "Experience",
            "Projects",
            "Skills:",
            "教育背景",
            "Requirements",
            "Buyer",
            "Acme Ltd",
            "Ran tenders.",
            "负责对账",
        ),
        *(
            "2019-2021",
            "至今",
            "[COMPANY]",
            " jane@example.com ",
            "\n",
            "\n\n",
            "\n- ",
            "\n## ",
            "|",
            "**",
            "\t",
            ": ",
            " ",
            "(",
        ),
    ]
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(PIECES | st.text(max_size=3), max_size=25).map("".join), st.sampled_from(["resume", "job"]))
def test_any_text_is_read_or_refused(text, kind):
    looks_like_resume(text)
    with suppress(DocumentError):
        fields = read_text(text, kind).fields
        assert fields
        for key, value in fields.items():
            assert value.strip()
            assert "jane@" not in value
            if key.startswith("cv.work") and key.count(".") == 1:
                assert len(value.split(" | ")) == 3


@pytest.mark.parametrize("unit", ["a", " x", "[", "*a", "2019-", "Aa, ", "负责", "(", "a\n"])
@pytest.mark.parametrize("kind", ["resume", "job"])
def test_long_repeats_stay_quick(unit, kind):
    started = time.process_time()
    with suppress(DocumentError):
        read_text("Experience\nBuyer\nAcme\n" + unit * (10_000 // len(unit)), kind)
    assert time.process_time() - started < 3
