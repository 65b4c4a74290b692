"""What the parsers fill in. A draft may still hold personal details; a `Document` does not."""

from dataclasses import dataclass, field


@dataclass
class Entry:
    """A job or a project. For a project, `org` is its name."""

    org: str = ""
    role: str = ""
    dates: str = ""
    bullets: list[str] = field(default_factory=list)


@dataclass
class Resume:
    name: str = ""
    position: str = ""
    years: int | None = None
    summary: list[str] = field(default_factory=list)
    education: list[str] = field(default_factory=list)
    skills: list[str] = field(default_factory=list)
    certificates: list[str] = field(default_factory=list)
    work: list[Entry] = field(default_factory=list)
    volunteering: list[Entry] = field(default_factory=list)
    projects: list[Entry] = field(default_factory=list)


@dataclass
class Job:
    title: str = ""
    needs: list[str] = field(default_factory=list)
