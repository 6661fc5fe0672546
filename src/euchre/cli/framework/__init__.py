"""What every command stands on: options, help and errors."""
