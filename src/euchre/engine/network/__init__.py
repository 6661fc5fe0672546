"""The networks: what they are told about a position, and one pass through them."""
