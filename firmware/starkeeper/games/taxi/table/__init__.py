"""StarTaxi with the real cards: the device is the die, the tanks and the score."""
