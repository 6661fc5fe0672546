"""People who play together more than once: rooms, club nights, seasons and leagues."""
