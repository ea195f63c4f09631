"""Black Holes: Fight for Vacation, played on the device."""
