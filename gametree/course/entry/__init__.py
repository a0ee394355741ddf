"""A student's entry for the tournament."""
