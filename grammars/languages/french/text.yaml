format: 1
description: How French running text is read, with the numbers of France.

own_letters: àâçéèêëîïôùûü
plain_letters: {œ: oe, æ: ae, ø: o, ß: ss, ł: l}
letters: {y: i grec}
pronunciations:
  {arobase: a ʁ ɔ b a z, astérisque: a s t e ʁ i s k, dièse: d j ɛ z, tiret: t i ʁ ɛ, copyright: k ɔ p i ʁ a j t,
   billion: b i l j ɔ̃, billions: b i l j ɔ̃, milliardième: m i l j a ʁ d j ɛ m, yens: j ɛ n, hertz: ɛ ʁ t s,
   centilitre: s ɑ̃ t i l i t ʁ, centilitres: s ɑ̃ t i l i t ʁ, millilitre: m i l i l i t ʁ,
   millilitres: m i l i l i t ʁ, milligrammes: m i l i ɡ ʁ a m, watt: w a t, kilowatt: k i l o w a t,
   kilowatts: k i l o w a t, mégawatt: m e ɡ a w a t, mégawatts: m e ɡ a w a t, octet: ɔ k t ɛ, octets: ɔ k t ɛ}
elisions: ["c'", "d'", "j'", "l'", "m'", "n'", "s'", "t'", "qu'", "jusqu'", "lorsqu'", "puisqu'", "quoiqu'", "quelqu'"]
sentence_starts: "{opener}"

capitals:
  spelled: (?!{short_word}$)[A-Z]{2}|USA|ADN|ONG|OMS|RER|PIB|SOS
  pronounceable: "{short_word}|ONU|(?=.{4}){onset}?{nucleus}(?:{coda}?{onset}{nucleus}){0,8}{coda}?S?"
  vowels: aeiouy
  endings: {s: ""}

