"""Reading what a solver's program printed, and finding where it went wrong."""
