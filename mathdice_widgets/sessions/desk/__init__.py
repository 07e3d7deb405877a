"""The teacher's desk.

Children's data is sent only in replies to requests, which the PIN guards. It is never in the view,
which any page that shows the widget receives.
"""
