"""Space Probes with the printed set."""
