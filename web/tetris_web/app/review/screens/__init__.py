"""The review's card and its graph."""
