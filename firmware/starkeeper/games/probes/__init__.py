"""Space Probes."""
