"""Each draws a scene of `learn`, and reports clicks to it."""
