"""Each player's stored grades, and the games that are still to be graded."""
