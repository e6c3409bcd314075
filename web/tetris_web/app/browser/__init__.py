"""The small binding to the browser: elements, frames, input and sound."""
