"""The practice pages: puzzles and the daily duplicate."""
