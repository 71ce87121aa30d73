format: 1
description: How German running text is read. A + joins the parts of a number where the lexicon has the whole.

own_letters: äöüß
plain_letters: {æ: ä, œ: ö, ø: ö, ł: l, ı: i}
letters: {q: kuh, y: Ypsilon}
pronunciations:
  {ä: ˈɛː, ö: ˈøː, ü: ˈyː, Ypsilon: ˈʏ p s iː l ɔ n, ät: ˈɛ t, Raute: ʁ ˈaʊ t ə, Yen: j ˈɛ n,
   neunte: n ˈɔʏ n t ə, neuntel: n ˈɔʏ n t ə l, neunzehnte: n ˈɔʏ n ts eː n t ə, neunzehnter: n ˈɔʏ n ts eː n t ɐ,
   dreißigste: d ʁ ˈaɪ s ɪ ç s t ə, dreißigsten: d ʁ ˈaɪ s ɪ ç s t ə n, dreißigster: d ʁ ˈaɪ s ɪ ç s t ɐ,
   neunzigste: n ˈɔʏ n ts ɪ ç s t ə, millionste: m ɪ l j ˈoː n s t ə, milliardste: m ɪ l j ˈa ʁ t s t ə,
   Celsius: ts ˈɛ l z j ʊ s, Milliliter: m ˈɪ l iː l ˌiː t ɐ, Megawatt: m ˈeː ɡ a v ˌa t,
   Gigabyte: ɡ ˈiː ɡ a b ˌaɪ t}
sentence_starts: "{opener}"

capitals:
  spelled: (?!{short_word}$)[A-Z]{2}|USA|ARD|ICE|ADAC|ISS|IHK|EDV|AOK|UKW
  pronounceable: "{short_word}|(?=.{4}){onset}?{nucleus}(?:{coda}?{onset}{nucleus}){0,8}{coda}?S?"
  vowels: aeiouy
  endings: {s: "'s"}

addresses:
  domains: de|at|ch|com|org|net|eu|info|html?|pdf
  symbols: {.: Punkt, /: Schrägstrich, ":": Doppelpunkt, "-": Bindestrich, _: Unter+strich, "?": Fragezeichen}

numbers:
  cardinal:
    {0: "null", 1: eins, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn,
     11: elf, 12: zwölf, 13: dreizehn, 14: vierzehn, 15: fünfzehn, 16: sechzehn, 17: siebzehn, 18: achtzehn,
     19: neunzehn, 20: "zwanzig | {rest:ein}+und+zwanzig", 30: "dreißig | {rest:ein}+und+dreißig",
     40: "vierzig | {rest:ein}+und+vierzig", 50: "fünfzig | {rest:ein}+und+fünfzig",
     60: "sechzig | {rest:ein}+und+sechzig", 70: "siebzig | {rest:ein}+und+siebzig",
     80: "achtzig | {rest:ein}+und+achtzig", 90: "neunzig | {rest:ein}+und+neunzig",
     100: "{count:ein}+hundert {rest}", 1000: "{count:ein}+tausend {rest}",
     1000000: "eine Million {rest}", 2000000: "{count:eine} Millionen {rest}",
     1000000000: "eine Milliarde {rest}", 2000000000: "{count:eine} Milliarden {rest}",
     1000000000000: "eine Billion {rest}", 2000000000000: "{count:eine} Billionen {rest}"}
  ein: {0: "{whole:cardinal:short}"}
  eine: {0: "{whole:cardinal:feminine}"}
  ordinal: {0: "{whole:cardinal:te}"}
  year: {0: "{whole:cardinal}", 1100/100: "{count:cardinal}+hundert {rest:cardinal}", 2000: "{whole:cardinal}"}
  minutes: {0: "", 1: "{whole:cardinal}"}
  part: {0: "{whole:ordinal:l}", 2: halb, 3: "{whole:ordinal:l}"}
  month:
    {0: "null", 1: Januar, 2: Februar, 3: März, 4: April, 5: Mai, 6: Juni, 7: Juli, 8: August, 9: September,
     10: Oktober, 11: November, 12: Dezember}
endings:
  short: {eins: ein}
  feminine: {eins: eine}
  te:
    {eins: erste, drei: dritte, sieben: siebte, acht: achte, ig: igste, hundert: hundertste, tausend: tausendste,
     eine Million: millionste, Millionen: millionste, eine Milliarde: milliardste, Milliarden: milliardste,
     eine Billion: billionste, Billionen: billionste, "": te}
  n: {"": n}
  r: {"": r}
  l: {"": l}
  er: {"": er}
  ern: {"": ern}
decimals: {mark: ",", say: Komma}

