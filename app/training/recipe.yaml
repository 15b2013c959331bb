# How the served model is made. `tvacha train --config FILE` takes a changed copy.
hybrid: {epochs: 14, rate: 0.0004, seed: 0}
# The hybrid is not fitted on these, so a head fitted without one of them has never met it.
hybrid_leaves_out: [acral-barcelona, acral-london, acral-others, fitzpatrick17k, nails]
# A further head is fitted without each of these, to measure the model on a clinic new to it.
left_out: [acral-london, fitzpatrick17k]

# The most `train` photos of one label, kind and source that the encoder reads.
most_alike: 1200
variations:
  plain_skin: 140
  drawn_skin: 30
  drawn_spot: 60
  graphic: 40
  farther: 350
  closer_rash: 300
  closer_spot: 200
  darker: 400
# Ridge penalties: of the probe on all photos, and of what each kind of photo adds to it.
penalty: 1000
penalty_by_kind: 600
# The part of the hybrid's opinion that comes from a second view, cut to the spot's outline.
tight_share: 0.7
# Each opinion's weight in log space, before a temperature is fitted on `val`.
blend:
  dermoscopic: {hybrid: 0.45, probe: 0.5, text: 0.15}
  camera: {hybrid: 0.55, probe: 0.45, text: 0.15}

# The photos that the confidence shown supposes, out of 100. These are assumptions, set between a
# biopsy clinic's mix and the public's.
mix:
  dermoscopic: {mel: 11, bcc: 10, scc: 3, akiec: 9, nv: 36, bkl: 16, df: 6, vasc: 6, other: 3}
  camera: {mel: 6, bcc: 9, scc: 5, akiec: 7, nv: 38, bkl: 22, df: 4, vasc: 4, other: 5}
# Basal cell carcinoma grows slowly. Every `urgent` cut lies above `slow_limit`, so alone it is `soon`.
risk:
  fast: {mel: 1, scc: 0.6}
  slow: {bcc: 0.35, akiec: 0.1, other: 0.03}
  slow_limit: 0.08
# The cut points reach these on `val`, with one standard error to spare.
aims: {cancers_flagged: 0.96, melanomas_flagged: 0.955, melanoma_and_scc_urgent: 0.75}
cancers_taken_for_a_rash: 0.025
