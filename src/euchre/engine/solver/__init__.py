"""Perfect play with every hand open."""
