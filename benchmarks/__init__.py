"""Measurements of the whole product. docs/measurements.md holds their commands and results."""
