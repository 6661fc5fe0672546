"""How people differ from the network, what is thought of each, and learning it from their deals."""
