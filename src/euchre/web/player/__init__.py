"""The pages about a player themselves: their games, name, link, devices and data."""
