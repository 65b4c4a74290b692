"""The knowledge selector (paper, 3.4): which field of the resume, or line of the job, matters now.

Departures: the job's lines are further slots, so that gaps get asked about. All bullets share one key name, so a key
also carries its value, its place and whether it has been discussed. Equation 8 has a residual connection. Equation 9
adds the frozen encoder's own similarity, and equation 12 the product of its two vectors; neither is learned from
concatenation alone on this little data.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from interviewer_model.dialog_generator import DIM, embedding, projection, self_attention
from interviewer_model.encoder import WIDTH

KEY_NAMES = (
    *("other", "cv.position", "cv.years", "cv.education", "cv.skills", "cv.summary", "cv.certificates"),
    *("cv.workN", "cv.workN.N", "cv.projectN", "cv.projectN.N", "job.title", "job.N"),
)
PLACES = 4
# Queries and keys have unit length. Unbounded, their product grows until each field sees only itself.
ATTENTION_SCALE = 3.0
_NUMBER = re.compile(r"\d+")


class Slots(NamedTuple):
    """One interview's fields; stacked and padded, each tensor gains a batch dimension in front."""

    values: Tensor  # [slots, WIDTH]
    keys: Tensor  # [slots, 4] name, first number, second number, and 0 new / 1 discussed / 2 discussed last
    parts: Tensor  # [slots] equal within one job, one project, the basics or the job description; 0 is padding
    is_job: Tensor  # [slots]

    @classmethod
    def of(cls, fields: Mapping[str, Tensor], focuses: Sequence[str | None] = ()) -> "Slots":
        """Slot 0 is empty: it is what a question about no field attends to."""
        keys, parts, numbered = [[0, 0, 0, 0]], [1], {"": 1}
        for key in fields:
            name = _NUMBER.sub("N", key)
            first, second, *_ = [min(int(number), PLACES - 1) for number in _NUMBER.findall(key)] + [0, 0]
            discussed = 2 if key in focuses[-1:] else int(key in focuses)
            keys.append([KEY_NAMES.index(name) if name in KEY_NAMES else 0, first, second, discussed])
            part = "job" if key.startswith("job.") else key.split(".")[1] if "N" in name else "basics"
            parts.append(numbered.setdefault(part, len(numbered) + 1))
        is_job = [False, *(key.startswith("job.") for key in fields)]
        values = torch.stack([torch.zeros(WIDTH), *fields.values()])
        return cls(values, torch.tensor(keys), torch.tensor(parts), torch.tensor(is_job))


class ResumeEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.value = projection()
        self.key_parts = nn.ModuleList(embedding(rows) for rows in (len(KEY_NAMES), PLACES, PLACES, 3))
        self.key_from_value = nn.Linear(DIM, DIM)
        self.w_q = nn.Linear(DIM, DIM, bias=False)
        self.w_k = nn.Linear(DIM, DIM, bias=False)
        self.norm = nn.LayerNorm(DIM)

    def forward(self, slots: Slots) -> tuple[Tensor, Tensor]:
        """h^k and ĥ^v, both [batch, slots, DIM]."""
        h_v = self.value(slots.values)  # (6)
        named = torch.stack([table(slots.keys[..., i]) for i, table in enumerate(self.key_parts)]).sum(0)
        h_k = named * DIM**0.5 / 2 + self.key_from_value(h_v)
        visible = slots.parts[:, :, None] == slots.parts[:, None, :]
        c = slots.values @ slots.values.transpose(1, 2)  # cosines, as the values have unit length
        scores = (
            ATTENTION_SCALE * normalize(self.w_q(h_k), dim=-1) @ normalize(self.w_k(h_k), dim=-1).transpose(1, 2) * c
        )
        alpha = scores.masked_fill(~visible, -torch.inf).softmax(-1)  # (7)
        return h_k, self.norm(h_v + alpha @ h_v)  # (8)


class KnowledgeSelector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.resume_encoder = ResumeEncoder()
        self.job_projection = projection()
        self.job_attention = self_attention(1)
        self.w_a = nn.Linear(DIM, DIM, bias=False)
        self.similarity = nn.Parameter(torch.tensor(5.0))
        self.f_s = nn.Sequential(nn.Linear(3 * DIM, DIM), nn.GELU(), nn.Dropout(0.1), nn.Linear(DIM, 1))

    def key_matching(self, h: Tensor, raw: Tensor, h_k: Tensor, slots: Slots, allowed: Tensor) -> Tensor:
        """log β: [batch, queries, slots], for queries `h` whose vectors in the frozen encoder are `raw`."""
        scores = self.w_a(h) @ h_k.transpose(1, 2) / DIM + self.similarity * raw @ slots.values.transpose(1, 2)
        log_beta: Tensor = scores.masked_fill(~allowed[:, None], -1e4).log_softmax(-1)  # (9)
        return log_beta

    def read_by_job(self, slots: Slots, h_k: Tensor) -> tuple[Tensor, Tensor]:
        """h^jd [batch, 1, DIM], and its log β over the resume [batch, 1, slots]."""
        lines = slots.is_job | (slots.parts == 1)  # the empty slot stands in for a missing job
        states = self.job_attention(self.job_projection(slots.values), src_key_padding_mask=~lines)
        weights = normalize(lines.float(), p=1, dim=1)[:, None]
        h_jd = weights @ states  # (11)
        raw = normalize(weights @ slots.values, dim=-1)
        return h_jd, self.key_matching(h_jd, raw, h_k, slots, (slots.parts > 0) & ~slots.is_job)

    def match(self, slots: Slots) -> Tensor:
        """Logit of the job-resume matching score s_jr: [batch]."""
        h_k, h_v = self.resume_encoder(slots)
        h_jd, log_beta = self.read_by_job(slots, h_k)
        m_jd = log_beta.exp() @ h_v  # (10)
        score: Tensor = self.f_s(torch.cat([h_jd, m_jd, h_jd * m_jd], -1))  # (12)
        return score.flatten()
