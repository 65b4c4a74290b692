"""What a strategy hands to the decoder."""

from dataclasses import dataclass

from interviewer_model.phrases import Phrase
from interviewer_model.wordings import Wording


@dataclass(frozen=True)
class DecodingWeights:
    """Weighted decoding (See et al., 2019): each is added to a token's log-probability, times that attribute."""

    specificity: float = 0.0  # the token is rare among questions
    relatedness: float = 0.0  # it is close in meaning to the last answer
    repetition: float = -1.0  # with the token before it, it has been used in an earlier question


@dataclass(frozen=True)
class Option:
    """One question that could be asked."""

    wording: Wording
    phrase: Phrase | None = None
    org: Phrase | None = None
    fit: float = 1.0  # probability that the phrase is whole, and of a kind that the wording takes

    @property
    def text(self) -> str:
        return self.wording.text.format(
            x=self.phrase.text if self.phrase else "", org=self.org.text if self.org else ""
        )


@dataclass(frozen=True)
class Plan:
    """The options share one style and one facet; the decoder chooses among them."""

    move: str
    focus: str | None
    options: tuple[Option, ...]
    weights: DecodingWeights = DecodingWeights()
