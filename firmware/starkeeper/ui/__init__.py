"""Drawing, and the screens that all games share."""
