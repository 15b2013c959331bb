"""What the labels mean. Their order in a model's output comes from its card."""

CONDITIONS = ("mel", "bcc", "scc", "akiec", "nv", "bkl", "df", "vasc", "other")
CANCERS = ("mel", "bcc", "scc")
BENIGN = ("nv", "bkl", "df", "vasc")
NOT_SKIN = "not_skin"
NO_SPOT = "no_spot"
KINDS = ("dermoscopic", "camera")
