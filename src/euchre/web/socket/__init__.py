"""A browser's socket to a table: what comes in, and what goes out."""
