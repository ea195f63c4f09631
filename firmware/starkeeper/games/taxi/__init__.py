"""StarTaxi."""
