"""What a child keeps for their maths: a picture that grows, and badges."""
