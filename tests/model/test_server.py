import asyncio
import json

import pytest
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer_model.protocol import MAX_BODY_BYTES, BadRequestError, TurnRequest
from interviewer_model.server import application


@pytest.fixture
def call(interviewer):
    def call(body, token=None, headers=None, method="POST", path="/v1/turn"):
        async def send():
            async with TestClient(TestServer(application(lambda: interviewer, token))) as client:
                data = body if isinstance(body, bytes) else json.dumps(body)
                response = await client.request(method, path, data=data, headers=headers)
                return response.status, await response.json()

        return asyncio.run(send())

    return call


def test_a_first_turn_has_no_reading(call):
    status, reply = call({"lang": "zh", "resume": {}, "job": {}, "turns": []})
    assert (status, reply["reading"], reply["question"]["move"]) == (200, None, "open")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (b"{", "body"),
        (b"\xff\xfe\xfd", "body"),
        pytest.param(b"[" * 100_000, "body", id="deep"),
        ([], "body"),
        ({}, "lang"),
        ({"lang": "fr"}, "lang"),
        ({"lang": "en", "resume": []}, "resume"),
        ({"lang": "en", "resume": {"skills": "x"}}, "resume"),
        ({"lang": "en", "job": {"job.1": 5}}, "job.job.1"),
        ({"lang": "en", "resume": {"cv.skills": "x" * 2001}}, "resume.cv.skills"),
        ({"lang": "en", "turns": "hello"}, "turns"),
        ({"lang": "en", "turns": [{"speaker": "me", "text": ""}]}, "turns[0].speaker"),
        ({"lang": "en", "turns": [{"speaker": "candidate", "text": "\ud800"}]}, "turns[0].text"),
        ({"lang": "en", "turns": [{"speaker": "interviewer", "text": "", "move": "x"}]}, "turns[0].move"),
        ({"lang": "en", "seed": True}, "seed"),
        ({"lang": "en", "length": 0}, "length"),
    ],
)
def test_a_bad_request_names_its_field(call, body, field):
    status, reply = call(body)
    assert (status, reply["error"]["field"]) == (400, field)


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_huge_body_is_refused(call):
    assert call(b" " * (MAX_BODY_BYTES + 1))[0] == 413


def test_the_token_guards_turns_but_not_health(call):
    assert call({"lang": "en"}, token="secret")[0] == 401
    assert call({"lang": "en"}, token="secret", headers={"Authorization": "Bearer sécret"})[0] == 401
    assert call({"lang": "en"}, token="secret", headers={"Authorization": "Bearer secret"})[0] == 200
    assert call(b"", token="secret", method="GET", path="/health")[0] == 200


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
TURN = st.fixed_dictionaries({"speaker": st.sampled_from(["interviewer", "candidate"]), "text": st.text()})
RESUME = st.dictionaries(
    st.sampled_from(["cv.skills", "cv.work1", "cv.work1.1", "cv.project2.9", "cv.other"]), st.text()
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.fixed_dictionaries(
        {"lang": st.sampled_from(["en", "zh"]), "resume": RESUME | JSON, "turns": st.lists(TURN, max_size=4) | JSON}
    )
)
def test_any_request_gets_a_question_or_a_refusal(interviewer, body):
    try:
        request = TurnRequest.parse(body)
    except BadRequestError:
        return
    assert interviewer.turn(request).question.text
