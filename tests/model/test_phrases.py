import pytest
import torch

from interviewer_model import english
from interviewer_model.labels import KINDS
from interviewer_model.phrases import phrase_at


def copied(marked, kind, source="answer"):
    """The phrase between the asterisks, as a question would say it."""
    before, inside, after = marked.split("*")
    kinds = dict.fromkeys(KINDS, 0.0) | {kind: 0.9}
    phrase = phrase_at(before + inside + after, len(before), len(before + inside), source, kinds, torch.zeros(1))
    return phrase and phrase.text


@pytest.mark.parametrize(
    ("written", "past"),
    [
        ("Plan, organize, and direct audits", "planned, organized, and directed audits"),
        ("Manages budgets and forecasts", "managed budgets and forecasts"),
        ("Overseeing two sites", "oversaw two sites"),
        ("Manage budgets and prepare reports", "managed budgets and prepared reports"),
        ("Co-led the move", "co-led the move"),
        ("found the leak", "found the leak"),
        ("Onboarded ten clients", "onboarded ten clients"),
        ("Responsible for payroll", None),
    ],
)
def test_verbs_go_into_the_past(written, past):
    assert english.inflect(written, "VBD") == past


def test_a_need_keeps_the_verb_that_gives_it_sense_and_loses_its_frame():
    assert copied("Advise *the board on acquisitions*", "need", "job") == "advising the board on acquisitions"
    assert copied("有*全链路压测经验*", "need", "job") == "全链路压测"


def test_a_duty_of_the_job_becomes_a_need():
    assert copied("*Draft and review contracts* for sales", "duty", "job") == "drafting and reviewing contracts"


@pytest.mark.parametrize(
    ("listed", "said"), [("Risk Assessment", "risk assessment"), ("Excel", "Excel"), ("Spring Boot", "Spring Boot")]
)
def test_only_names_keep_their_capitals(listed, said):
    assert copied(f"SQL; *{listed}*", "skill", "resume") == said


@pytest.mark.parametrize(
    ("marked", "kind"),
    [
        ("I never *called the supplier*", "step"),
        ("I would *call the supplier*", "step"),
        ("My manager *rewrote the plan*", "change"),
        ("我没有*联系供应商*", "step"),
        ("*Managed accounts for [COMPANY]*", "duty"),
        ("At [*COMPANY*]", "org"),
        ("I *fixed my report*", "step"),
        ("*Managed vendors and* staff", "duty"),
        ("*the ERP (SAP* and Oracle)", "work"),
        ("*Ran the diabetes clinic*", "duty"),
        ("*负责孕产妇随访*", "duty"),
        ("我*抄错一个水准点*", "step"),
        ("We had *the pumps go down*", "problem"),
    ],
)
def test_what_may_not_be_copied(marked, kind):
    assert copied(marked, kind) is None
