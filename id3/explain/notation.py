"""How figures are written: each book's symbols, and the number of decimals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from id3.engine.algorithms import TIE
from id3.explain.blocks import words
from id3.locales import Message

MAX_DECIMALS = 9
MAX_TERMS = 12  # of one sum or list


@dataclass(frozen=True)
class Notation:
    """LaTeX for each quantity. <A> is the attribute, <S> the set of rows, <n> its class counts."""

    title: Message
    rows: str
    entropy: str
    remainder: str
    gain: str
    split_info: str
    gain_ratio: str


NOTATIONS = {
    "mitchell": Notation(
        Message("Mitchell: Entropy, Gain"),
        "S",
        r"\mathrm{Entropy}(<S>)",
        r"\mathrm{Remainder}(<A>)",
        r"\mathrm{Gain}(S, <A>)",
        r"\mathrm{SplitInformation}(S, <A>)",
        r"\mathrm{GainRatio}(S, <A>)",
    ),
    "han": Notation(
        Message("Han: Info, Gain"),
        "D",
        r"\mathrm{Info}(<S>)",
        r"\mathrm{Info}_{<A>}(D)",
        r"\mathrm{Gain}(<A>)",
        r"\mathrm{SplitInfo}_{<A>}(D)",
        r"\mathrm{GainRatio}(<A>)",
    ),
    "paper": Notation(
        Message("The paper: I, E, Gain"),
        "D",
        "I(<n>)",
        "E(<A>)",
        r"\mathrm{Gain}(<A>)",
        r"\mathrm{SplitInfo}(<A>)",
        r"\mathrm{GainRatio}(<A>)",
    ),
    "zhou": Notation(
        Message("Zhou: Ent, Gain"),
        "D",
        r"\mathrm{Ent}(<S>)",
        r"\mathrm{Ent}(D \mid <A>)",
        r"\mathrm{Gain}(D, <A>)",
        r"\mathrm{IV}(<A>)",
        rf"{words('Gain_ratio')}(D, <A>)",
    ),
    "li": Notation(
        Message("Li: H, g"),
        "D",
        "H(<S>)",
        r"H(D \mid <A>)",
        "g(D, <A>)",
        "H_{<A>}(D)",
        "g_{R}(D, <A>)",
    ),
}


@dataclass(frozen=True)
class Style:
    notation: str = "mitchell"
    decimals: int = 3
    brief: bool = False  # for a card, which must be laid out within a frame whatever the table

    def figure(self, value: float, rounding: str = ROUND_HALF_UP) -> str:
        """Rounded as by hand: a half goes up, and there is no minus zero."""
        exact = Decimal(f"{value:.12f}")  # drops float noise, so 0.3814999999999 is a half
        rounded = exact.quantize(_last_place(self.decimals), rounding)
        return f"{rounded or abs(rounded):f}"

    def weight(self, value: float) -> str:
        """A count of rows: whole if it is whole, and never rounded down to no rows at all."""
        if abs(value - (whole := round(value))) < TIE:
            return str(whole)
        least = max(first_decimal(value), 1 if value < 10 else 0)  # 0.0004, or 1.3
        return (self if least <= self.decimals else Style(decimals=least)).figure(value)

    def share(self, part: float, whole: float) -> str:
        """`3/4 (75.0%)`."""
        return f"{self.weight(part)}/{self.weight(whole)} ({percent(part / whole)})"

    def entropy(self, counts: Sequence[float], subset: str | None = None) -> str:
        """The symbol for the entropy of a node, or of its rows that `subset` names."""
        book = NOTATIONS[self.notation]
        if "<n>" in book.entropy:
            if len(counts) > MAX_TERMS:
                counts = [count for count in counts if count]
            more = [words("…")] * (len(counts) > MAX_TERMS)
            listing = ", ".join([*map(self.weight, counts[: 3 if more else None]), *more])
            return book.entropy.replace("<n>", listing)
        rows = book.rows if subset is None else f"{book.rows}_{{{words(subset)}}}"
        return book.entropy.replace("<S>", rows)

    def symbol(self, quantity: str, attribute: str) -> str:
        """The symbol for an attribute's remainder, gain, split_info or gain_ratio."""
        template: str = getattr(NOTATIONS[self.notation], quantity)
        return template.replace("<A>", words(attribute))


@cache
def _last_place(decimals: int) -> Decimal:
    return Decimal(1).scaleb(-decimals)


def first_decimal(value: float) -> int:
    """The decimal place of a positive number's first digit: 4 for 0.0007."""
    return -math.floor(math.log10(value))


def percent(share: float) -> str:
    return Style(decimals=1).figure(100 * share) + "%"
