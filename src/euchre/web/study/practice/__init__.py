"""The practice pages: drills, mistakes that return, and the daily duplicate."""
