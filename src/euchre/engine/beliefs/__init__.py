"""Where the unseen cards are likely to be, given what the other seats have done."""
