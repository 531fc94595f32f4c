"""Shows the values of `core` and turns gestures into its calls. Decides no rule."""
