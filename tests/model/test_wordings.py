import pytest

from interviewer_model import sensitive
from interviewer_model.labels import FACETS, KINDS, LANGS, MOVES, TYPE_OF_KIND
from interviewer_model.wordings import leads, recognise, split_lead, wordings


@pytest.mark.parametrize("lang", LANGS)
def test_every_wording_is_well_formed_and_can_be_found_again(lang):
    for wording in wordings(lang):
        assert wording.move in MOVES
        assert wording.facet in FACETS
        assert set(wording.kinds) <= set(KINDS)
        assert ("{x}" in wording.text) == ("{x}" in wording.plain) == bool(wording.kinds), wording.text
        assert "org" not in map(TYPE_OF_KIND.get, wording.kinds)
        text = wording.text.format(x="PHRASE", org="ORG")
        found = recognise(text)
        assert (found.wording, found.phrase) == (wording, "PHRASE" if wording.kinds else ""), text
        assert split_lead(text) == ("", text)


@pytest.mark.parametrize("lang", LANGS)
def test_no_wording_touches_a_protected_subject(lang):
    assert [w.text for w in wordings(lang) if sensitive.touches(w.text) or sensitive.touches(w.plain)] == []


def test_each_lead_in_is_split_off_whole():
    assert leads("en").keys() == leads("zh").keys()
    for lead in (lead for lang in LANGS for choices in leads(lang).values() for lead in choices):
        assert split_lead(f"{lead} Why?") == (lead, "Why?")
