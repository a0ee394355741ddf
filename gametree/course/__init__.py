"""All that knows of lessons, students and marks. Nothing in the library imports it."""

from pathlib import Path

from gametree.language.catalogue import add_messages

add_messages(Path(__file__).parent / "messages")
