"""The table that the design tabs share: how a cell looks, the view with its model, and the cell editor."""