fields:
  whole: '[1-9]\d{0,2}(?:[. '']\d{3}){1,6}(?!\d)|[1-9]\d{0,14}|0'
  number: '{whole}(?:,\d{1,30})?'
  run: '\d{1,100}'
  small: '[1-9]\d?'
  rank: '[1-9]\d{0,2}'
  two: '\d\d'
  year: '1[1-9]\d\d|20\d\d'
  day: '[12]\d|3[01]|0?[1-9]'
  month_number: '1[0-2]|0?[1-9]'
  month: >-
    (?:Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Jan|Feb|Apr|Aug|Sept?|Okt|Nov|Dez)\b
  hour: '2[0-4]|[01]?\d'
  minute: '[0-5]\d'
  roman: '(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})'
  long_roman: '(?=[IVX]{2})X{0,3}(?:IX|IV|V?I{0,3})'
  ruler: >-
    Alexander|Benedikt|Elisabeth|Ferdinand|Franz|Friedrich|Georg|Gregor|Heinrich|Johannes|Joseph|Karl|Katharina|Konrad|Leo|Leopold|Ludwig|Maximilian|Napoleon|Otto|Paul|Peter|Philipp|Pius|Richard|Wilhelm
  # The words before an ordinal that give it -en, and those that give it -e.
  oblique: >-
    \b(?i:am|im|vom|zum|zur|beim|dem|den|des|(?:ein|[msd]ein|ihr|unser)e[mnrs]|(?:in|an|auf|bei|mit|nach|seit|von|vor|zu|aus|ab|während) der)\x20
  direct: '\b(?i:der|die|das|ins|ans|jede[rs]?|(?:ein|[msd]ein|ihr|unser)e) '
  feminine_noun: '[A-ZÄÖÜ]\w{1,30}(?:ung|heit|keit|schaft|ion|tät)\b|(?:Stunde|Minute|Sekunde|Woche|Person|Frau|Nacht|Tasse|Flasche|Seite|Tonne|Mark|Milliarde)\b'
  opener: >-
    Der|Die|Das|Den|Dem|Ein|Eine|Er|Sie|Es|Wir|Ich|Du|Ihr|Man|In|Im|Am|An|Auf|Bei|Mit|Nach|Aber|Und|Doch|Dann|Danach|Dabei|Da|Dort|Dies|Diese|Dieser|Wenn|Als|Was|Wie|Wer|So|Auch
  short_word: >-
    AB|AM|AN|DA|DU|ER|ES|IM|IN|JA|OB|SO|UM|WO|ZU|DER|DIE|DAS|DEN|DEM|UND|IST|EIN|ICH|SIE|WIR|MIT|VON|AUF|AUS|FUR|NUR|WAS|WIE
  onset: '[BFGKP][LR]?|[DT]R?|SCH[LMNRW]?|CH|S[PT]R?|PF|QU|ZW|[CHJLMNRSVWXZ]'
  nucleus: 'A[AIU]|E[EIU]|I[AEO]|O[AO]|[AEIOUY]'
  coda: 'S?CHT?|CK|[HLRN][DFGKLMNRTZ]|[FPSKT]T|TZ|LL|SS|FF|MM|[BDFGHKLMNPRSTXZ]'

tables:
  currency:
    €, EUR: Euro | Euro | ein
    $, US$, USD: Dollar | Dollar | ein
    £, GBP: Pfund | Pfund | ein
    CHF: Franken | Franken | ein
    DM: Mark | Mark | eine
    ¥: Yen | Yen | ein
  scale:
    Million, Millionen, Mio., Mio: Million | Millionen | eine
    Milliarde, Milliarden, Mrd., Mrd: Milliarde | Milliarden | eine
  fraction: {½: ein halb, ⅓: ein Drittel, ⅔: zwei Drittel, ¼: ein Viertel, ¾: drei Viertel, ⅛: ein Achtel}
  unit:
    "%": Prozent | Prozent | ein
    ‰: Promille | Promille | ein
    °: Grad | Grad | ein
    °C, ° C, ℃: Grad Celsius | Grad Celsius | ein
    ct, Ct.: Cent | Cent | ein
    mm: Millimeter | Millimeter | ein
    cm: Zentimeter | Zentimeter | ein
    m: Meter | Meter | ein
    km: Kilometer | Kilometer | ein
    m², qm: Quadratmeter | Quadratmeter | ein
    km²: Quadrat+kilometer | Quadrat+kilometer | ein
    m³: Kubikmeter | Kubikmeter | ein
    ha: Hektar | Hektar | ein
    ml: Milliliter | Milliliter | ein
    l: Liter | Liter | ein
    mg: Milligramm | Milligramm | ein
    g: Gramm | Gramm | ein
    kg: Kilogramm | Kilogramm | ein
    t: Tonne | Tonnen | eine
    s, Sek.: Sekunde | Sekunden | eine
    min, Min.: Minute | Minuten | eine
    h, Std.: Stunde | Stunden | eine
    km/h: Kilometer pro Stunde | Kilometer pro Stunde | ein
    m/s: Meter pro Sekunde | Meter pro Sekunde | ein
    Hz: Hertz | Hertz | ein
    V: Volt | Volt | ein
    W: Watt | Watt | ein
    kW: Kilowatt | Kilowatt | ein
    MW: Megawatt | Megawatt | ein
    kWh: Kilowatt+stunde | Kilowatt+stunden | eine
    MB: Megabyte | Megabyte | ein
    GB: Gigabyte | Gigabyte | ein

