"""The tables, and the functions that read and change them."""
