"""What runs on the teacher's computer. None of it is sent to a page."""

from pathlib import Path

import gametree.course  # noqa: F401 (for its messages)
from gametree.language.catalogue import add_messages

add_messages(Path(__file__).parent / "messages")
