"""A review as a web page that needs no server, and its graph."""
