"""The bidding explorer: charts of the weakest calls, a grid of donations, and the printed card."""
