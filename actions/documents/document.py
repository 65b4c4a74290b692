"""From a draft to numbered fields. Every value passes through here, so this is where privacy and limits are kept."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from actions.documents.dates import stated_years, years_worked
from actions.documents.drafts import Entry, Job, Resume
from actions.documents.errors import DocumentError
from actions.documents.personal import without_discrimination, without_personal_details
from actions.documents.prose import HAN, has_words, join_wrapped, without_placeholders
from interviewer_model.privacy import digest_name, scrub
from interviewer_model.protocol import MAX_FIELD_CHARS, MAX_FIELDS


@dataclass(frozen=True)
class Document:
    """A resume or a job description, free of personal details."""

    lang: str
    fields: dict[str, str]
    name_digests: tuple[str, ...] = ()


def resume_document(resume: Resume) -> Document:
    digests = digest_name(resume.name)

    def sentence(text: str) -> str:
        text = " ".join(without_personal_details(scrub(text, digests)).split())
        return text if has_words(text) else ""

    def title(text: str) -> str:
        return without_placeholders(sentence(text))

    def entries(prefix: str, drafts: list[Entry]) -> dict[str, str]:
        found: dict[str, str] = {}
        number = 0
        for entry in drafts:
            places = [title(entry.org), title(entry.role), " ".join(entry.dates.split())]
            bullets = [bullet for bullet in map(sentence, entry.bullets) if bullet]
            if not (places[0] or places[1] or bullets):
                continue
            number += 1
            kept = places if prefix == "cv.work" else filter(None, places)
            found[f"{prefix}{number}"] = " | ".join(place.replace("|", "/") for place in kept)
            found |= {f"{prefix}{number}.{place}": bullet for place, bullet in enumerate(bullets, 1)}
        return found

    years = resume.years if resume.years is not None else stated_years(" ".join(resume.summary))
    if years is None:
        years = years_worked(entry.dates for entry in resume.work)
    fields = {
        "cv.position": title(resume.position) or next(filter(None, (title(job.role) for job in resume.work)), ""),
        "cv.years": "" if years is None else str(years),
        "cv.education": _listed(map(title, resume.education)),
        "cv.skills": _listed(map(title, resume.skills)),
        "cv.summary": join_wrapped(dict.fromkeys(filter(None, map(sentence, resume.summary)))),
        "cv.certificates": _listed(map(title, resume.certificates)),
        **entries("cv.work", resume.work + resume.volunteering),
        **entries("cv.project", resume.projects),
    }
    return _checked(fields, digests)


def job_document(job: Job) -> Document:
    needs = (" ".join(scrub(without_discrimination(need)).split()) for need in job.needs)
    fields = {"job.title": without_placeholders(scrub(without_discrimination(job.title)))}
    fields |= {f"job.{number}": need for number, need in enumerate(dict.fromkeys(filter(has_words, needs)), 1)}
    return _checked(fields, ())


def _listed(items: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, (item.rstrip("。;；") for item in items))))


def _checked(fields: dict[str, str], digests: tuple[str, ...]) -> Document:
    fields = {key: value for key, value in fields.items() if value}
    if len(fields) > MAX_FIELDS:
        raise DocumentError("too_many_fields", count=len(fields), limit=MAX_FIELDS)
    longest = max(map(len, fields.values()), default=0)
    if longest > MAX_FIELD_CHARS:
        raise DocumentError("field_too_long", count=longest, limit=MAX_FIELD_CHARS)
    return Document(_language(" ".join(fields.values())), fields, digests)


def _language(text: str) -> str:
    # Chinese resumes are full of English tool names; English ones seldom hold more Chinese than an employer's name.
    return "zh" if 2 * len(re.findall(f"[{HAN}]", text)) > len(re.findall("[A-Za-z]+", text)) else "en"
