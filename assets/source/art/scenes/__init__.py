"""One backdrop a file. Scenes keep to dark colours, so that the ball stands out."""
