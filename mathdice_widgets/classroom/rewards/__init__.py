"""What children and classes keep from one game to the next: their animals and their goals."""
