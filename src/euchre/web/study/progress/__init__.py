"""My progress: the page, naming one's seat in an upload, and grading in the background."""
