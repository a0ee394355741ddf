"""Choosing moves: exact solving, looking ahead, rule strategies and matches."""
