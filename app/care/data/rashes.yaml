# The rash path: its safety questions, warnings and descriptions. See conditions.yaml for the form.
questions:
  breathing:
    urgency: emergency
    en: It is hard to breathe or swallow, or the lips or eyes are swollen
    hi: साँस लेने या निगलने में दिक्कत है, या होंठ या आँखें सूजी हैं
    sources: [AAD-rash]
  hives:
    urgency: emergency
    en: Raised, itchy welts with a tight throat, wheezing or fainting
    hi: पित्ती के साथ गले में जकड़न, साँस में सीटी या बेहोशी
    sources: [MP-ana]
  glass:
    urgency: emergency
    en: Fever with spots that still show through a glass pressed on them. They are hard to see on dark skin, so tick this too if the person is very ill and getting worse
    hi: बुखार के साथ ऐसे दाने जो काँच का गिलास दबाने पर भी दिखें। गहरी त्वचा पर ये मुश्किल से दिखते हैं, इसलिए व्यक्ति बहुत बीमार हो और हालत बिगड़ रही हो, तब भी इसे चुनें
    sources: [MenNow]
  all_red:
    urgency: emergency
    en: Nearly all of the skin is red or inflamed
    hi: लगभग पूरी त्वचा लाल है या उसमें सूजन है
    sources: [Patient]
  skin_eyes_mouth:
    urgency: emergency
    en: The skin, the eyes and the inside of the mouth are all sore or blistered together
    hi: त्वचा, आँखों और मुँह के अंदर एक साथ घाव या छाले हैं
    sources: [GARD-sjs]
  spreading:
    urgency: today
    en: The rash covers most of the body, or is spreading fast
    hi: चकत्ते शरीर के ज़्यादातर हिस्से पर हैं, या तेज़ी से फैल रहे हैं
    sources: [AAD-rash]
  painful:
    urgency: today
    en: It hurts, blisters or has turned raw
    hi: दर्द है, छाले हैं या त्वचा छिल गई है
    sources: [AAD-rash]
  fever:
    urgency: today
    en: There is fever or shivering with it
    hi: साथ में बुखार या कँपकँपी है
    sources: [AAD-rash, MP-cell]
  delicate:
    urgency: today
    en: It is on the eyes, lips, mouth or genitals
    hi: यह आँखों, होंठों, मुँह या गुप्तांगों पर है
    sources: [AAD-rash]
  infected:
    urgency: today
    en: There is pus, a golden crust, warmth, swelling, a bad smell or swollen glands
    hi: मवाद, सुनहरी पपड़ी, गरमाहट, सूजन, बदबू या सूजी हुई गिल्टियाँ हैं
    sources: [AAD-rash]
  eczema_worse:
    urgency: today
    en: Eczema has started to weep, or is suddenly worse
    hi: एक्ज़िमा से पानी रिसने लगा है, या वह अचानक बिगड़ गया है
    sources: [NHS-ecz]
  pregnant:
    urgency: today
    en: The rash is new and the person is pregnant
    hi: चकत्ते नए हैं और महिला गर्भवती है
    sources: [NHS-pr]

warnings:
  - en: Do not use a cream that mixes a steroid, such as clobetasol, with antifungal or antibiotic medicine unless a skin doctor prescribes it. It eases the itch quickly, but is blamed for ringworm that keeps coming back and resists treatment.
    hi: जब तक त्वचा के डॉक्टर न लिखें, ऐसी क्रीम न लगाएँ जिसमें क्लोबेटासोल जैसा स्टेरॉयड, एंटीफंगल या एंटीबायोटिक दवा के साथ मिला हो। इससे खुजली जल्दी घटती है, पर इसे बार-बार लौटने वाले और दवा से ठीक न होने वाले दाद का कारण माना जाता है।
    sources: [IJP]
  - en: Show a health worker soon any patch that has a different colour and no feeling. It can be leprosy, which is treated with a course of medicines.
    hi: अलग रंग का कोई धब्बा सुन्न हो, तो उसे जल्दी किसी स्वास्थ्यकर्मी को दिखाएँ। यह कुष्ठ रोग हो सकता है, जिसका इलाज दवाओं के कोर्स से होता है।
    sources: [TLM]

phones:
  en: In an emergency, call 112, or 108 for an ambulance.
  hi: आपात स्थिति में 112 पर, या एम्बुलेंस के लिए 108 पर फ़ोन करें।
  sources: [NDTV-112, DNA]

