"""The pupils' page and websocket. They reach a room, and never a kernel or a file."""
