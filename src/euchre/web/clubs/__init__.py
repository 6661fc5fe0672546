"""The pages of club nights, seasons and leagues."""
