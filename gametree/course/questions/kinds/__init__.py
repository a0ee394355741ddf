"""A module, a script and messages for each kind of question. See question.py."""
