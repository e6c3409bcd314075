"""The lab: edit a bot or rules beside a live board. Only lab.html downloads this."""