patterns:
  digit:
    # Dates and times
    - {match: '{day}\. ?{month_number}\.(?: ?{year}|{two})?', before: '(?!\d)', after: "{oblique}", say: "{day:ordinal:n} {month_number:ordinal:n} {year:year} {two}"}
    - {match: '{day}\.{month_number}\.(?: ?{year}|{two})?', before: '(?!\d)', after: "{direct}", say: "{day:ordinal} {month_number:ordinal} {year:year} {two}"}
    - {match: '{day}\.{month_number}\.(?: ?{year}|{two})?', before: '(?!\d)', say: "{day:ordinal:r} {month_number:ordinal:r} {year:year} {two}"}
    - {match: "{year}-{month_number}-{day}", say: "{day:ordinal:r} {month_number:month} {year:year}"}
    - {match: "{hour}(?:[:.]{minute})? ?Uhr", say: "{hour:ein} Uhr {minute:minutes}"}
    - {match: "{hour}:{minute}", say: "{hour:ein} Uhr {minute:minutes}"}
    # Ordinals
    - {match: '{rank}\.', before: '(?!\d)', after: '{oblique}(?:\d+\.(?: und | bis |[-–]))?', say: "{rank:ordinal:n}"}
    - {match: '{rank}\.', before: '(?!\d)', after: "{direct}", say: "{rank:ordinal}"}
    - {match: '{rank}\.', before: " ?{month}", after: '\b(?:bis|ab|seit) ', say: "{rank:ordinal:n}"}
    - {match: '{rank}\.', before: " ?{month}", say: "{rank:ordinal:r}"}
    - {match: '{rank}\.', before: ' (?:[a-zäöü]|(?:Jahrhundert|Jh|Klasse|Platz|Stock|Auflage|Liga|Kapitel|Mal)\b)|[,)]', say: "{rank:ordinal}"}
    - {match: '{rank}\.', before: ' (?!{opener}\b)\w', after: "^", say: "{rank:ordinal}"}
    - {match: "{year}er", say: "{year:year:er}"}
    - {match: "{rank}er", say: "{rank:cardinal:er}"}
    - {match: "{rank}ern", say: "{rank:cardinal:ern}"}
    - {match: "{rank}-?te", say: "{rank:ordinal}"}
    - {match: "{rank}-?ten", say: "{rank:ordinal:n}"}
    - {match: '(?=0\d){run}', say: "{run:digits}"}
    # Fractions
    - {match: "{whole}(?: ?½| 1/2)(?: ?{unit})?", say: "{whole:ein} ein+halb {unit:plural}"}
    - {match: "{year}/(?:{year2}|{two})", say: "{year:year} {year2:year} {two}"}
    - {match: '(?=\d/(?:[2-9]|10)(?!\d)){small}/{small2}', say: "{small:ein} {small2:part}"}
    # Money and measures
    - {match: "{number} ?{scale}(?: ?{currency})?", say: "{number:scale} {scale:number} {currency:plural}"}
    - {match: "{whole},(?:00|[-–]{1,2}) ?{currency}", say: "{whole:currency} {currency:whole}"}
    - {match: "0,{two} ?(?:€|EUR|Euro)", say: "{two:ein} Cent"}
    - {match: "{whole},{two} ?{currency}", say: "{whole:currency} {currency:whole} {two}"}
    - {match: "{whole},(?!00){two} Euro", say: "{whole:ein} Euro {two}"}
    - {match: "{number} ?{currency}", say: "{number:currency} {currency:number}"}
    - {match: "{number}[ -]?{unit}", before: '(?!\.\w)', say: "{number:unit} {unit:number}"}
    - {match: "{number} ?x ?", before: '\d', say: "{number:ein} mal"}
    - {match: "1", before: " {feminine_noun}", say: eine}
    - {match: "1", before: ' (?!{opener}\b)[A-ZÄÖÜ][a-zäöü]|-?(?:mal|fach)', after: '^|(?:\b[a-zäöüß]+|[,;:.!?]|{opener}) |[(„"]', say: ein}
    - {match: "{year}", before: '(?!,\d)', say: "{year:year}"}
    - {match: "{number}", say: "{number}"}
    - {match: '(?=\d{16}){run}', say: "{run:digits}"}

  capital:
    - {match: "{currency} ?{number}", say: "{number:currency} {currency:number}"}
    - {match: '{roman}\.', after: '\b(?:Elisabeth|Katharina) ', say: "die {roman:ordinal}"}
    - {match: '{roman}\.', after: '\b{ruler} ', say: "der {roman:ordinal}"}
    - {match: '{roman}\.', before: " Weltkrieg| Jahrhundert", after: "{oblique}", say: "{roman:ordinal:n}"}
    - {match: '{roman}\.', before: " Weltkrieg| Jahrhundert", say: "{roman:ordinal}"}
    - {match: "{roman}", after: '\b(?:Teil|Band|Kapitel|Akt|Artikel|Klasse|Typ|Phase) ', say: "{roman:cardinal}"}
    - {match: "{long_roman}", say: "{long_roman:cardinal}"}

  symbol:
    - {match: "{currency} ?{number} {scale}", say: "{number:scale} {scale:number} {currency:plural}"}
    - {match: "{currency} ?{whole},(?:00|[-–]{1,2})", say: "{whole:currency} {currency:whole}"}
    - {match: "{currency} ?{whole},{two}", say: "{whole:currency} {currency:whole} {two}"}
    - {match: "{currency} ?{number}", say: "{number:currency} {currency:number}"}
    - {match: "[-–]", before: '\d[\d.,:]{0,20}+(?!-\d)', after: '(?<![\w.,:–-])\d[\d.,:]*', say: bis}
    - {match: "[-–]", before: ' {year}\b', after: '\b{year} ', say: bis}
    - {match: "[-–]", before: '\d', after: '^|[\s(=]', say: minus}
    - {match: ":", before: '\d', after: '\d', say: zu}
    - {match: '\.', before: '\d', after: '\d', say: Punkt}
    - {match: "/", before: '\d', after: '\d', say: Strich}
    - {match: "/{unit}", after: '[\d²³] ?[A-Za-z€]{0,4}', say: "pro {unit}"}
    - {match: "#", before: ' ?\d', say: Nummer}
    - {match: '\*', before: ' ?\d', after: '\d ?', say: mal}
    - {match: '\*{1,3}', before: '[^\W\d]', say: ""}
    - {match: '\*{1,3}', after: '[^\W\d][.,!?]?', say: ""}
    - {match: "{fraction}", say: "{fraction}"}
    - {match: "§§", say: Paragraphen}
    - {match: "°C", say: Grad Celsius}

