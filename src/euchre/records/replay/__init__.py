"""From a deal as it was written down to all that follows from it, whatever the format."""
