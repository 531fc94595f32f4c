"""What is seen of the fractal: cameras, pictures, explanations and exports."""
