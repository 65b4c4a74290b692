"""EZInterviewer (Li et al., WSDM 2023, figure 2): generator, selector and manager joined."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from interviewer_model import vocabulary
from interviewer_model.decoding_manager import Copyable, DecodingManager
from interviewer_model.dialog_generator import DIM, Context, DialogGenerator
from interviewer_model.knowledge_selector import KnowledgeSelector, Slots


class Selection(NamedTuple):
    h_c: Tensor  # [batch, utterances, DIM]
    h_v: Tensor  # [batch, slots, DIM]
    memory: Tensor  # [batch, utterances, DIM] the knowledge memory M
    by_context: Tensor  # [batch, slots] log β of the latest utterance
    by_job: Tensor  # [batch, slots] log β of the job description, over the resume


class EZInterviewer(nn.Module):
    # Inverse document frequency of each token among questions, scaled to 0..1: weighted decoding's specificity.
    rarity: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.generator = DialogGenerator()
        self.selector = KnowledgeSelector()
        self.manager = DecodingManager()
        self.register_buffer("rarity", torch.zeros(vocabulary.SIZE))

    def select(self, context: Context, slots: Slots) -> Selection:
        h_c = self.generator.context_encoder(context)
        h_k, h_v = self.selector.resume_encoder(slots)
        h_jd, by_job = self.selector.read_by_job(slots, h_k)
        move = self.generator.control(context.control[:, 1:2]) * DIM**0.5
        log_beta = self.selector.key_matching(h_c + h_jd + move, context.utterances, h_k, slots, slots.parts > 0)
        return Selection(h_c, h_v, log_beta.exp() @ h_v, log_beta[:, 0], by_job[:, 0])  # (10)

    def decode(
        self, tokens: Tensor, copies: Tensor, context: Context, selection: Selection, focus: Tensor, copyable: Copyable
    ) -> tuple[Tensor, Tensor]:
        """d^o [batch, length, DIM] and the pointer's log-probabilities [batch, length, phrases].

        `copies` [batch, length] holds the row of `copyable` that each token stands for; `focus` [batch] is the slot
        that was chosen, which joins the memory.
        """
        phrases = self.manager.encode_phrases(copyable)
        d = self.generator.decode(tokens, context, phrases.take_along_dim(copies[..., None], 1))
        d_wo = self.generator.respond(d, selection.h_c, context.real)
        memory = torch.cat([selection.h_v.take_along_dim(focus[:, None, None], 1), selection.memory], 1)
        d_o = self.manager.fuse(d, d_wo, memory, torch.cat([context.real[:, :1], context.real], 1))
        return d_o, self.manager.point(d_o, phrases, copyable.tokens)

    def log_probabilities(self, d_o: Tensor) -> Tensor:
        return (self.generator.logits(d_o) + self.manager.b_v).log_softmax(-1)  # (15)
