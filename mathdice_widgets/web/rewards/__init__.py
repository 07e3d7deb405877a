"""What children keep: their albums, and the class's goal."""
