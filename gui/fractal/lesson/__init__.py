"""What explains the fractal: the answers, the Inspector, the Growth tab and Watch a step."""
