"""Heavy work, queued for child processes."""
