"""Numbers in addresses."""

from flask import request

LARGEST = 2**31 - 1  # What PostgreSQL's integer holds.


def number_argument(name: str) -> int:
    """A query argument that any database can take; 0 if it is absent or senseless."""
    number = request.args.get(name, 0, int)
    return number if 0 <= number <= LARGEST else 0
