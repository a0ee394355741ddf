"""Lessons on how computers play games. `import gametree as gt`; see docs/reference.md.

__init__.pyi lists the public names, for editors and for this file. Each loads on first use,
so a program that only searches does not wait for the libraries that draw and print.
"""

import importlib
import sys

import lazy_loader

__version__ = "0.2.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

if "IPython" in sys.modules:
    importlib.import_module("gametree.notebook").show_as_pictures()
