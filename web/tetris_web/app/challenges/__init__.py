"""A game to beat, which travels in a link: its opening card, the race, and sending one."""
