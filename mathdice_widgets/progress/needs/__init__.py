"""Work out from a child's tries what to teach them next. docs/needs.md explains the method."""
