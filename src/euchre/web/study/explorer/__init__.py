"""The pages of the bidding explorer."""
