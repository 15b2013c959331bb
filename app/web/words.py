"""The wording of choices and codes that several pages show."""

from app.messages import translatable

SITES = {
    "head_neck": translatable("Head or neck"),
    "trunk": translatable("Chest, belly or back"),
    "arm": translatable("Arm or back of the hand"),
    "leg": translatable("Leg or top of the foot"),
    "palm": translatable("Palm"),
    "sole": translatable("Sole"),
    "nail": translatable("Nail"),
    "mouth_genital": translatable("Mouth or genitals"),
}
SIGNS = {
    "grown": translatable("It has changed in size"),
    "shape": translatable("Its shape or edge is irregular"),
    "colour": translatable("Its colour is uneven"),
    "wide": translatable("It is 7 mm or wider (a pencil's width)"),
    "inflamed": translatable("It is inflamed"),
    "oozing": translatable("It oozes"),
    "itch": translatable("It itches or feels different"),
    "not_healing": translatable("It bleeds or does not heal"),
    "changed": translatable("It is changing in another way"),
}
CONCERNS = {
    "checklist": translatable("Your answers score 3 or more on the 7-point checklist."),
    "not_healing": translatable("You said that it bleeds or does not heal."),
    "acral_change": translatable("You said that it is changing, and is on a palm, sole or nail."),
    "changing": translatable("You said that it is changing."),
    "unseen_site": translatable(
        "You said that it is on a palm, sole, nail, the mouth or the genitals. "
        "Tvacha cannot rule anything out there."
    ),
}
URGENCIES = {
    "routine": translatable("Watch it"),
    "soon": translatable("Within a few weeks"),
    "urgent": translatable("Within two weeks"),
    None: translatable("Not judged"),
}
HOSPITALS = {
    "government": translatable("Government"),
    "private": translatable("Private"),
    "multi_specialty": translatable("Multi-specialty"),
}
MEASUREMENTS = {
    "asymmetry": translatable("Asymmetry"),
    "border_irregularity": translatable("Border irregularity"),
    "colour_variation": translatable("Colour variation"),
    "relative_diameter": translatable("Relative diameter"),
}
KINDS = {"dermoscopic": translatable("Dermoscopic"), "camera": translatable("Camera")}
FIGURES = {
    "accuracy": translatable("Accuracy"),
    "balanced_accuracy": translatable("Balanced accuracy"),
    "cancer_auc": translatable("Cancer AUC"),
    "cancer_sensitivity": translatable("Cancers flagged"),
    "melanoma_sensitivity": translatable("Melanomas flagged"),
    "specificity": translatable("Harmless spots not flagged"),
    "calibration_error": translatable("Calibration error"),
    "refused": translatable("Refused"),
}
ALTERATIONS = {
    "unaltered": translatable("Unaltered"),
    "darkened": translatable("Darkened"),
    "darker_skin": translatable("Skin made darker"),
    "colour_shifted": translatable("Colour shifted"),
    "blurred": translatable("Blurred"),
    "recompressed": translatable("Recompressed"),
    "rotated": translatable("Rotated"),
    "zoomed_in": translatable("Zoomed in"),
    "zoomed_out": translatable("Zoomed out"),
    "pen_marks": translatable("With pen marks"),
}
