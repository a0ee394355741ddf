"""Making a notebook into a web page. What runs inside the page is in course/page."""
