"""Other people's bots, each in a process of its own."""
