"""What the teacher's desk works with: classes, the gradebook, and files."""
