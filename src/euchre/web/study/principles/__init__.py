"""The pages of the principles, and Show me."""
