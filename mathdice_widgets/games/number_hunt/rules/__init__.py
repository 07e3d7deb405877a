"""The rules of Number Hunt."""
