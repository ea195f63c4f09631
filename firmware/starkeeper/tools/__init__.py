"""What the box offers besides the games."""
