"""The Records dialog and its charts."""
