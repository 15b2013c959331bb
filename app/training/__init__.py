"""Everything that makes and measures a model. Serving never imports it."""