addresses:
  domains: fr|be|ch|ca|com|org|net|eu|info|html?|pdf
  symbols: {.: point, /: slash, ":": deux points, "-": tiret, _: tiret bas, "?": point d'interrogation}

numbers:
  cardinal:
    {0: zéro, 1: un, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze,
     12: douze, 13: treize, 14: quatorze, 15: quinze, 16: seize, 17: "dix-{rest}", 20: "vingt-{rest:joined}",
     30: "trente-{rest:joined}", 40: "quarante-{rest:joined}", 50: "cinquante-{rest:joined}",
     60/20: "soixante-{rest:joined}", 80/20: "quatre-vingts | quatre-vingt-{rest}",
     100: "cent {rest}", 200: "{count} cents | {count} cent {rest}",
     1000: "mille {rest}", 2000: "{count:cardinal:bare} mille {rest}",
     1000000: "un million {rest}", 2000000: "{count} millions {rest}",
     1000000000: "un milliard {rest}", 2000000000: "{count} milliards {rest}",
     1000000000000: "un billion {rest}", 2000000000000: "{count} billions {rest}"}
  joined: {0: "", 1: et-un, 2: "{whole:cardinal}", 11: et-onze, 12: "{whole:cardinal}"}
  une: {0: "{whole:cardinal:feminine}"}
  ordinal: {0: zéro, 1: premier, 2: "{whole:cardinal:ième}"}
  day: {0: zéro, 1: premier, 2: "{whole:cardinal}"}
  minutes: {0: "", 1: "{whole:une}"}
  part: {0: "{whole:ordinal}", 2: demi, 3: tiers, 4: quart, 5: "{whole:ordinal}"}
  month:
    {0: zéro, 1: janvier, 2: février, 3: mars, 4: avril, 5: mai, 6: juin, 7: juillet, 8: août, 9: septembre,
     10: octobre, 11: novembre, 12: décembre}
endings:
  bare: {vingts: vingt, cents: cent}
  feminine: {un: une}
  ième:
    {e: ième, q: quième, f: vième, vingts: vingtième, cents: centième, un million: millionième,
     millions: millionième, un milliard: milliardième, milliards: milliardième, billions: billionième, "": ième}
  s: {s: s, "": s}
decimals: {mark: ",", say: virgule, as_number: 3}
singular: '0?[01](?:,\d+)?'

fields:
  whole: '[1-9]\d{0,2}(?:[. ]\d{3}){1,6}(?!\d)|[1-9]\d{0,14}|0'
  number: '{whole}(?:,\d{1,30})?'
  run: '\d{1,100}'
  small: '[1-9]\d?'
  two: '\d\d'
  year: '1\d{3}|20\d\d'
  day: '[12]\d|3[01]|0?[1-9]'
  month_number: '1[0-2]|0?[1-9]'
  month: '(?:janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)\b'
  hour: '2[0-4]|[01]?\d'
  minute: '[0-5]\d'
  th: 'i?[èe]me|e|è|ᵉ'
  roman: '(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})'
  long_roman: '(?=[IVX]{2})X{0,3}(?:IX|IV|V?I{0,3})'
  counted: >-
    Charles|Henri|Louis|François|Philippe|Napoléon|Jean|Paul|Pie|Léon|Benoît|Georges|Édouard|Élisabeth|(?i:tome|chapitre|acte|livre|titre|partie|scène)
  feminine_noun: '(?:\w{1,30}(?:tion|sion|ette|ance|ence)|heure|minute|seconde|semaine|année|personne|femme|fille|page|nuit|tonne|place|voiture|maison)s?\b|fois\b'
  opener: >-
    Le|La|Les|L|Un|Une|Des|Il|Elle|Ils|Elles|On|Je|J|Nous|Vous|Ce|C|Cette|Ces|En|Dans|Mais|Et|Puis|Pour|Si|Quand|Après
  short_word: >-
    AU|CE|DE|DU|EN|ET|IL|JE|LA|LE|MA|ME|NE|NI|ON|OU|SA|SE|SI|TA|TE|TU|UN|VA|LES|DES|UNE|EST|PAS|QUE|QUI|PAR|SUR|NON|OUI
  onset: '[BCFGP][LR]?|[DTV]R?|[CPT]H|GN|S[CPT]|QU|[HJKLMNRSWXZ]'
  nucleus: 'E?AU|[AEO][IU]|I[AEO]|U[AEI]|[AEIOUY]'
  coda: '[NR][CDT]|[CS]T|[BCDFGKLMNPRSTXZ]'

tables:
  currency:
    €, EUR: euro | euros
    $, US$, USD: dollar | dollars
    £, GBP: livre | livres | une
    CHF: franc suisse | francs suisses
    ¥: yen | yens
  of_currency: {"€, EUR": d'euros, $: de dollars, £: de livres}
  scale:
    million, millions, M: million | millions
    milliard, milliards, Md, Mds, Mrd: milliard | milliards
  fraction: {½: un demi, ⅓: un tiers, ⅔: deux tiers, ¼: un quart, ¾: trois quarts}
  unit:
    "%": pour cent
    ‰: pour mille
    °: degré | degrés
    °C, ° C, ℃: degré Celsius | degrés Celsius
    mm: millimètre | millimètres
    cm: centimètre | centimètres
    m: mètre | mètres
    km: kilomètre | kilomètres
    m²: mètre carré | mètres carrés
    km²: kilomètre carré | kilomètres carrés
    m³: mètre cube | mètres cubes
    ha: hectare | hectares
    ml: millilitre | millilitres
    cl: centilitre | centilitres
    l, L: litre | litres
    mg: milligramme | milligrammes
    g: gramme | grammes
    kg: kilogramme | kilogrammes
    t: tonne | tonnes | une
    s: seconde | secondes | une
    min, mn: minute | minutes | une
    h: heure | heures | une
    km/h: kilomètre heure | kilomètres heure
    m/s: mètre par seconde | mètres par seconde
    Hz: hertz
    V: volt | volts
    W: watt | watts
    kW: kilowatt | kilowatts
    MW: mégawatt | mégawatts
    kWh: kilowatt heure | kilowatts heure
    Mo: méga+octet | méga+octets
    Go: giga+octet | giga+octets
  hours: {"h, H, :": heure | heures | une}

patterns:
  digit:
    # Dates and times
    - {match: "{day}[/.]{month_number}[/.](?:{year}|{two})", before: '(?![./]\d)', say: "{day:day} {month_number:month} {year} {two}"}
    - {match: "{year}-{month_number}-{day}", say: "{day:day} {month_number:month} {year}"}
    - {match: "{day}", before: " {month}", say: "{day:day}"}
    - {match: "{hour} ?{hours} ?{minute}(?: ?min)?", say: "{hour:hours} {hours:hour} {minute:minutes}"}
    - {match: "{hour} ?(?=[hH]){hours}", say: "{hour:hours} {hours:hour}"}
    # Ordinals
    - {match: "1(?:ers?|ᵉʳ)", say: premier}
    - {match: "1(?:[èe]?res?|ʳᵉ)", say: première}
    - {match: "2nds?", say: second}
    - {match: "2n?des?", say: seconde}
    - {match: "{whole}{th}s?", say: "{whole:ordinal}"}
    - {match: '0{run}', say: "zéro {run}", before: '(?<=\b\d\d)'}
    - {match: '(?=0\d){run}', say: "{run:digits}"}
    # Fractions
    - {match: "{whole}(?: ?½| 1/2)", say: "{whole} et demi"}
    - {match: '1/(?=[2-9](?!\d)|10(?!\d)){small}', say: "un {small:part}"}
    - {match: '(?=\d/(?:[3-9]|10)(?!\d)){small}/{small2}', say: "{small} {small2:part:s}"}
    # Money and measures
    - {match: "{number} ?{scale} ?{of_currency}", say: "{number} {scale:number} {of_currency}"}
    - {match: "{whole},00 ?{currency}", say: "{whole:currency} {currency:whole}"}
    - {match: "0,{two} ?€", say: "{two} centimes"}
    - {match: "{whole},{two} ?{currency}", say: "{whole:currency} {currency:whole} {two}"}
    - {match: "{number} ?{currency}", say: "{number:currency} {currency:number}"}
    - {match: "{number} ?{unit}", before: "(?!')", say: "{number:unit} {unit:number}"}
    - {match: "{number} ?x ?", before: '\d', say: "{number} fois"}
    - {match: "{whole}", before: " {feminine_noun}", say: "{whole:une}"}
    - {match: "{number}", say: "{number}"}
    - {match: '(?=\d{16}){run}', say: "{run:digits}"}

  capital:
    - {match: "{currency} ?{number}", say: "{number:currency} {currency:number}"}
    - {match: "{long_roman}{th}", say: "{long_roman:ordinal}"}
    - {match: "{roman}", before: '(?!(?<= .)\. (?!{opener}\b)[A-Z])', after: '\b{counted} ', say: "{roman:cardinal}"}
    - {match: "{long_roman}", say: "{long_roman:cardinal}"}

  symbol:
    - {match: "{of_currency} ?{number} {scale}", say: "{number} {scale:number} {of_currency}"}
    - {match: "{currency} ?{whole}[,.](?!00){two}", say: "{whole:currency} {currency:whole} {two}"}
    - {match: "{currency} ?{number}", say: "{number:currency} {currency:number}"}
    - {match: "[-–]", before: '\d[\d,]{0,20}+(?!-\d)', after: '(?<![\w,–-])\d[\d,h]*', say: à}
    - {match: "[-–]", before: '\d', after: '^|[\s(=]', say: moins}
    - {match: '\.', before: '\d', after: '\d', say: point}
    - {match: "/", before: '\d', after: '\d', say: sur}
    - {match: "/{unit}", after: '[\d²³] ?[A-Za-z€]{0,4}', say: "par {unit}"}
    - {match: "#", before: ' ?\d', say: numéro}
    - {match: '\*', before: ' ?\d', after: '\d ?', say: fois}
    - {match: '\*{1,3}', before: '[^\W\d]', say: ""}
    - {match: '\*{1,3}', after: '[^\W\d][.,!?]?', say: ""}
    - {match: "{fraction}", say: "{fraction}"}
    - {match: "°C", say: degrés Celsius}

symbols:
  {"&": et, +: plus, "=": égale, −: moins, ×: fois, ÷: divisé par, ±: plus ou moins, <: inférieur à,
   ">": supérieur à, ≈: environ, "~": environ, °: degrés, §: paragraphe, "@": arobase, "#": dièse, "%": pour cent,
   "*": astérisque, "|": ",", $: dollars, £: livres, €: euros, ©: copyright, ²: au carré, ³: au cube}

lead_ins:
  M.: {say: monsieur, before: " [A-ZÀ-Þ]| l[e']", after: '(?<![A-Z]\.[ -])(?<![A-Z]\.)'}
  MM.: messieurs
  Mme, Mme.: madame
  Mmes: mesdames
  Mlle, Mlle.: mademoiselle
  Dr, Dr.: docteur
  Pr, Pr.: professeur
  Mgr: monseigneur
  St, St.: saint
  Ste, Ste.: sainte
  n°, N°, nº, Nº: numéro
  p.: {say: page, before: ' ?\d'}
  art.: {say: article, before: ' ?\d'}
  vol.: {say: volume, before: ' ?\d'}
  chap.: chapitre
  av.: avenue
  bd, bd.: boulevard
  tél.: téléphone
  env.: environ
  cf.: confer
  p. ex.: par exemple
  c.-à-d.: c'est-à-dire
  vs, vs.: versus
  # The t of va-t-il is a sound, and not the letter's name.
  t: {say: "t'", before: "-(?:il|elle|on)", after: "-"}

abbreviations:
  etc.: et cetera
  av. J.-C.: avant Jésus-Christ
  apr. J.-C., ap. J.-C.: après Jésus-Christ
  Ier: premier
  Ire, Ière: {say: première, after: '\w '}
  Ve: cinquième
  Xe: dixième
  Cie: compagnie
  janv.: janvier
  févr.: février
  avr.: avril
  juil.: juillet
  sept.: {say: septembre, before: ' \d{4}'}
  oct.: octobre
  nov.: novembre
  déc.: décembre
  km: kilomètres
  kg: kilogrammes
