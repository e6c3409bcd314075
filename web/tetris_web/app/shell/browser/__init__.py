"""Gives the app what the binding lacks of the browser: storage, links, files and workers."""
