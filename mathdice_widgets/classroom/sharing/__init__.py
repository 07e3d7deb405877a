"""Keep one class in step between two colleagues' desks, by letters through a relay."""
