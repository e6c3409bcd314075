"""Measurements, each beside a baseline taken in the same run. See docs/performance.md."""