symbols:
  {"&": und, +: plus, "=": gleich, −: minus, ×: mal, ÷: geteilt durch, ±: plus minus, <: kleiner als,
   ">": größer als, ≈: ungefähr, "~": ungefähr, °: Grad, §: Paragraph, "@": ät, "#": Raute, "%": Prozent, "*": Stern,
   "|": ",", $: Dollar, £: Pfund, €: Euro, ©: Copyright, ²: hoch zwei, ³: hoch drei, †: gestorben}

lead_ins:
  Dr.: Doktor
  Prof.: Professor
  Hr.: Herr
  Hrn.: Herrn
  Fr.: {say: Frau, before: " [A-ZÄÖÜ]"}
  St.: {say: Sankt, before: "[ -][A-ZÄÖÜ]"}
  Nr.: Nummer
  S.: {say: Seite, before: ' ?\d'}
  Abs.: Absatz
  Art.: {say: Artikel, before: ' ?\d'}
  Abb.: Abbildung
  Bd.: Band
  Kap.: {say: Kapitel, before: ' ?\d'}
  Tel.: Telefon
  z. B.: zum Beispiel
  d. h.: das heißt
  u. a.: unter anderem
  v. a.: vor allem
  z. T.: zum Teil
  i. d. R.: in der Regel
  bzw.: beziehungsweise
  ca.: circa
  vgl.: vergleiche
  ggf.: gegebenenfalls
  evtl.: eventuell
  inkl.: inklusive
  zzgl.: zuzüglich
  bspw.: beispielsweise
  sog.: sogenannte
  geb.: geboren
  gest.: gestorben
  vs.: versus

clipped: {str.: straße}

abbreviations:
  usw.: und so weiter
  etc.: et cetera
  v. Chr.: vor Christus
  n. Chr.: nach Christus
  s. o.: siehe oben
  s. u.: siehe unten
  e. V.: e v
  GmbH: g m b h
  Str.: Straße
  Jh.: Jahrhundert
  Mio.: Millionen
  Mrd.: Milliarden
  Jan.: {say: Januar, after: '\d\. ?'}
  Feb.: Februar
  Apr.: April
  Aug.: August
  Sep., Sept.: September
  Okt.: Oktober
  Nov.: November
  Dez.: Dezember
  km: Kilometer
  kg: Kilogramm
