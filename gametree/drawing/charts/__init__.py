"""Charts for the lessons: `gt.charts.growth(position)` and the others in `__all__`."""

import importlib
import pkgutil
from typing import Any


def __getattr__(name: str) -> Any:
    for module in pkgutil.iter_modules(__path__):
        if module.name == name:
            break
        if found := getattr(importlib.import_module(f"{__name__}.{module.name}"), name, None):
            return found
    raise AttributeError(name)
