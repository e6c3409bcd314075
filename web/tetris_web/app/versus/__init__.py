"""Two boards, each sending garbage to the other: against a bot, or a second person."""
