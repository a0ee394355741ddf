"""Thin anywidget classes. Python decides layout and sentences; the scripts replay them."""
