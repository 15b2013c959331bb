"""A Google Maps search for a skin doctor. It never names a condition."""

from urllib.parse import urlencode

MAX_PLACE = 120  # At 12 characters each when encoded, the address stays under Google's 2,048.
_SEARCHES = {
    "government": "government hospital dermatology",
    "private": "private skin clinic dermatologist",
    "multi_specialty": "multi-specialty hospital dermatology",
}


def search_url(hospital_type: str, place: str) -> str:
    """`place` is a city, a PIN code or "latitude,longitude". Without one, Maps looks nearby."""
    place = " ".join(place.split())[:MAX_PLACE]
    digits = place.replace(" ", "")
    if len(digits) == 6 and digits.isdecimal():
        place = f"{int(digits):06d}, India"
    query = f"{_SEARCHES[hospital_type]} near {place or 'me'}"
    return "https://www.google.com/maps/search/?" + urlencode({"api": 1, "query": query})
