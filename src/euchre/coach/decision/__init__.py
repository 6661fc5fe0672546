"""One decision: its analysis, the advice, the grade and the reasons."""
