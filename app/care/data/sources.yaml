# "Copy" marks text that was read away from its author's site.
sources:
  AAD-bcc:
    name: 'American Academy of Dermatology: basal cell carcinoma'
    url: https://aad.org/public/diseases/skin-cancer/types/common/bcc/symptoms
  AAD-rash:
    name: 'American Academy of Dermatology: rashes'
    url: https://www.aad.org/public/everyday-care/itchy-skin/rash/rash-101
  AAD-scc:
    name: 'American Academy of Dermatology: squamous cell carcinoma'
    url: https://www.aad.org/public/diseases/skin-cancer/types/common/scc
  AAD-sk:
    name: 'American Academy of Dermatology: seborrheic keratosis'
    url: http://www.aad.org/skin-conditions/dermatology-a-to-z/seborrheic-keratoses/tips
  AAD-soc:
    name: 'American Academy of Dermatology: skin cancer in people of colour'
    url: https://www.aad.org/public/diseases/skin-cancer/find/skin-of-color
  ADAM-ang:
    name: 'A.D.A.M. encyclopedia: cherry angioma (copy)'
    url: http://www.edward.org/body.cfm?xyzpdqabc=0&id=223&action=detail&AEArticleID=001441&AEProductID=Adam2004_117&AEProjectTypeIDURL=APT_1
  ADAM-lent:
    name: 'A.D.A.M. encyclopedia: liver spots (copy)'
    url: http://www.healthcentral.com/encyclopedia/adam/liver-spots-4011555/symptoms/
  AM:
    name: 'AccessMedicine: lichen simplex chronicus'
    url: https://accessmedicine.mhmedical.com/content.aspx?bookid=2566&sectionid=206888619
  APLM:
    name: 'Archives of Pathology and Laboratory Medicine: acral melanoma'
    url: https://meridian.allenpress.com/aplm/article/135/7/847/64788/Acral-Junctional-Nevus-Versus-Acral-Lentiginous
  Actas:
    name: 'Actas Dermo-Sifiliográficas: erythroderma'
    url: http://actasdermo.org/en-a-practical-approach-diagnosis-treatment-articulo-resumen-S1578219018303536
  CKS:
    name: 'NHS Clinical Knowledge Summaries: melanoma (older guidance)'
    url: http://www.cks.nhs.uk/skin_cancer_suspected/management/scenario_skin_cancer_suspected/melanoma
  CRUK:
    name: 'Cancer Research UK: melanoma symptoms (copy)'
    url: https://prod.cruk.vercel.app/about-cancer/melanoma/symptoms
  CS:
    name: 'CommonSpirit Health: actinic lentigines'
    url: https://www.commonspirit.org/conditions-treatments/actinic-lentigines
  CW:
    name: 'Children''s Wisconsin: pyogenic granuloma'
    url: https://childrenswi.org/publications/teaching-sheet/dermatology/1131-pyogenic-granuloma
  DN-alm:
    name: 'DermNet: acral lentiginous melanoma'
    url: https://dermnetnz.org/topics/acral-lentiginous-melanoma-dermoscopy
  DN-sk:
    name: 'DermNet: seborrhoeic keratosis (older page)'
    url: http://www.exanthem.dermnetnz.org/lesions/seborrhoeic-keratosis.html
  DNA:
    name: 'DNA India: emergency numbers'
    url: https://www.dnaindia.com/india/report-delhi-to-launch-single-emergency-helpline-112-for-faster-response-cm-rekha-gupta-3197661
  DT:
    name: 'DT Next: PM-JAY for people over 70'
    url: https://www.dtnext.in/news/national/ayushman-bharat-pm-jay-how-to-apply-for-senior-citizens-health-insurance-810424
  Euro:
    name: 'Euromelanoma: dermatofibroma'
    url: https://www.euromelanoma.eu/fr-lu/learn-about-skin-cancer/benign-lesion/dermatofibroma
  FPJ:
    name: 'Free Press Journal: eSanjeevani'
    url: https://www.freepressjournal.in/health/know-your-rights-the-esanjeevani-opd-and-how-to-avail-of-the-facility
  GARD-prp:
    name: 'GARD: pityriasis rubra pilaris'
    url: https://rarediseases.info.nih.gov/gard/7401/pityriasis-rubra-pilaris
  GARD-sjs:
    name: 'GARD: Stevens-Johnson syndrome'
    url: https://rarediseases.info.nih.gov/gard/7700/stevens-johnson-syndrome
  HBL-pembrolizumab:
    name: 'The Hindu BusinessLine: price of pembrolizumab (2023)'
    url: https://www.thehindubusinessline.com/companies/msds-keytruda-receives-regulatory-approval-for-two-additional-cancer-indications/article67457168.ece
  HP:
    name: 'Healthy Pilipinas: psoriasis'
    url: https://healthypilipinas.ph/health-a-z/psoriasis
  HSE:
    name: 'Health Service Executive: acne'
    url: https://www2.hse.ie/conditions/acne/acne-treatment.html
  HW:
    name: 'Healthwise: seborrheic dermatitis'
    url: https://www.healthwise.net/christianacare/Content/StdDocument.aspx?DOCHWID=sts14415
  IE:
    name: 'The Indian Express: the PM-JAY helpline'
    url: https://indianexpress.com/article/india/ayushman-bharat-website-helpline-for-prospective-beneficiaries-of-health-scheme-5358537/
  IJD-nmsc:
    name: 'Indian Journal of Dermatology: non-melanoma skin cancer (copy)'
    url: https://moam.info/current-perspective-nonmelanoma-skin-cancer_5c8f3554097c47cd1b8b467b.html
  IJD-tinea:
    name: Tinea in India (PMC5448256)
    url: https://pmc.ncbi.nlm.nih.gov/articles/PMC5448256
  IJP:
    name: Steroid combination creams in India (PMC8216118)
    url: https://pmc.ncbi.nlm.nih.gov/articles/PMC8216118
  JDD-bcc:
    name: 'Journal of Drugs in Dermatology: atlas'
    url: https://jddonline.com/project-atlas/inclusive-derm/dermal
  JK:
    name: PM-JAY SEHAT, Jammu and Kashmir
    url: https://jkpmjaysehat.co.in/abpmjay.php
  Jan-Aushadhi:
    name: Jan Aushadhi price list, 2026 (copy)
    url: https://github.com/chirag127/janaushadhi.oriz.in/blob/f516af87456753fdd11976dd7813c4de33190573/data.csv
  MHIS:
    name: 'Megha Health Insurance Scheme: exclusions'
    url: https://mhis.org.in/exclusion-of-the-scheme/
  MP-acne:
    name: 'MedlinePlus: acne'
    url: https://www.nlm.nih.gov/medlineplus/acne.html
  MP-ana:
    name: 'MedlinePlus: anaphylaxis'
    url: https://www.nlm.nih.gov/medlineplus/anaphylaxis.html
  MP-cell:
    name: 'MedlinePlus: cellulitis'
    url: https://www.nlm.nih.gov/medlineplus/cellulitis.html
  MP-ecz:
    name: 'MedlinePlus: eczema'
    url: https://www.nlm.nih.gov/medlineplus/eczema.html
  MP-mel:
    name: 'MedlinePlus: melanoma'
    url: https://www.nlm.nih.gov/medlineplus/melanoma.html
  MP-mole:
    name: 'MedlinePlus: moles'
    url: https://www.nlm.nih.gov/medlineplus/moles.html
  MP-pg:
    name: 'MedlinePlus: pyogenic granuloma (copy)'
    url: http://gill.readingroo.ms/ENTER/Science/Biology/Health/Medical%20Encyclopedia/article/001464.htm
  MP-pso:
    name: 'MedlinePlus: psoriasis'
    url: https://www.nlm.nih.gov/medlineplus/psoriasis.html
  MSD-df:
    name: 'Merck Manual: dermatofibromas'
    url: https://merckmanuals.com/home/skin-disorders/noncancerous-skin-growths/dermatofibromas
  MSD-lsc:
    name: 'MSD Manual: lichen simplex chronicus'
    url: https://www.msdmanuals.com/en-sg/home/skin-disorders/itching-and-dermatitis/lichen-simplex-chronicus
  MSD-pg:
    name: 'MSD Manual: pyogenic granulomas'
    url: https://www.msdmanuals.com/en-au/home/quick-facts-skin-disorders/noncancerous-skin-growths/pyogenic-granulomas
  MSD-sk:
    name: 'Merck Manual: seborrheic keratoses'
    url: https://www.merckmanuals.com/en-ca/professional/dermatologic-disorders/benign-skin-tumors,-growths,-and-vascular-lesions/seborrheic-keratoses
  Manc:
    name: 'University of Manchester: melanoma without pigment'
    url: https://research.manchester.ac.uk/en/publications/amelanotic-subungual-melanoma-mimicking-pyogenic-granuloma-in-the
  Mayo:
    name: 'Mayo Clinic: sun damage'
    url: https://www.mayoclinic.org/healthy-lifestyle/adult-health/multimedia/sun-damage/sls-20076973?s=3
  Medifee:
    name: 'Medifee: Mohs surgery prices'
    url: https://www.medifee.com/treatment/mohs-surgery-cost/
  MenNow:
    name: 'Meningitis Now: the glass test'
    url: http://www.meningitisnow.org/meningitis-info/signs-and-symptoms/glass-test/
  Mint-nivolumab:
    name: 'Mint: price of a nivolumab biosimilar (2026)'
    url: https://www.livemint.com/companies/news/zydus-launches-cancer-biosimilar-nivolumab-with-a-steep-price-drop/amp-11769089738397.html
  NCI-mel:
    name: 'US National Cancer Institute: melanoma'
    url: https://www.cancer.gov/types/skin/patient/melanoma-treatment-pdq
  NCI-skin:
    name: 'US National Cancer Institute: skin cancer'
    url: https://www.cancer.gov/types/skin/patient/skin-treatment-pdq
  NDTV-112:
    name: 'NDTV: the 112 helpline'
    url: https://www.ndtv.com/india-news/112-india-all-in-one-emergency-helpline-number-to-be-launched-today-1995582
  NG12:
    name: NICE guideline NG12 on suspected cancer (summary)
    url: https://pharmacy-notebook.com/en-gb/simplepage.cfm?ID=-221249461&linkID=21707
  NHS-ak:
    name: 'NHS: actinic keratoses (apparent copy)'
    url: https://oladoctor.com/en/conditions/actinic-keratoses
  NHS-ak2:
    name: 'NHS: actinic keratoses, self-care (copy)'
    url: https://1stchoicepharmacy.co.uk/nhs_conditions_actinic-keratoses
  NHS-bow:
    name: 'NHS: Bowen''s disease (apparent copy)'
    url: https://zimseller.co.uk/blogs/conditions-b/bowens-disease
  NHS-bow2:
    name: 'NHS: Bowen''s disease, treatment (apparent copy)'
    url: https://drpharmacy.uk/health-detail/?topic=bowens-disease
  NHS-dg:
    name: 'NHS Dumfries and Galloway: referral guide (copy)'
    url: https://rds.staging.tactuum.com/dgrefhelp-nhs-dumfries-galloway/dermatology/squamous-cell-carcinoma
  NHS-ecz:
    name: 'NHS East Sussex: eczema'
    url: https://eastsussexchildren.nhs.uk/?p=228
  NHS-ecz2:
    name: 'NHS: atopic eczema (apparent copy)'
    url: https://drpharmacy.uk/health-detail/?topic=atopic-eczema
  NHS-lp:
    name: 'NHS: lichen planus (copy)'
    url: https://health-shared.com/topics/lichen-planus-1531793350796
  NHS-newc:
    name: 'Newcastle Hospitals: Bowen''s disease'
    url: https://newcastle-hospitals.nhs.uk/services/dermatology/patient-dermatology-information-leaflets/bowens-disease
  NHS-pr:
    name: 'NHS: pityriasis rosea'
    url: https://acornmedicalcentre.nhs.uk/health-a-z/?condition=pityriasis-rosea%2F
  NHS-pr2:
    name: 'NHS: pityriasis rosea, symptoms (copy)'
    url: http://www.webmd.boots.com/skin-problems-and-treatments/tc/pityriasis-rosea-symptoms-of-pityriasis-rosea
  NHS-ring:
    name: 'NHS: ringworm'
    url: https://www.nhs.uk/conditions/ringworm/
  NHS-wales:
    name: 'NHS 111 Wales: ringworm'
    url: https://111.wales.nhs.uk/encyclopaedia/r/article/ringworm/
  Patient:
    name: 'Patient.info: erythrodermic psoriasis'
    url: https://patient.info/doctor/erythrodermic-psoriasis
  SCN:
    name: 'SkinCancerNet: skin of colour'
    url: http://www.skincarephysicians.com/skincancernet/skin_of_color.html
  SFS:
    name: 'South Face Skin, a private clinic: seborrhoeic keratoses'
    url: https://southfaceskin.com/medical-dermatology/seborrhoeic-keratoses
  SOC-list:
    name: 'Naperville Dermatology, a private clinic: skin cancer in people of colour'
    url: https://www.napervilledermatology.com/skin-cancer-in-people-of-color.html
  Skinsight:
    name: 'Skinsight: cherry hemangioma'
    url: https://www.skinsight.com/skin-conditions/adult/cherry-hemangioma
  TF:
    name: 'Taylor & Francis book chapter: acne in darker skin'
    url: https://www.taylorfrancis.com/books/9781315179889/chapters/10.1201/9781315179889-15
  TLM:
    name: 'The Leprosy Mission: what leprosy looks like'
    url: https://www.leprosymission.org/what-is-leprosy/what-does-leprosy-look-like
