"""Things to watch: a replay, a fumen's pages, or a bot at play."""
