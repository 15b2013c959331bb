# Which steps each condition may need. The prices are in prices.csv; docs/costs.md has the method.

# Used where prices.csv has no row for an item and a hospital type.
rules:
  government: {start: cghs_non_nabh, low: 0, high: 1}
  private: {start: cghs_nabh, low: 1, high: 3}
  multi_specialty: {start: private, low: 2, high: 1.5}

items:
  consultation: {en: Consultation, hi: परामर्श}
  biopsy: {en: Biopsy, hi: बायोप्सी}
  histopathology: {en: Lab report, hi: लैब रिपोर्ट}
  koh: {en: Skin scraping for fungus, hi: फंगस के लिए त्वचा की खुरचन की जाँच}
  oncologist: {en: Cancer specialist, hi: कैंसर विशेषज्ञ}
  cancer_surgery: {en: Surgery, hi: सर्जरी}
  lymph_node: {en: Removing a lymph node to test it, hi: जाँच के लिए लसीका गाँठ निकालना}
  pet_ct: {en: PET-CT scan, hi: PET-CT स्कैन}
  radiotherapy: {en: A course of radiation, hi: रेडिएशन का कोर्स}
  freezing: {en: Freezing or cautery, hi: जमाना या दागना}
  mole_removal: {en: Removing the mole, hi: तिल निकालना}
  wart_removal: {en: Removing the growth, hi: उभार निकालना}
  lump_removal: {en: Cutting out the lump or patch, hi: गाँठ या धब्बा काटकर निकालना}
  review: {en: Follow-up consultation, hi: दोबारा परामर्श}

plans:
  mel:
    first_visit: &with_biopsy {usual: [consultation, biopsy, histopathology]}
    if_confirmed: {usual: [oncologist, cancer_surgery], if_needed: [lymph_node, pet_ct]}
    notes:
      - en: Medicines for a melanoma that has spread are not included. One vial of immunotherapy has been priced from about ₹14,000 to about ₹1,78,000, and treatment takes many.
        hi: फैल चुके मेलानोमा की दवाएँ इसमें शामिल नहीं हैं। इम्यूनोथेरेपी की एक शीशी का दाम लगभग ₹14,000 से ₹1,78,000 तक बताया गया है, और इलाज में कई शीशियाँ लगती हैं।
        sources: [Mint-nivolumab, HBL-pembrolizumab]
  bcc:
    first_visit: *with_biopsy
    if_confirmed: {usual: [cancer_surgery]}
    notes:
      - &mohs
        en: Mohs surgery, which is advised for some, is listed privately at ₹60,000 to ₹2,00,000. That is an estimate from one price website.
        hi: कुछ मामलों में मोह्स सर्जरी की सलाह दी जाती है, जिसका निजी दाम ₹60,000 से ₹2,00,000 बताया गया है। यह एक वेबसाइट से लिया गया अनुमान है।
        sources: [NCI-skin, Medifee]
  scc:
    first_visit: *with_biopsy
    if_confirmed: {usual: [cancer_surgery], if_needed: [oncologist, radiotherapy]}
    notes: [*mohs]
  akiec:
    first_visit: &maybe_biopsy {usual: [consultation], if_needed: [biopsy, histopathology]}
    if_confirmed: {usual: [freezing], if_needed: [lump_removal]}
  nv:
    first_visit: &consultation {usual: [consultation]}
    if_confirmed: {if_needed: [mole_removal, histopathology]}
  bkl:
    first_visit: *consultation
    if_confirmed: {if_needed: [wart_removal]}
  df:
    first_visit: *consultation
    if_confirmed: {if_needed: [lump_removal, histopathology]}
  vasc:
    first_visit: *consultation
    if_confirmed: {if_needed: [freezing]}
  other:
    first_visit: *maybe_biopsy
    if_confirmed: {if_needed: [review]}
  suspicious:
    first_visit: *with_biopsy
    if_confirmed: {usual: [cancer_surgery], if_needed: [oncologist]}
  rash:
    first_visit: {usual: [consultation], if_needed: [koh]}
    if_confirmed: {if_needed: [review, biopsy, histopathology]}
    notes:
      - en: Medicines are extra. At Jan Aushadhi stores, a pack of a common skin cream or tablet costs about ₹14 to ₹235.
        hi: दवाओं का खर्च अलग है। जन औषधि केंद्रों पर त्वचा की आम क्रीम या गोलियों का एक पैक लगभग ₹14 से ₹235 का आता है।
        sources: [Jan-Aushadhi]
