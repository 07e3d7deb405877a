"""The server's side of pupils' devices. A device can reach its room, but no kernel or file."""
