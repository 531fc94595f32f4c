"""Design mode: the panel with its figures and tabs, and the dialog that deals and generates."""
