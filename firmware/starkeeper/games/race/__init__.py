"""Rocket Race."""
