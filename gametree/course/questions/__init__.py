"""Questions: their kinds, their marking schemes, and the mistakes that they recognise."""

import importlib
from pathlib import Path

# A kind registers itself as it is imported, so a new one needs no line here.
for _module in sorted(Path(__file__).with_name("kinds").glob("[a-z]*.py")):
    importlib.import_module(f"{__name__}.kinds.{_module.stem}")
