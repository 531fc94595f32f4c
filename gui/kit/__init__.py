"""Theme, icons, widgets and dialogs. Nothing here knows a puzzle."""
