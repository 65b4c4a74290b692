"""The installed command, in real processes."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import psutil
import pytest

from bot.store import Store

COMMAND = str(Path(sys.executable).with_name("interviewer"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, assistant, model_server):
    monkeypatch.setenv("INTERVIEWER_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments, answers=()):
    given = "".join(f"{answer}\n" for answer in answers)
    return subprocess.run(
        [COMMAND, *map(str, arguments)], input=given, capture_output=True, encoding="utf-8", timeout=120
    )


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def next_question(process):
    return next(reply for reply in map(json.loads, process.stdout) if reply["type"] == "question")


def test_a_chinese_interview_as_json_leaves_the_screen_clean(people):
    answers = ["我做了五年后端开发。", "不知道", "我重构了订单服务，把延迟降了一半。", "没有了，谢谢。"]
    files = ["--resume", people / "zh-01-cv.txt", "--job", people / "zh-01-job.txt"]
    done = run("chat", *files, "--json", "--questions", 4, answers=answers)
    assert (done.returncode, done.stderr) == (0, "")
    replies = objects(done)
    assert "机器人" in replies[0]["text"]
    assert [reply["number"] for reply in replies if reply["type"] == "question"] == [1, 2, 3, 4]
    assert [replies[-1][key] for key in ("type", "answered", "dont_know", "skipped")] == ["report", 3, 1, 0]


def test_after_a_kill_the_child_ends_and_the_interview_goes_on(people, monkeypatch):
    own_server = {name: value for name, value in os.environ.items() if not name.startswith("INTERVIEWER_MODEL")}
    command = [COMMAND, "chat", "--json", "--resume", people / "en-02-cv.txt"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env=own_server
    ) as chat:
        next_question(chat)
        (first_child,) = psutil.Process(chat.pid).children()
        first_child.kill()
        while first_child.status() != psutil.STATUS_ZOMBIE or first_child.num_threads() > 1:
            time.sleep(0.01)
        print("I run a cardiac step-down unit at night.", file=chat.stdin, flush=True)
        question = next_question(chat)
        assert question["number"] == 2
        (child,) = psutil.Process(chat.pid).children()
        chat.send_signal(signal.SIGKILL)
    psutil.wait_procs([child], timeout=5)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE

    replies = objects(run("chat", "--continue", "--json"))
    assert [reply for reply in replies if reply["type"] == "question"] == [question]
    assert (replies[-1]["status"], replies[-1]["answered"]) == ("paused", 1)


def test_a_person_can_edit_paste_and_interrupt(people, home):
    chat = pexpect.spawn(COMMAND, ["chat", "--resume", str(people / "en-02-cv.txt")], encoding="utf-8", timeout=60)
    chat.expect(r"\[1/10\].*>")
    assert "Warning" not in chat.before
    chat.send("run a ward.x\x7f\x01I \r")  # backspace, then to the start of the line
    chat.expect(r"\[2/10\].*>")
    chat.send("\x1b[200~I wrote a checklist.\rFalls dropped.\x1b[201~\r")
    chat.expect(r"\[3/10\].*>")
    chat.sendintr()
    chat.expect("--continue")
    chat.expect(pexpect.EOF)
    chat.close()
    assert chat.exitstatus == 130
    store = Store(f"sqlite:///{home / 'interviewer.db'}")
    answers = [exchange["answer"] for exchange in store.load(store.last_unfinished("terminal:")).exchanges]
    assert answers == ["I run a ward.", "I wrote a checklist.\nFalls dropped."]


def test_a_model_server_that_is_down_at_the_start_is_reported(people, monkeypatch, dead_url):
    monkeypatch.setenv("INTERVIEWER_MODEL_URL", dead_url)
    done = run("chat", "--resume", people / "en-02-cv.txt")
    assert (done.returncode, done.stderr) == (1, "")
    assert "can't reach the model server" in done.stdout


def test_a_broken_database_is_reported_in_the_users_language(home):
    (home / "interviewer.db").write_bytes(b"not a database" * 100)
    done = run("chat", "--lang", "zh")
    assert (done.returncode, done.stderr) == (1, "")
    assert "数据库" in done.stdout


def test_continue_with_nothing_to_continue():
    done = run("chat", "--continue")
    assert done.returncode == 1
    assert "no unfinished interview" in done.stdout


def test_parse_prints_fields(people):
    parsed = json.loads(run("parse", people / "en-02-cv.txt").stdout)
    assert parsed["lang"] == "en"
    assert parsed["fields"]["cv.work1.1"] == "Coordinate assignments for nine nurses on a 32-bed unit"
    assert "job.1" in json.loads(run("parse", people / "zh-03-job.txt", "--job").stdout)["fields"]


@pytest.mark.parametrize("command", [["parse"], ["chat", "--resume"]])
def test_an_unreadable_file_gets_one_line_and_status_2(command):
    done = run(*command, "missing.txt")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


def test_the_model_server_needs_a_token_beyond_loopback(monkeypatch):
    monkeypatch.delenv("INTERVIEWER_MODEL_TOKEN")
    done = run("model-server", "--host", "0.0.0.0", "--port", 0)
    assert done.returncode == 2
    assert "INTERVIEWER_MODEL_TOKEN" in done.stderr
