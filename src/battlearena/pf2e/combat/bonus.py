"""One term of a modifier or a DC."""

from typing import NamedTuple


class Bonus(NamedTuple):
    """A bonus or a penalty."""

    source: str
    value: int
    type: str = "untyped"


NO_SHARED_LANGUAGE = Bonus("no shared language", -4, "circumstance")
"""To Demoralize."""
