"""One module for each kind of question.

Each has `pose(question)`, which gives what the student sees, and `scheme(question)`.
"""
