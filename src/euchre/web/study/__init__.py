"""The coach in the browser: advice, review and practice; see docs/players/practice.md."""
