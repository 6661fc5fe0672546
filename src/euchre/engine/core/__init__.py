"""The rules once more, in compiled form, and the numbers and tools that all compiled code uses."""
