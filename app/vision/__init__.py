"""Photo intake, quality, the model and its heat map. No Flask and no database."""
