"""What a result says in words, for the page, the API and the command line alike."""

from app.care.triage import Urgency


def translatable(message: str) -> str:
    """Marks a message for the catalogue. Pages translate it when they show it."""
    return message


HOW_SOON = {
    Urgency.ROUTINE: translatable("Watch this spot, and mention it at your next doctor's visit"),
    Urgency.SOON: translatable("See a doctor within a few weeks"),
    Urgency.URGENT: translatable("See a doctor within two weeks"),
    Urgency.TODAY: translatable("See a doctor today"),
    Urgency.EMERGENCY: translatable("Call 112 or go to an emergency department now"),
}
NOT_A_DIAGNOSIS = translatable("This is a screening, not a diagnosis. Only a doctor can diagnose.")
NOT_SURE = translatable("Tvacha is not sure what this is.")
NOT_JUDGED = translatable("Nothing was ruled out. If the spot worries you, see a doctor.")

PROBLEMS = {
    "not_skin": translatable(
        "This does not look like a photo of skin. Take a close photo of one spot."
    ),
    "no_spot": translatable("No spot found. Move closer, and put the spot in the middle."),
    "too_small": translatable(
        "This photo is too small or too narrow to judge. Use the original photo from the camera."
    ),
    "too_dark": translatable("This photo is too dark to judge. Take it again in daylight."),
    "too_bright": translatable(
        "This photo is too bright to judge. Take it again without flash or direct sun."
    ),
    "blurred": translatable(
        "This photo is too blurred to judge. Hold still, tap the spot to focus, and take it again."
    ),
    "empty": translatable("This file is empty. Choose the photo again, or take a new one."),
    "too_large": translatable(
        "This file is over 30 MB. Choose a smaller photo, or take a new one."
    ),
    "too_many_pixels": translatable(
        "This photo has over 110 megapixels. Take it again with the camera's normal setting."
    ),
    "not_a_photo": translatable(
        "This file is not a photo that Tvacha can read. "
        "Choose a JPEG, PNG, WebP, HEIC, AVIF, TIFF or BMP photo."
    ),
    "damaged": translatable(
        "This photo is damaged or was cut off. Send it again, or take a new one."
    ),
    "cannot_open": translatable("This file cannot be opened. Check its name and permissions."),
}
