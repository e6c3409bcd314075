"""The screens of a fumen's pages and of a watched bot."""
