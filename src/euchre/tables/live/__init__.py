"""Tables while people are at them: in memory, with their bots and their clocks."""
