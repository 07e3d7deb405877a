"""Pages to print, as HTML that needs no other file."""

PRINTABLES = ("scorecards", "worksheet", "cards", "rules")
