"""Launch, the window, its help and its table of pages."""
