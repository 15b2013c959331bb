# What patients are told about each class. Keys under `sources` are in sources.yaml.
# No clinician has reviewed this text. The Hindi is model-translated.
conditions:
  mel:
    name: {en: Melanoma, hi: मेलानोमा}
    advice_covers: urgent
    summary:
      en: A skin cancer that can spread, so it needs to be seen quickly.
      hi: त्वचा का एक कैंसर जो फैल सकता है, इसलिए इसे जल्दी दिखाना ज़रूरी है।
      sources: [NCI-mel, NG12]
    symptoms:
      - en: A mole that is new, or an old one that is changing.
        hi: कोई नया तिल, या पुराना तिल जो बदल रहा हो।
        sources: [NCI-mel]
      - en: Its two halves differ, its edge is ragged, or it has several colours.
        hi: उसके दोनों आधे हिस्से अलग दिखें, किनारा कटा-फटा हो, या उसमें कई रंग हों।
        sources: [MP-mel]
      - en: It is often wider than 6 mm, though an early one can be smaller.
        hi: यह अक्सर 6 मिमी से चौड़ा होता है, पर शुरुआत में छोटा भी हो सकता है।
        sources: [CRUK]
    advice:
      - en: Ask for a skin specialist (dermatologist). A biopsy, which tests a piece of the spot, gives the answer.
        hi: त्वचा विशेषज्ञ को दिखाएँ। बायोप्सी, यानी दाग के एक टुकड़े की जाँच, से पक्का पता चलता है।
        sources: [NG12, NCI-mel]
      - &no_cautery
        en: Do not let anyone shave or burn the spot off. If it is a cancer, that can leave some of it behind.
        hi: किसी को भी यह दाग छीलने या जलाने न दें। अगर यह कैंसर हुआ, तो उसका कुछ हिस्सा अंदर रह सकता है।
        sources: [NCI-mel]
      - en: If it is confirmed, a surgeon removes it with some skin around it, and may test nearby lymph nodes.
        hi: पुष्टि होने पर सर्जन इसे आसपास की थोड़ी त्वचा समेत निकालते हैं, और पास की लसीका गाँठों की जाँच कर सकते हैं।
        sources: [NCI-mel]
    warning_signs:
      - en: Itching, oozing, bleeding or an open sore on the spot.
        hi: दाग में खुजली, रिसाव, खून आना या खुला घाव।
        sources: [NCI-mel]
      - en: Small new moles appearing around it.
        hi: उसके आसपास छोटे नए तिल निकलना।
        sources: [NCI-mel]
    darker_skin:
      - en: It most often starts on a palm, a sole, a finger or a toe, as a flat patch that slowly widens.
        hi: यह ज़्यादातर हथेली, तलवे या हाथ-पैर की उँगली पर एक चपटे धब्बे से शुरू होता है, जो धीरे-धीरे फैलता है।
        sources: [APLM, DN-alm]
      - en: At first it can be mistaken for a bruise, or for a streak in a nail.
        hi: शुरू में यह चोट के नील या नाखून की धारी जैसा लग सकता है।
        sources: [SCN]

  bcc:
    name: {en: Basal cell carcinoma, hi: बेसल सेल कार्सिनोमा}
    advice_covers: urgent
    summary:
      en: A skin cancer that usually grows slowly, often on the head or neck.
      hi: त्वचा का एक कैंसर जो आम तौर पर धीरे बढ़ता है, अक्सर सिर या गर्दन पर।
      sources: [AAD-bcc]
    symptoms:
      - en: A shiny, round bump, sometimes sunken in the middle.
        hi: चमकदार, गोल उभार, जो कभी-कभी बीच में धँसा होता है।
        sources: [AAD-bcc]
      - en: A scaly patch, or a sore that scabs over and then comes back.
        hi: पपड़ीदार धब्बा, या ऐसा घाव जो खुरंड बनने के बाद फिर लौट आए।
        sources: [AAD-bcc]
    advice:
      - en: Have a skin specialist look at it. Its size or its place on the body can make waiting risky.
        hi: इसे त्वचा विशेषज्ञ को दिखाएँ। इसके आकार या जगह के कारण देर करना जोखिम भरा हो सकता है।
        sources: [NG12]
      - en: If it is confirmed, it is usually cut out. Some are treated by scraping, freezing, radiation or a prescribed cream.
        hi: पुष्टि होने पर इसे आम तौर पर काटकर निकाला जाता है। कुछ का इलाज खुरचकर, जमाकर, रेडिएशन से या डॉक्टर की लिखी क्रीम से होता है।
        sources: [NCI-skin]
    warning_signs:
      - en: It bleeds, crusts or keeps returning in the same place.
        hi: उससे खून आए, पपड़ी जमे या वह उसी जगह बार-बार लौटे।
        sources: [AAD-bcc]
    darker_skin:
      - en: About half are brown, black or blue, so they get mistaken for a harmless growth or for melanoma.
        hi: लगभग आधे भूरे, काले या नीले होते हैं, इसलिए इन्हें हानिरहित मस्सा या मेलानोमा समझ लिया जाता है।
        sources: [JDD-bcc]

  scc:
    name: {en: Squamous cell carcinoma, hi: स्क्वैमस सेल कार्सिनोमा}
    advice_covers: urgent
    summary:
      en: A skin cancer that can spread if it is left, so it needs to be seen quickly.
      hi: त्वचा का एक कैंसर जो छोड़ देने पर फैल सकता है, इसलिए इसे जल्दी दिखाना ज़रूरी है।
      sources: [NCI-skin, NG12]
    symptoms:
      - en: A rough patch, a firm dome, or a growth like a wart or a small horn.
        hi: खुरदुरा धब्बा, सख़्त गोल उभार, या मस्से या छोटे सींग जैसी गाँठ।
        sources: [AAD-scc]
      - en: A sore that stays open. It can be tender, itchy or numb.
        hi: ऐसा घाव जो भरता नहीं। उसमें दर्द, खुजली या सुन्नपन हो सकता है।
        sources: [AAD-scc]
    advice:
      - en: Ask for a skin specialist. Tell them if you have had a transplant or your immunity is weak.
        hi: त्वचा विशेषज्ञ को दिखाएँ। अगर आपका अंग प्रत्यारोपण हुआ है या रोग-प्रतिरोधक क्षमता कम है, तो उन्हें बताएँ।
        sources: [NG12, NHS-dg]
      - en: If it is confirmed, it is usually cut out. Radiation is used for some.
        hi: पुष्टि होने पर इसे आम तौर पर काटकर निकाला जाता है। कुछ में रेडिएशन दिया जाता है।
        sources: [NCI-skin]
    warning_signs:
      - en: Quick growth, or any change in an old scar.
        hi: तेज़ी से बढ़ना, या किसी पुराने घाव के निशान में कोई बदलाव।
        sources: [NHS-dg, AAD-scc]
    darker_skin:
      - en: It often begins in a scar.
        hi: यह अक्सर किसी पुराने घाव के निशान में शुरू होता है।
        sources: [IJD-nmsc]

  akiec:
    name: {en: Actinic keratosis or Bowen's disease, hi: एक्टिनिक केराटोसिस या बोवेन रोग}
    advice_covers: soon
    summary:
      en: A scaly patch in the top layer of the skin. A few turn into a deeper cancer if they are left.
      hi: त्वचा की ऊपरी परत में पपड़ीदार धब्बा। इलाज न होने पर इनमें से कुछ गहरे कैंसर में बदल जाते हैं।
      sources: [NHS-ak, NHS-bow]
    symptoms:
      - en: A dry patch that feels like sandpaper, 1 to 2 cm wide, where the sun reaches. It may itch.
        hi: धूप लगने वाली जगह पर 1 से 2 सेमी का सूखा धब्बा, जो रेगमाल जैसा लगे। उसमें खुजली हो सकती है।
        sources: [NHS-ak]
      - en: Or a scaly patch with a clear edge that does not heal, and widens over months or years.
        hi: या साफ़ किनारे वाला पपड़ीदार धब्बा, जो ठीक नहीं होता और महीनों या सालों में फैलता है।
        sources: [NHS-bow]
    advice:
      - en: Show a doctor any scaly patch that is new or lasts. It may be watched, frozen, treated with a prescribed cream or removed.
        hi: कोई भी नया या टिका हुआ पपड़ीदार धब्बा डॉक्टर को दिखाएँ। उस पर नज़र रखी जा सकती है, या उसे जमाकर, क्रीम से या निकालकर ठीक किया जा सकता है।
        sources: [NHS-ak, NHS-bow, NHS-newc]
      - en: Keep out of the midday sun. Wear a hat, cover up, and use a sunscreen of SPF 30 or more.
        hi: दोपहर की धूप से बचें। टोपी पहनें, शरीर ढकें और SPF 30 या उससे ज़्यादा का सनस्क्रीन लगाएँ।
        sources: [NHS-ak2]
    warning_signs:
      - en: It bleeds, grows, hurts, changes colour, or becomes a lump or a sore.
        hi: उससे खून आए, वह बढ़े, दुखे, रंग बदले, या गाँठ या घाव बन जाए।
        sources: [NHS-ak, NHS-bow]
      - en: The patch is on a lip.
        hi: धब्बा होंठ पर हो।
        sources: [NHS-ak]
    darker_skin:
      - en: The redness is less easy to see.
        hi: लालिमा आसानी से नहीं दिखती।
        sources: [NHS-bow2]

  nv:
    name: {en: Mole, hi: तिल}
    advice_covers: routine
    summary:
      en: A common spot of pigment. Most people have between 10 and 40.
      hi: त्वचा पर रंग का एक आम दाग। ज़्यादातर लोगों को 10 से 40 तिल होते हैं।
      sources: [MP-mole]
    symptoms:
      - en: A round or oval spot, pink to brown, either flat or raised.
        hi: गोल या अंडाकार दाग, गुलाबी से भूरा, चपटा या उभरा हुआ।
        sources: [MP-mole]
      - en: It is usually no wider than the eraser on a pencil.
        hi: यह आम तौर पर पेंसिल के पीछे लगे रबर से चौड़ा नहीं होता।
        sources: [MP-mole]
    advice:
      - en: Look at it once a month, and have it checked if it changes in any way.
        hi: इसे महीने में एक बार देखें, और कोई भी बदलाव हो तो जाँच कराएँ।
        sources: [MP-mole, SOC-list]
      - en: An ordinary mole needs no treatment. If you have one removed, ask for it to be sent to a laboratory.
        hi: साधारण तिल को इलाज की ज़रूरत नहीं होती। अगर निकलवाएँ, तो उसे लैब में जाँच के लिए भेजने को कहें।
        general: true
    warning_signs:
      - en: It grows, becomes lopsided, or gets a ragged edge or mixed colours.
        hi: वह बढ़े, बेडौल हो जाए, किनारा कटा-फटा हो जाए या उसमें कई रंग आ जाएँ।
        sources: [MP-mel]
      - en: It looks unlike your other moles.
        hi: वह आपके बाकी तिलों से अलग दिखे।
        sources: [CRUK]
    darker_skin:
      - &no_source
        en: Our sources do not describe how this looks on darker skin.
        hi: हमारे स्रोत यह नहीं बताते कि गहरे रंग की त्वचा पर यह कैसा दिखता है।
        general: true
      - &hidden_places
        en: Skin cancer on darker skin can start away from the sun, so check your palms, soles, nails and mouth too.
        hi: गहरे रंग की त्वचा पर कैंसर वहाँ भी शुरू हो सकता है जहाँ धूप नहीं लगती, इसलिए हथेलियाँ, तलवे, नाखून और मुँह भी देखें।
        sources: [AAD-soc]

  bkl:
    name: {en: Seborrhoeic keratosis or age spot, hi: सेबोरिक केराटोसिस या उम्र का धब्बा}
    advice_covers: routine
    summary:
      en: A growth or flat spot that comes with age. It is not a cancer, but a melanoma can look like it.
      hi: उम्र के साथ आने वाला उभार या चपटा धब्बा। यह कैंसर नहीं है, पर मेलानोमा इसके जैसा दिख सकता है।
      sources: [DN-sk, CS]
    symptoms:
      - en: A waxy or warty growth that seems stuck on, from skin-coloured to black. It grows slowly.
        hi: मोम या मस्से जैसा उभार जो ऊपर से चिपका लगे, त्वचा के रंग से लेकर काला तक। यह धीरे बढ़ता है।
        sources: [MSD-sk]
      - en: Or a flat, tan or dark brown spot where the sun reaches.
        hi: या धूप लगने वाली जगह पर चपटा, हल्का या गहरा भूरा धब्बा।
        sources: [Mayo]
    advice:
      - en: Do not try to remove it yourself.
        hi: इसे खुद हटाने की कोशिश न करें।
        sources: [AAD-sk]
      - en: Treatment is a matter of choice. A doctor can freeze it or scrape it off.
        hi: इलाज कराना आपकी इच्छा पर है। डॉक्टर इसे जमाकर या खुरचकर हटा सकते हैं।
        sources: [SFS, CS]
    warning_signs:
      - en: It grows quickly, turns black, itches or bleeds, or many come at once.
        hi: वह तेज़ी से बढ़े, काला पड़े, उसमें खुजली हो या खून आए, या एक साथ बहुत सारे निकल आएँ।
        sources: [AAD-sk]
      - en: A flat spot is irregular. That may need a biopsy.
        hi: चपटा धब्बा बेडौल हो। उसकी बायोप्सी करनी पड़ सकती है।
        sources: [ADAM-lent]
    darker_skin:
      - en: It can show as many bumps of 1 to 3 mm over the cheekbones.
        hi: यह गालों की हड्डी पर 1 से 3 मिमी के बहुत से दानों के रूप में दिख सकता है।
        sources: [MSD-sk]
      - en: A dark basal cell carcinoma is easily mistaken for it.
        hi: गहरे रंग के बेसल सेल कार्सिनोमा को आसानी से यही समझ लिया जाता है।
        sources: [JDD-bcc]

  df:
    name: {en: Dermatofibroma, hi: डर्मेटोफ़ाइब्रोमा}
    advice_covers: routine
    summary:
      en: A small, firm bump that is not a cancer. It is often on a leg.
      hi: छोटी, सख़्त गाँठ जो कैंसर नहीं है। यह अक्सर टाँग पर होती है।
      sources: [MSD-df]
    symptoms:
      - en: A hard, reddish-brown bump, usually less than 1 cm wide. It may itch.
        hi: सख़्त, लाल-भूरी गाँठ, आम तौर पर 1 सेमी से छोटी। उसमें खुजली हो सकती है।
        sources: [MSD-df]
      - en: It dips inward when you pinch the skin beside it.
        hi: आसपास की त्वचा को चुटकी में दबाने पर यह अंदर धँसती है।
        sources: [Euro]
    advice:
      - en: It is usually left alone. A doctor can remove one that troubles you.
        hi: इसे आम तौर पर ऐसे ही छोड़ दिया जाता है। परेशानी हो तो डॉक्टर इसे निकाल सकते हैं।
        sources: [MSD-df]
    warning_signs:
      - en: It gets bigger, bleeds or changes.
        hi: वह बड़ी हो, उससे खून आए या वह बदले।
        sources: [MSD-df, SOC-list]
    darker_skin:
      - en: The bump tends to be darker too.
        hi: गाँठ का रंग भी अक्सर ज़्यादा गहरा होता है।
        general: true
      - *hidden_places

  vasc:
    name: {en: Blood vessel spot (angioma), hi: रक्त-वाहिका का दाग (एंजियोमा)}
    advice_covers: routine
    summary:
      en: A red or purple spot of small blood vessels, such as a cherry angioma. It is not a cancer.
      hi: छोटी रक्त-वाहिकाओं से बना लाल या बैंगनी दाग, जैसे चेरी एंजियोमा। यह कैंसर नहीं है।
      sources: [ADAM-ang, Skinsight]
    symptoms:
      - en: A bright red dot, from a pinhead to about 6 mm, mostly on the chest, belly or back after the age of 30.
        hi: सुई की नोक से लगभग 6 मिमी तक का चटक लाल बिंदु, ज़्यादातर 30 की उम्र के बाद छाती, पेट या पीठ पर।
        sources: [ADAM-ang]
      - en: Another kind (pyogenic granuloma) is a red bump that grows fast, often after an injury or in pregnancy.
        hi: इसका एक और प्रकार (पायोजेनिक ग्रैनुलोमा) तेज़ी से बढ़ने वाला लाल उभार है, जो अक्सर चोट के बाद या गर्भावस्था में होता है।
        sources: [MSD-pg]
    advice:
      - en: A small spot that stays the same needs no treatment. A doctor can remove it if you wish.
        hi: छोटा दाग जो बदलता नहीं, उसे इलाज की ज़रूरत नहीं। आप चाहें तो डॉक्टर उसे हटा सकते हैं।
        sources: [ADAM-ang]
      - en: If it bleeds, press on it firmly for 5 to 15 minutes.
        hi: खून आए तो उसे 5 से 15 मिनट तक कसकर दबाएँ।
        sources: [CW]
    warning_signs:
      - en: It grows fast, changes or bleeds easily. Book a visit, because a melanoma without pigment can look the same.
        hi: वह तेज़ी से बढ़े, बदले या उससे आसानी से खून आए। डॉक्टर को दिखाएँ, क्योंकि बिना रंग वाला मेलानोमा भी ऐसा ही दिख सकता है।
        sources: [MP-pg, Manc]
    darker_skin: [*no_source, *hidden_places]

  other:
    name: {en: Another kind of spot, hi: किसी और तरह का दाग}
    advice_covers: routine
    summary:
      en: A mixed group, such as inflamed skin, an infection or a cyst. Tvacha has seen few of these and cannot tell them apart.
      hi: मिला-जुला समूह, जैसे सूजी हुई त्वचा, संक्रमण या सिस्ट। Tvacha ने ऐसे कम दाग देखे हैं और इनमें फ़र्क नहीं कर सकता।
      general: true
    symptoms:
      - en: These vary with the cause. Note when it began, and whether it itches, hurts or spreads, to tell the doctor.
        hi: लक्षण कारण के हिसाब से बदलते हैं। डॉक्टर को बताने के लिए लिख लें कि यह कब शुरू हुआ, और इसमें खुजली, दर्द या फैलाव है या नहीं।
        general: true
    advice:
      - en: Do not buy a mixed steroid cream for it. Those can make a fungal infection last longer and come back.
        hi: इसके लिए स्टेरॉयड मिली क्रीम न खरीदें। उनसे फंगल संक्रमण लंबा चल सकता है और लौट सकता है।
        sources: [IJP]
    warning_signs:
      - en: Pus, a golden crust, warmth, swelling or fever. These need a doctor promptly.
        hi: मवाद, सुनहरी पपड़ी, गरमाहट, सूजन या बुखार। इनमें तुरंत डॉक्टर को दिखाना चाहिए।
        sources: [AAD-rash]
      - en: A patch of another colour that has no feeling. Show it to a health worker soon.
        hi: अलग रंग का धब्बा जिसमें कुछ महसूस न हो। इसे जल्दी किसी स्वास्थ्यकर्मी को दिखाएँ।
        sources: [TLM]
    darker_skin:
      - en: Infected skin can look purple or brown instead of red.
        hi: संक्रमित त्वचा लाल के बजाय बैंगनी या भूरी दिख सकती है।
        sources: [AAD-rash]

suspicious:
  - en: Have a skin specialist (dermatologist) look at this spot, even if it seems harmless. Some cancers look like harmless spots.
    hi: यह दाग हानिरहित लगे, तब भी इसे त्वचा विशेषज्ञ को दिखाएँ। कुछ कैंसर हानिरहित दाग जैसे दिखते हैं।
    sources: [DN-sk, JDD-bcc, Manc]
  - en: The doctor may take a biopsy, which tests a piece of the spot.
    hi: डॉक्टर बायोप्सी, यानी दाग के एक टुकड़े की जाँच, कर सकते हैं।
    sources: [NCI-mel]
  - *no_cautery

always:
  - en: Whatever this page says, see a doctor about a spot that grows, changes or bleeds, a sore that does not heal, or a dark line in a nail.
    hi: यह पेज कुछ भी कहे, अगर दाग बढ़े, बदले या उससे खून आए, घाव न भरे, या नाखून में गहरी धारी हो, तो डॉक्टर को दिखाएँ।
    sources: [SOC-list, MP-mole]

timing:
  - en: Two weeks is the UK standard for a suspected skin cancer, or for a checklist score of 3 or more. A lower score does not clear a spot. The other waiting times are Tvacha's own.
    hi: त्वचा के कैंसर के शक में, या चेकलिस्ट में 3 या ज़्यादा अंक पर, दो हफ़्ते ब्रिटेन का मानक है। कम अंक का मतलब यह नहीं कि दाग ठीक है। बाकी समय-सीमाएँ Tvacha की अपनी हैं।
    sources: [NG12, CKS]

schemes:
  - en: PM-JAY (Ayushman Bharat) pays up to ₹5 lakh a year for an eligible family's hospital stays. Everyone aged 70 or more is eligible. It does not pay for outpatient visits alone. Its helpline is 14555.
    hi: PM-JAY (आयुष्मान भारत) पात्र परिवार के अस्पताल में भर्ती इलाज के लिए साल में ₹5 लाख तक देती है। 70 साल या उससे बड़े सभी लोग पात्र हैं। सिर्फ़ ओपीडी का खर्च इसमें नहीं मिलता। हेल्पलाइन 14555 है।
    sources: [JK, DT, MHIS, IE]
  - en: eSanjeevani is the government's free video consultation. You sign up with a mobile number.
    hi: ई-संजीवनी सरकार की मुफ़्त वीडियो परामर्श सेवा है। इसमें मोबाइल नंबर से पंजीकरण होता है।
    sources: [FPJ]
