"""Pictures, explanations and exports of the fractal."""
