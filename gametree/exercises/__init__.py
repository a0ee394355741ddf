"""Questions, the mistakes that students make on them, marking, and saved answers."""
