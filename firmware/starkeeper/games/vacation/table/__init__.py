"""Black Holes: Fight for Vacation, played with the real cards."""
