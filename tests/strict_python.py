"""A Python in which any warning, and any file opened with no named encoding, is an error."""

import sys

STRICT_PYTHON = [sys.executable, "-X", "warn_default_encoding", "-W", "error"]
# These name none, for files in ASCII: our __init__.pyi, and Linux's limits on cores.
STRICT_PYTHON += ["-W", "ignore::EncodingWarning:lazy_loader"]
STRICT_PYTHON += ["-W", "ignore::EncodingWarning:loky.backend.context"]
