"""A quiz at the teacher's pace: the class has one question, and talks about its answers."""
