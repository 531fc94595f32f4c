"""Tables that are painted from cells, typed into like a spreadsheet, and keep still while they are edited."""
