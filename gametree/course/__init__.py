"""What runs on a student's device: lessons, exercises and their work. The library imports none."""

from pathlib import Path

from gametree.language.catalogue import add_messages

add_messages(Path(__file__).parent / "messages")
