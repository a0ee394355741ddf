"""The marks workbook, which is a form.

What the teacher types in it is read into the record. The file then moves, whole, to `earlier`,
and a new one is written: openpyxl drops what it does not know, so no saved file is ever edited.
"""
