"""What the user asks of the learner."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import Any

from id3.locales import InputError

ALGORITHMS = ("id3", "c45", "j48")
PRUNINGS = ("none", "pre", "reduced-error", "error-based")
VALIDATED = ("pre", "reduced-error")  # the prunings that need validation rows
HOLDOUT_WAYS = ("last", "rows", "share")

# The way to a node: the number of the branch taken at each level, from 0. The root's is ().
Route = tuple[int, ...]


@dataclass(frozen=True)
class Choice:
    """The user overrules the algorithm at one node. Numbers, so that it holds in any language."""

    route: Route
    column: int  # position in Table.attributes
    threshold: float | None = None  # None on a numeric attribute: its best threshold

    def __post_init__(self) -> None:
        object.__setattr__(self, "route", tuple(self.route))
        for number in (*self.route, self.column):
            _check_whole("choice", number, least=0)
        if self.threshold is not None and not _is_number(self.threshold):
            raise InputError(
                "{option} must be a number, not {value}.", option="threshold", value=self.threshold
            )


@dataclass(frozen=True)
class Holdout:
    """Rows kept out of training: the last few, a list, or a seeded stratified share."""

    last: int | None = None
    rows: tuple[int, ...] | None = None  # counted from 1
    share: float | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        _check_holdout("", self.last, self.rows, self.share, self.seed)

    @property
    def kind(self) -> str:
        return "last" if self.last is not None else "rows" if self.rows is not None else "share"


@dataclass(frozen=True)
class Settings:
    algorithm: str = "id3"
    max_depth: int | None = None
    min_gain: float | None = None
    min_rows: float | None = None
    prune: str | None = None  # None: the algorithm's own way, which only j48 has
    confidence: float | None = None  # of error-based pruning; None: 0.25
    test: Holdout | None = None
    validation: Holdout | None = None
    choices: tuple[Choice, ...] = ()

    def __post_init__(self) -> None:
        _check_among("algorithm", self.algorithm, ALGORITHMS)
        if self.prune is not None:
            _check_among("prune", self.prune, PRUNINGS)
        if self.max_depth is not None:
            _check_whole("max-depth", self.max_depth, least=0)
        for option, value in (("min-gain", self.min_gain), ("min-rows", self.min_rows)):
            if value is not None and not (_is_number(value) and value >= 0):
                raise InputError(
                    "{option} must be a number, 0 or more, not {value}.", option=option, value=value
                )
        if self.algorithm == "j48" and self.validates:
            raise contradiction("algorithm = j48", f"prune = {self.prune}")
        if self.algorithm == "j48" and self.min_rows == 0:
            raise contradiction("algorithm = j48", "min-rows = 0")
        if self.confidence is not None:
            if not (_is_number(self.confidence) and 0 < self.confidence <= 0.5):
                raise InputError(
                    "confidence must be above 0 and at most 0.5, not {value}.",
                    value=self.confidence,
                )
            if self.prune != "error-based" and (self.algorithm, self.prune) != ("j48", None):
                raise InputError("confidence applies only with prune = error-based, or with j48.")

    @property
    def validates(self) -> bool:
        """Whether the pruning is decided on validation rows."""
        return self.prune in VALIDATED

    def undoing(self, route: Route) -> "Settings":
        """Without the choices at this node and below it."""
        kept = (each for each in self.choices if each.route[: len(route)] != route)
        return replace(self, choices=tuple(kept))

    def choosing(self, choice: Choice) -> "Settings":
        """With this choice, and without those about the subtree that it regrows."""
        return replace(self, choices=(*self.undoing(choice.route).choices, choice))


def settings_from(base: Settings, /, seed: int | None = None, **options: Any) -> Settings:
    """`base`, changed by options named as on the command line. None leaves an option as it is."""
    if not isinstance(options.get("validation"), Holdout | None):  # say, a second table
        raise InputError("There is no option called {option}.", option="validation")
    for role in ("test", "validation"):
        last, rows, share = (options.pop(f"{role}_{way}", None) for way in HOLDOUT_WAYS)
        if last is not None or rows is not None or share is not None:
            if rows is not None:
                rows = tuple(rows) if isinstance(rows, Iterable) else (rows,)
            _check_holdout(f"{role}-", last, rows, share, seed or 0)
            options[role] = Holdout(last, rows, share, seed or 0)
        elif seed is not None and (holdout := getattr(base, role)) is not None:
            options.setdefault(role, replace(holdout, seed=seed))
    if unknown := options.keys() - vars(base).keys():
        raise InputError("There is no option called {option}.", option=min(unknown))
    if options.get("choices") is not None:
        options["choices"] = tuple(options["choices"])
    return replace(base, **{name: value for name, value in options.items() if value is not None})


def _check_holdout(prefix: str, last: Any, rows: Any, share: Any, seed: Any) -> None:
    ways = zip(HOLDOUT_WAYS, (last, rows, share), strict=True)
    given = [prefix + way for way, value in ways if value is not None]
    if len(given) > 1:
        raise contradiction(*given[:2])
    if not given or (rows is not None and not len(rows)):
        raise InputError("{option} must name at least one row.", option=f"{prefix}rows")
    for number in rows or (() if last is None else (last,)):
        _check_whole(given[0], number, least=1)
    if share is not None and not (_is_number(share) and 0 < share < 1):
        raise InputError(
            "{option} must lie between 0 and 1, such as 0.3, not {value}.",
            option=given[0],
            value=share,
        )
    _check_whole("seed", seed, least=0)


def _is_number(value: Any) -> bool:
    real = isinstance(value, Real) and not isinstance(value, bool)
    return real and abs(value) <= sys.float_info.max  # NaN fails this too


def _check_whole(option: str, value: Any, least: int) -> None:
    if not isinstance(value, Integral) or isinstance(value, bool) or value < least:
        raise InputError(
            "{option} must be a whole number, {least} or more, not {value}.",
            option=option,
            least=least,
            value=value,
        )


def _check_among(option: str, value: Any, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise InputError(
            "{option} must be one of {allowed}, not {value}.",
            option=option,
            allowed=", ".join(allowed),
            value=value,
        )


def contradiction(first: str, second: str) -> InputError:
    return InputError(
        "{first} and {second} contradict each other. Give only one of them.",
        first=first,
        second=second,
    )
