"""Set-ups that a teacher has saved, and their way to a colleague."""
