"""The title: the modes and their options, the Custom form, and the list of saved games."""
