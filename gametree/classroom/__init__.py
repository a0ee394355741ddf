"""For the teacher: opening lessons, printed sheets, marking, tournaments and offline pages."""
