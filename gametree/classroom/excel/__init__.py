"""Spreadsheets. A file that a teacher has saved is only ever read, and ours are made afresh."""
