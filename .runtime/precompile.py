"""Runs in Pyodide, as the package is built, and writes a standard library that starts sooner.

Pyodide's own holds only source, and most of its start goes on compiling that.
"""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER

ALSO_NEEDED = "dataclasses datetime difflib fractions gzip hashlib html pickle tempfile tomllib"
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc's flags, and the hash that it then skips

for name in ALSO_NEEDED.split():
    importlib.import_module(name)
library = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/build/python_stdlib.zip", "w") as new:
    for name in old.namelist():
        if f"{library}/{name}" in loaded:
            code = compile(old.read(name), f"{library}/{name}", "exec")
            new.writestr(
                zipfile.ZipInfo(f"{name}c"), MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            )
        else:
            new.writestr(zipfile.ZipInfo(name), old.read(name))
