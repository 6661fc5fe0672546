"""The networks as a player, with the conventions that break their ties."""