rashes:
  tinea:
    name: {en: Ringworm (tinea), hi: दाद (टीनिया)}
    looks:
      - en: An itchy, scaly rash, usually in rings. On brown or black skin it can be faint, or darker than the skin around it.
        hi: खुजली वाले पपड़ीदार चकत्ते, आम तौर पर गोल छल्लों में। साँवली या काली त्वचा पर ये हल्के, या आसपास से गहरे दिख सकते हैं।
        sources: [NHS-ring]
    care:
      - en: It needs antifungal medicine every day, also after it fades. In India the usual course often fails, so see a doctor if it stays.
        hi: इसमें रोज़ एंटीफंगल दवा चाहिए, चकत्ते हल्के पड़ने के बाद भी। भारत में सामान्य कोर्स अक्सर काम नहीं करता, इसलिए ठीक न हो तो डॉक्टर को दिखाएँ।
        sources: [NHS-ring, IJD-tinea]
      - en: It passes by touch, so do not share towels, combs or bedding. See a doctor if it is on the scalp, or you have diabetes or weak immunity.
        hi: यह छूने से फैलता है, इसलिए तौलिया, कंघी या बिस्तर साझा न करें। सिर पर हो, या आपको डायबिटीज़ हो या प्रतिरोधक क्षमता कम हो, तो डॉक्टर को दिखाएँ।
        sources: [NHS-wales]
  eczema:
    name: {en: Eczema, hi: एक्ज़िमा}
    looks:
      - en: Dry, itchy, cracked skin that comes and goes, often at the elbows, knees and hands. On darker skin it may be purple or grey, not red. It is not catching.
        hi: सूखी, खुजली वाली, फटी त्वचा जो आती-जाती रहती है, अक्सर कोहनी, घुटनों और हाथों पर। गहरी त्वचा पर यह लाल के बजाय बैंगनी या सलेटी हो सकती है। यह छूने से नहीं फैलता।
        sources: [NHS-ecz, MP-ecz]
    care:
      - en: Moisturise, and avoid what sets it off. A doctor can confirm it and prescribe a steroid cream.
        hi: मॉइस्चराइज़र लगाएँ और जिन चीज़ों से यह भड़कता है उनसे बचें। डॉक्टर इसकी पुष्टि करके स्टेरॉयड क्रीम लिख सकते हैं।
        sources: [NHS-ecz, NHS-ecz2]
  acne:
    name: {en: Acne, hi: मुँहासे}
    looks:
      - en: Pimples on the face, neck, chest, shoulders or back. Dirt is not the cause. Darker skin is more often left with dark marks or raised scars.
        hi: चेहरे, गर्दन, छाती, कंधों या पीठ पर फुंसियाँ। ये गंदगी से नहीं होतीं। गहरी त्वचा पर काले दाग या उभरे निशान ज़्यादा रह जाते हैं।
        sources: [MP-acne, TF]
    care:
      - en: Benzoyl peroxide gel is the first step, and can take three months. Do not squeeze. See a doctor for deep lumps or scars, or if it lowers your mood.
        hi: पहला इलाज बेंज़ोइल पेरॉक्साइड जेल है, जिसमें तीन महीने लग सकते हैं। इन्हें दबाएँ नहीं। गहरी गाँठें या निशान हों, या मन उदास रहे, तो डॉक्टर को दिखाएँ।
        sources: [HSE]
  psoriasis:
    name: {en: Psoriasis, hi: सोरायसिस}
    looks:
      - en: Thick, scaly patches on the elbows, knees, scalp or back, which flare over years. On darker skin they are purple or dark brown with grey scale. Joints can be affected.
        hi: कोहनी, घुटनों, सिर या पीठ पर मोटे, पपड़ीदार धब्बे, जो सालों तक भड़कते रहते हैं। गहरी त्वचा पर ये सलेटी पपड़ी के साथ बैंगनी या गहरे भूरे होते हैं। जोड़ों पर भी असर हो सकता है।
        sources: [MP-pso, HP]
    care:
      - en: Doctors start with creams, then light treatment, then tablets or injections. Stopping steroids can turn nearly all the skin red, which is an emergency.
        hi: डॉक्टर पहले क्रीम, फिर रोशनी से इलाज, फिर गोलियाँ या इंजेक्शन देते हैं। स्टेरॉयड बंद करने से लगभग पूरी त्वचा लाल हो सकती है, जो आपात स्थिति है।
        sources: [HP, Patient]
  seborrhoeic_dermatitis:
    name: {en: Seborrhoeic dermatitis, hi: सेबोरिक डर्मेटाइटिस}
    looks:
      - en: Greasy flakes on the scalp, eyebrows, ears, beside the nose or in skin folds. On darker skin the patches can be lighter or darker than usual.
        hi: सिर, भौंहों, कानों, नाक के पास या त्वचा की सिलवटों में चिकनी पपड़ी। गहरी त्वचा पर धब्बे सामान्य से हल्के या गहरे हो सकते हैं।
        sources: [HW]
    care:
      - en: It is treated with antifungal shampoo and creams.
        hi: इसका इलाज एंटीफंगल शैम्पू और क्रीम से होता है।
        sources: [HW]
  lichen_planus:
    name: {en: Lichen planus, hi: लाइकेन प्लेनस}
    looks:
      - en: Very itchy, shiny, purplish bumps crossed by thin white lines, sometimes with white patches in the mouth. It is not catching.
        hi: तेज़ खुजली वाले चमकदार, बैंगनी दाने जिन पर पतली सफ़ेद रेखाएँ हों, कभी-कभी मुँह में सफ़ेद धब्बों के साथ। यह छूने से नहीं फैलता।
        sources: [NHS-lp]
    care:
      - en: See a doctor. Creams come first, then tablets or light treatment. The skin usually clears in 6 to 9 months; the mouth can take years.
        hi: डॉक्टर को दिखाएँ। पहले क्रीम, फिर गोलियाँ या रोशनी से इलाज होता है। त्वचा आम तौर पर 6 से 9 महीने में साफ़ हो जाती है; मुँह में सालों लग सकते हैं।
        sources: [NHS-lp]
  pityriasis_rosea:
    name: {en: Pityriasis rosea, hi: पिटिरियासिस रोज़िया}
    looks:
      - en: One oval, scaly patch of 2 to 5 cm, followed 5 to 15 days later by many small ones on the chest, belly and back. On darker skin they are grey, dark brown or black.
        hi: पहले 2 से 5 सेमी का एक अंडाकार पपड़ीदार धब्बा, फिर 5 से 15 दिन बाद छाती, पेट और पीठ पर कई छोटे धब्बे। गहरी त्वचा पर ये सलेटी, गहरे भूरे या काले होते हैं।
        sources: [NHS-pr, NHS-pr2]
    care:
      - en: It goes by itself in a few months, and moisturiser eases the itch. In pregnancy, contact a doctor at once.
        hi: यह कुछ महीनों में अपने आप चला जाता है, और मॉइस्चराइज़र से खुजली घटती है। गर्भावस्था में तुरंत डॉक्टर से संपर्क करें।
        sources: [NHS-pr]
  chronic_dermatitis:
    name: {en: Chronic dermatitis, hi: पुरानी डर्मेटाइटिस}
    looks:
      - en: Dry, dark, leathery patches where an itch has been scratched for a long time, often on the neck, arms or legs.
        hi: लंबे समय तक खुजलाने से बने सूखे, गहरे, चमड़े जैसे धब्बे, अक्सर गर्दन, बाँहों या टाँगों पर।
        sources: [MSD-lsc]
    care:
      - en: The scratching has to stop, and a doctor can treat the itch. Ringworm, psoriasis and lichen planus look similar, so go back if treatment fails.
        hi: खुजलाना बंद करना ज़रूरी है, और डॉक्टर खुजली का इलाज कर सकते हैं। दाद, सोरायसिस और लाइकेन प्लेनस भी ऐसे दिखते हैं, इसलिए इलाज काम न करे तो दोबारा दिखाएँ।
        sources: [MSD-lsc, AM]
  pityriasis_rubra_pilaris:
    name: {en: Pityriasis rubra pilaris, hi: पिटिरियासिस रूब्रा पिलारिस}
    looks:
      - en: Orange-red, scaly patches that often begin on the face and scalp, with thickened palms and soles. It can cover the whole body.
        hi: नारंगी-लाल पपड़ीदार धब्बे जो अक्सर चेहरे और सिर से शुरू होते हैं, साथ में हथेलियाँ और तलवे मोटे हो जाते हैं। यह पूरे शरीर पर फैल सकता है।
        sources: [GARD-prp]
    care:
      - en: Most people need tablets from a specialist, and some of those harm an unborn baby. Redness over nearly all the skin is an emergency.
        hi: ज़्यादातर लोगों को विशेषज्ञ की गोलियाँ चाहिए होती हैं, जिनमें से कुछ गर्भ के शिशु को नुकसान करती हैं। लगभग पूरी त्वचा का लाल होना आपात स्थिति है।
        sources: [GARD-prp, Actas, Patient]
