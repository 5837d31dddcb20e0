"""Where `app.py` and `datasets/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# In a checkout they stand beside the package; a wheel carries them inside it.
HOME = (
    _PACKAGE.parent if (_PACKAGE.parent / "datasets" / "paper.csv").exists() else _PACKAGE / "_app"
)
