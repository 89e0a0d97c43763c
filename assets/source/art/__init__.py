"""Draws the art and the font from the text files beside this package."""
