"""A live trial's stages, and the conclusion that is drawn from them."""
