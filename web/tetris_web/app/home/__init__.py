"""Home: the modes' cards and sheets, the Custom form, and the list of saved games."""
