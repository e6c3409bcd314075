"""The screens, each binding its part of index.html."""
