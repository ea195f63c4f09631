"""Working with a real board over its serial port."""
