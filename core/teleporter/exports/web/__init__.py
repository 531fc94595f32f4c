"""A puzzle as one web page that plays offline."""
