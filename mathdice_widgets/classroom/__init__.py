"""Games in play and the children who play them: tables, rooms, class lists and homework."""
