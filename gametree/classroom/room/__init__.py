"""One address for a class: the pages, a place for each student's work, and the teacher's view."""
