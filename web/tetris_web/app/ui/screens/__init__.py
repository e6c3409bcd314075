"""The parts of `ui` that touch the browser."""
