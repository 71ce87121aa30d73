format: 1
description: How English running text is read. Numbers are said as in America, with no "and".

plain_letters: {æ: ae, œ: oe, ø: o, ß: ss, ł: l, đ: d, ð: d, þ: th, ı: i}
letters: {a: "[a](letter)"}
sentence_starts: "{opener}"

capitals:
  spelled: >-
    (?!{short_word}$|TV|CD|PC|DJ|OK)[A-Z]{2}|WHO|IRA|POW|DOD|DOE|ETA|EST|IOU|ADA|ABS|API|APA|AMA|CAA|COO|DOI|EPA|ESA|IDE|IMO|LED|OAS|RAF|REM|SAS|SAT|SOS|SUV|UAE|UFO|UPS|URI|VIP|AKA|DUI|GOP|EMI|ACL|AMI|CSI|DIA|IPA|MIA|OCR|TBA|AHL|SEO|EDI|AST
  pronounceable: "{short_word}|(?=.{4})(?![AEIOUY][^AEIOU]{2}[AEIOUY]$){onset}?{nucleus}(?:{coda}?{onset}{nucleus}){0,8}{coda}?S?"
  vowels: aeiouy
  endings: {"'s": "'s", "'S": "'S", s: "'s"}

addresses:
  domains: com|org|net|edu|gov|mil|info|io|co|uk|de|fr|ca|au|eu|tv|fm|ai|us|html?|pdf|txt
  symbols: {.: dot, /: slash, ":": colon, "-": dash, _: underscore, "?": question mark, "#": hash, "~": tilde}

numbers:
  cardinal:
    {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
     11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen,
     19: nineteen, 20: "twenty {rest}", 30: "thirty {rest}", 40: "forty {rest}", 50: "fifty {rest}",
     60: "sixty {rest}", 70: "seventy {rest}", 80: "eighty {rest}", 90: "ninety {rest}",
     100: "{count} hundred {rest}", 1000: "{count} thousand {rest}", 1000000: "{count} million {rest}",
     1000000000: "{count} billion {rest}", 1000000000000: "{count} trillion {rest}"}
  ordinal: {0: "{whole:cardinal:th}"}
  pair: {0: oh oh, 1: "oh {whole:cardinal}", 10: "{whole:cardinal}"}
  year:
    0: "{whole:cardinal}"
    100: "{count:cardinal} hundred | {count:cardinal} {rest:pair}"
    1000: "{whole:cardinal}"
    1010/100: "{count:cardinal} hundred | {count:cardinal} {rest:pair}"
    2000: "{whole:cardinal}"
    2010/100: "{count:cardinal} hundred | {count:cardinal} {rest:pair}"
  minutes: {0: "", 1: "{whole:pair}"}
  part: {0: "{whole:ordinal}", 2: half, 3: third, 4: quarter, 5: "{whole:ordinal}"}
  month:
    {0: zero, 1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September,
     10: October, 11: November, 12: December}
endings:
  th: {one: first, two: second, three: third, five: fifth, eight: eighth, nine: ninth, twelve: twelfth, y: ieth, "": th}
  s: {y: ies, x: xes, half: halves, "": s}
decimals: {mark: ., say: point}
singular: 0?1

fields:
  number: '(?:[1-9]\d{0,2}(?:,\d{3}){1,6}(?!\d)|[1-9]\d{0,14}|0)(?:\.\d{1,30})?'
  whole: '[1-9]\d{0,2}(?:,\d{3}){1,4}(?!\d)|\d{1,15}'
  run: '\d{1,100}'
  small: '[1-9]\d?'
  letter: '[A-HJ-UWYZ]'
  power: '[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}'
  two: '\d\d'
  year: '1\d{3}|20\d\d'
  day: '[12]\d|3[01]|0?[1-9]'
  month_number: '1[0-2]|0?[1-9]'
  month: >-
    (?i:January|February|April|June|July|September|October|November|December)|March|MARCH|May|August|AUGUST|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?
  hour: '2[0-4]|[01]?\d'
  minute: '[0-5]\d'
  meridiem: '[ap]\.m\.?|[AP]\.M\.?|[ap]m|[AP]M'
  scale: '(?i:thousand|million|billion|trillion)'
  roman: '(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})'
  long_roman: '(?=[IVX]{2})(?!XXX?\b)X{0,3}(?:IX|IV|V?I{0,3})'
  ruler: >-
    (?i:Albert|Alexander|Alfonso|Benedict|Boniface|Catherine|Charles|Christian|Clement|Constantine|Darius|Edward|Elizabeth|Ferdinand|Francis|Frederick|George|Gregory|Gustav|Henry|Innocent|Ivan|James|John|Leo|Leopold|Louis|Mary|Mehmed|Napoleon|Nicholas|Otto|Paul|Peter|Philip|Pius|Ramesses|Richard|Robert|Urban|Victor|Wilhelm|William)|(?:King|Queen|Pope|Emperor|Empress|Tsar|Sultan|Prince|Duke) [A-Z]\w+
  counted: >-
    (?i:war|part|chapter|volume|vol\.|book|act|scene|phase|stage|type|class|grade|level|division|section|article|title|appendix|mark|bowl|schedule|category|tier)
  opener: >-
    The|A|An|It|Its|He|She|They|We|I|You|His|Her|Their|Our|My|This|That|These|Those|There|Then|In|On|At|As|After|But|And|However|If|When|While|What|Why|How|Who|So|Some|Many|Most|For|By|With|From|Although|Since|Now|Please|Nobody|Everyone|No|Not|Yet|Here|All|Both|Each|One|Other|Such|Today|Later|During|Because|Before|Do|Did|Is|Are|Was|Can|Let|Your|Where|Also|Thus
  name: ' ?(?!{opener}\b(?!\.))[A-ZÀ-Þ]'
  street: '\b(?!{opener} )(?:[A-Z][\w'']+|\d+(?:st|nd|rd|th)) '
  short_word: >-
    OF|TO|IN|IS|ON|OR|AT|AN|AS|BE|BY|DO|GO|HE|IF|ME|MY|NO|OH|SO|UP|WE|HI|THE|AND|NOT|YOU|FOR|ARE|WAS|BUT|ALL|NOW|CAN|GET|GOT|LET|OUT|OFF|SEE|HIM|HER|HIS|SHE|OUR|DID|HAS|HAD|WHY|HOW|YES|NEW|TRY|BUY|[A-Z]+'[A-Z]+
  onset: '[BCFGP][LR]?|[DT]R?|[CPSTW]H|THR|S[CKLMNPTW]|S[CPT]R|QU|[HJKLMNRSVWXYZ]'
  nucleus: 'A[IUY]|E[AEIUY]|I[AEO]|O[AIOUY]|U[AEI]|[AEIOUY]'
  coda: '[CST]H|CK|[LRN][CDFGKPT]|M[BP]|R[LMN]|[CFPSX]T|S[KP]|LL|SS|FF|NN|GHT|[BCDFGKLMNPRSTVWXZ]'

tables:
  currency:
    $: dollar | dollars
    US$: u s dollar | u s dollars
    A$, AU$: Australian dollar | Australian dollars
    C$, CA$: Canadian dollar | Canadian dollars
    NZ$, $NZ: New Zealand dollar | New Zealand dollars
    HK$: Hong Kong dollar | Hong Kong dollars
    USD: u s dollar | u s dollars
    £, GBP: pound | pounds
    €, EUR: euro | euros
    ¥: yen
    ₹: rupee | rupees
    ₩: won
    ₽: ruble | rubles
  coin: {"$, €": cent | cents, £: penny | pence}
  short_scale: {"k, K": thousand, "m, M, mn": million, "b, B, bn": billion, tn: trillion}
  fraction:
    {½: a half, ⅓: a third, ⅔: two thirds, ¼: a quarter, ¾: three quarters, ⅛: an eighth, ⅜: three eighths,
     ⅝: five eighths, ⅞: seven eighths}
  unit:
    "%": percent
    ‰: per thousand
    ¢: cent | cents
    °, º: degree | degrees
    °C, ºC, ° C, ℃: degree Celsius | degrees Celsius
    °F, ºF, ° F, ℉: degree Fahrenheit | degrees Fahrenheit
    °N: degree north | degrees north
    °S: degree south | degrees south
    °E: degree east | degrees east
    °W: degree west | degrees west
    nm: nanometer | nanometers
    µm, μm: micrometer | micrometers
    mm: millimeter | millimeters
    cm: centimeter | centimeters
    m: meter | meters
    km: kilometer | kilometers
    ft, ′: foot | feet
    ″: inch | inches
    yd, yds: yard | yards
    mi: mile | miles
    cm², cm2: square centimeter | square centimeters
    m², m2, sq m: square meter | square meters
    km², km2, sq km: square kilometer | square kilometers
    sq ft, ft²: square foot | square feet
    sq mi, mi²: square mile | square miles
    ha: hectare | hectares
    cm³, cc: cubic centimeter | cubic centimeters
    m³, m3: cubic meter | cubic meters
    km³: cubic kilometer | cubic kilometers
    cu ft: cubic foot | cubic feet
    ml, mL: milliliter | milliliters
    gal: gallon | gallons
    tsp: teaspoon | teaspoons
    tbsp: tablespoon | tablespoons
    µg, μg: microgram | micrograms
    mg: milligram | milligrams
    g: gram | grams
    kg: kilogram | kilograms
    oz: ounce | ounces
    lb, lbs: pound | pounds
    ms: millisecond | milliseconds
    sec, secs: second | seconds
    min, mins: minute | minutes
    h, hr, hrs: hour | hours
    yr, yrs: year | years
    mph: mile per hour | miles per hour
    kph, kmh: kilometer per hour | kilometers per hour
    rpm: revolution per minute | revolutions per minute
    Hz: hertz
    kHz: kilo+hertz
    MHz: mega+hertz
    GHz: giga+hertz
    dB: decibel | decibels
    kW: kilowatt | kilowatts
    MW: megawatt | megawatts
    GW: gigawatt | gigawatts
    kWh: kilowatt hour | kilowatt hours
    kV: kilo+volt | kilo+volts
    hp: horsepower
    kcal: kilo+calorie | kilo+calories
    kB, KB: kilobyte | kilobytes
    MB: megabyte | megabytes
    GB: gigabyte | gigabytes
    TB: terabyte | terabytes
    Mbps: megabit per second | megabits per second
  # These are units only after a space, or after a slash: 1990s, 4L and 12V may be something else.
  spaced_unit: {s: second | seconds, "l, L": liter | liters, V: volt | volts, W: watt | watts, t: ton | tons}
  period: {year: year, month: month, week: week, day: day, hour: hour, min: minute}

patterns:
  digit:
    # Most numbers need only this one, so it stands first.
    - {match: "{year}", before: '[.,;:)]?(?:$| (?:and|the|to|in|he|she|it|was|by|as|for|with)\b)|[.,;:)] ', after: "^|[ (]", say: "{year:year}"}
    # Dates and times
    - {match: "{year}-{month_number}-{day}", before: '(?!-\d)', say: "{month_number:month} {day:ordinal} {year:year}"}
    - {match: "{month_number}/{day}/(?:{year}|{two})", say: "{month_number:month} {day:ordinal} {year:year} {two:pair}"}
    - {match: "{day}[/.]{month_number}[/.]{year}", say: "the {day:ordinal} of {month_number:month} {year:year}"}
    - {match: "{day}/{month_number}/{two}", say: "the {day:ordinal} of {month_number:month} {two:pair}"}
    - {match: "{day}(?:st|nd|rd|th)?", before: ' {month}(?!\w)', after: '\b[Tt]he ', say: "{day:ordinal} of"}
    - {match: "{day}(?:st|nd|rd|th)?", before: ' {month}(?!\w)', say: "the {day:ordinal} of"}
    - {match: "{day}", before: '(?![.,:]\d|%)(?!\w)', after: '\b{month} (?:\d\d?[-–])?', say: "{day:ordinal}"}
    - {match: "{hour}(?:[:.]{minute})? ?{meridiem}", say: "{hour} {minute:minutes} {meridiem:letters}"}
    - {match: "{hour}:{minute}:{minute2}", say: "{hour} {minute:pair} and {minute2} seconds"}
    - {match: '{small}:{minute}\.{run}', say: "{small} {minute:pair} point {run:digits}"}
    - {match: "{month_number}:00", say: "{month_number} o'clock"}
    - {match: "{hour}:00", say: "{hour} hundred"}
    - {match: "{hour}:{minute}", say: "{hour} {minute:pair}"}
    # Ordinals, decades and plurals
    - {match: "{whole}(?i:st|nd|rd|th)", say: "{whole:ordinal}"}
    - {match: "{year}'?[sS]", after: '(?<![\d.])', say: "{year:year:s}"}
    - {match: "{whole}'?s", say: "{whole:cardinal:s}"}
    # Codes and telephone numbers
    - {match: '(?=\d{3}-\d{3}-\d{4}){run}-{run2}-{run3}', say: "{run:digits} , {run2:digits} , {run3:digits}"}
    - {match: '(?=\d{3}\) ?\d{3}-\d{4}){run}', say: "{run:digits}"}
    - {match: '(?=\d{3}-\d{4}(?!\d))(?!\d\d0-\d\d[05]0){run}-{run2}', say: "{run:digits} , {run2:digits}"}
    - {match: '(?=[\d-]{13}){run}-{run2}-{run3}-{run4}(?:-{run5})?', say: "{run:digits} , {run2:digits} , {run3:digits} , {run4:digits} , {run5:digits}"}
    - {match: '{run}\.{run2}\.{run3}\.{run4}', say: "{run} dot {run2} dot {run3} dot {run4}"}
    - {match: '{run}\.{run2}\.{run3}', say: "{run} point {run2} point {run3}"}
    - {match: '(?=0[1-9]){two}', before: '(?!\.\d)', say: "{two:pair}"}
    - {match: '(?=0\d){run}', say: "{run:digits}"}
    - {match: '(?=\d{3,4}(?![.,]?\d)){run}', after: "[A-Za-z]|[A-Z]-", say: "{run:year}"}
    - {match: '(?=\d{3,4}[A-Dpi]\b){run}', say: "{run:year}"}
    - {match: '(?=\d{5}){run}', after: "[A-Za-z]|[A-Z]-", say: "{run:digits}"}
    # Fractions
    - {match: "{whole} ?{fraction}(?: ?{unit})?", say: "{whole} and {fraction} {unit:plural}"}
    - {match: "{small} 1/2(?: ?{unit})?", say: "{small} and a half {unit:plural}"}
    - {match: "{small}", before: ' [1-7]/[3-8](?![\d/])', say: "{small} and"}
    - {match: "24/7", say: twenty four seven}
    - {match: "9/11", say: nine eleven}
    - {match: '1/(?=[2-9]|1[06]){small}(?:th)?', say: "one {small:part}"}
    - {match: '(?=[2-9]/(?:[3-9]|1[06])(?!\d)){small}/{small2}(?:ths)?', say: "{small} {small2:part:s}"}
    - {match: "{year}/{two}", say: "{year:year} {two:pair}"}
    - {match: "{year}/{year2}", say: "{year:year} {year2:year}"}
    - {match: "{number}/(?=10{1,2}(?![,.]?\\d)|5(?!\\d)){whole}", say: "{number} out of {whole}"}
    # Measures
    - {match: "{small}['′] ?{small2}[\"″]", say: "{small} foot {small2}"}
    - {match: '{number}"', before: " [a-z]", after: '\ban? ', say: "{number} inch"}
    - {match: "{number}'", before: " (?:tall|long|wide|high|deep)", say: "{number} feet"}
    - {match: '{number}"', before: " (?:tall|long|wide|high|deep)", say: "{number} inches"}
    - {match: "{number} ?{unit}", before: ' (?!(?:of|in|and|or|to|at|per|from)\b)[a-z]', after: '\b[Aa]n? ', say: "{number} {unit}"}
    - {match: "{number}{short_scale}", before: " (?:people|users|viewers|copies|records|dollars|pounds|euros|years)", say: "{number} {short_scale}"}
    - {match: "{number} {scale} (?:{unit}|{currency})", say: "{number} {scale} {unit:plural} {currency:plural}"}
    - {match: "{number} ?{unit}\\.", before: ' [a-z(]|,', say: "{number} {unit:number}"}
    - {match: "{number} ?{unit}", before: "(?!&)", say: "{number} {unit:number}"}
    - {match: "{number}-{unit}", say: "{number} {unit}"}
    - {match: "{number} {spaced_unit}", before: '(?![\w&''-]|\.\w|\. [A-Z]\.)', say: "{number} {spaced_unit:number}"}
    - {match: '1 ?in\.', before: " [a-z(]|[,)]", say: one inch}
    - {match: '{number} ?in\.', before: " [a-z(]|[,)]", say: "{number} inches"}
    - {match: "{number} ?{currency}", before: '(?! ?\d)', say: "{number} {currency:number}"}
    - {match: "{number} ?x ?", before: '\d', say: "{number} by"}
    - {match: "{year}", before: '(?![.,]\d{3}|\.\d| (?:people|men|women|students|soldiers|years|times|miles|feet|meters|metres)\b)', say: "{year:year}"}
    - {match: "{number}", say: "{number}"}
    - {match: '(?=\d{16}){run}', say: "{run:digits}"}

  capital:
    - {match: "{currency} ?{number}(?:[ -]{scale}|{short_scale})", say: "{number} {scale} {short_scale} {currency:plural}"}
    - {match: "{currency} ?{number}", say: "{number} {currency:number}"}
    - {match: "WW{roman}", say: "world war {roman:cardinal}"}
    - {match: "I's", after: '\b{ruler} ', say: the first's}
    - {match: "I", after: '(?i:\bworld war )', say: one}
    - {match: "I", before: "(?!'| (?:am|was|have|had|think|will|would|can|could|do|did|know|read|like|love|want)\\b)", after: '\b(?=[A-Z]){counted} ', say: one}
    - {match: "I", before: "(?!'[mdlv]|\\. [A-Z]\\w+[^ ]| (?:am|have|think|will|can|do|know|love|want)\\b)", after: '(?<!told )(?<!tell )(?<!asked )\b{ruler} ', say: the first}
    - {match: "{letter}", before: '\. (?![A-Z]\.)', after: '\b(?i:vitamin|plan|type|group|grade|class|series|serie|hepatitis|option|appendix|figure|point|letter) ', say: "{letter:letters}"}
    - {match: "I", before: '\.(?!\w| [A-Z]\.)', after: '\b(?:[a-z]+|[A-Z]{2,}) ', say: I}
    - {match: "(?!I\\b|L\\b){roman}", before: "(?!\\. [A-Z]\\.|')", after: '\b{counted} ', say: "{roman:cardinal}"}
    - {match: "(?!I\\b|L\\b){roman}", before: '(?!(?<= .)\. (?!{opener}\b)[A-Z])', after: '\b{ruler} ', say: "the {roman:ordinal}"}
    - {match: "IV", after: '\b(?:an?|the) ', say: i v}
    - {match: "{long_roman}", before: '(?![\d])', say: "{long_roman:cardinal}"}
    - {match: "A", before: '[-/&+)\d,;:!?]|$| (?:and|or|is|was|to)\b', say: "[a](letter)"}
    - {match: "A", before: "(?![.']| [A-Z])", after: '\w[ -]|[/&]', say: "[a](letter)"}

  symbol:
    # Money
    - {match: '(?={coin}){currency}0?\.(?!00){two}', before: '(?! {scale})', say: "{two} {coin:two}"}
    - {match: '{currency}{whole}\.00', say: "{whole} {currency:whole}"}
    - {match: "{currency} ?{number}(?:[ -]{scale}|{short_scale})", before: ' (?!(?:of|in|and|or|to|at|per|for|from)\b)[a-z]', after: '\b[Aa]n? ', say: "{number} {scale} {short_scale} {currency}"}
    - {match: "{currency} ?{number}(?:[ -]{scale}|{short_scale})", say: "{number} {scale} {short_scale} {currency:plural}"}
    - {match: '(?={coin}){currency}{whole}\.{two}', say: "{whole} {currency:whole} and {two} {coin:two}"}
    - {match: "{currency}{number}[-–]{number2}(?: {scale})?", say: "{number} to {number2} {scale} {currency:plural}"}
    - {match: "{currency} ?{number}", before: '-[a-z]| (?!(?:of|in|and|or|to|at|per|for|from)\b)[a-z]', after: '\b[Aa]n? ', say: "{number} {currency}"}
    - {match: "{currency} ?{number}", say: "{number} {currency:number}"}
    # Ranges and signs
    - {match: "[-–]", before: '{currency}?\d[\d.,:]{0,20}+(?!-\d)', after: '(?<![\w.,:–-])\d[\d.,:]*(?:%|s|th|st|nd|rd| ?[ap]m)?', say: to}
    - {match: "[-–]", before: " {year}\\b", after: '\b{year} ', say: to}
    - {match: "[-–]", before: '{currency}?\.?\d', after: '^|[\s(=]', say: minus}
    - {match: "-", before: ' \d+ ?=', after: '\d ', say: minus}
    - {match: '\.{run}', after: '^|[\s(=$-]', say: "point {run:digits}"}
    - {match: ":", before: '\d', after: '(?<![\d:])\d{1,2}', say: to}
    - {match: "/(?:{unit}|{spaced_unit}|{period})", before: '(?![/\w])', after: '[\d²³] ?[A-Za-z]{0,4}|persons|people|cu ft', say: "per {unit} {spaced_unit} {period}"}
    - {match: "/", before: '\d', after: '\d', say: slash}
    - {match: "#", before: ' ?\d', say: number}
    - {match: "#", after: '\b[A-G]', say: sharp}
    - {match: '\*', before: ' ?\d', after: '\d ?', say: times}
    - {match: '\*{1,3}', before: '[^\W\d]', say: ""}
    - {match: '\*{1,3}', after: '[^\W\d][.,!?]?', say: ""}
    - {match: "~", before: ' ?{currency}?\d', say: about}
    - {match: "%{number}", after: '^|[\s(]', say: "{number} percent"}
    - {match: "(?![²³](?![⁰¹²³⁴-⁹])){power}", after: '\w', say: "to the power of {power}"}
    - {match: "⁻{power}", say: "to the power of minus {power}"}
    - {match: "{fraction}", say: "{fraction}"}
    - {match: '\(a\)', say: ", [a](letter) ,"}
    - {match: "'n'", say: "'n"}
    - {match: "§§", say: sections}
    - {match: "°C", say: degrees Celsius}
    - {match: "°F", say: degrees Fahrenheit}
    - {match: "<=", say: less than or equal to}
    - {match: ">=", say: greater than or equal to}
    - {match: "->", say: to}

symbols:
  {"&": and, +: plus, "=": equals, −: minus, ×: times, ÷: divided by, ±: plus or minus, <: less than,
   ">": greater than, ≤: less than or equal to, ≥: greater than or equal to, ≈: approximately, ≠: is not equal to,
   °: degrees, §: section, ¶: paragraph, "@": at, "#": hash, "%": percent, "*": asterisk, "~": tilde, ^: caret,
   \: backslash, "|": ",", $: dollar, £: pound, €: euro, ¥: yen, ¢: cent, ©: copyright, ®: registered, ™: trademark,
   №: number, ²: squared, ³: cubed, √: square root of, ∞: infinity, →: to, ♯: sharp, ♭: flat, ′: prime, †: dagger}

lead_ins:
  Mr., Mr: mister
  Mrs., Mrs: missus
  Ms.: ms
  Messrs.: messrs
  Dr., Dr: {say: doctor, before: "{name}"}
  St., St: {say: saint, before: "{name}"}
  DR: {say: doctor, before: ' [A-Z]{2}'}
  Mt., Mt: {say: mount, before: "{name}"}
  Ft.: {say: fort, before: "{name}", after: '(?<!\d )'}
  Prof.: professor
  Rev.: {say: reverend, before: "{name}"}
  Fr.: {say: father, before: "{name}"}
  Gen.: {say: general, before: "{name}"}
  Col.: {say: colonel, before: "{name}"}
  Maj.: major
  Capt.: captain
  Lt., Lt: lieutenant
  Sgt., Sgt: sergeant
  Gov.: {say: governor, before: "{name}"}
  Sen.: {say: senator, before: "{name}"}
  Rep.: {say: representative, before: "{name}"}
  Pres.: president
  Hon.: {say: honorable, before: "{name}"}
  no.: {say: number, before: ' ?\d'}
  nos.: {say: numbers, before: ' ?\d'}
  vol.: volume
  ch.: {say: chapter, before: ' ?\d'}
  fig.: {say: figure, before: ' ?\d'}
  op.: {say: opus, before: ' ?\d'}
  p.: {say: page, before: ' ?\d'}
  pp.: pages
  c., ca.: {say: circa, before: ' ?\d'}
  b.: {say: born, before: ' \d{4}'}
  d.: {say: died, before: ' \d{4}'}
  est.: {say: established, before: ' \d{4}'}
  tel.: {say: telephone, before: ':? ?[\d+(]'}
  Rs., Rs: {say: rupees, before: ' ?\d'}
  approx.: approximately
  e.g., e.g: for example
  i.e., i.e: that is
  cf.: compare
  viz.: namely
  vs., vs: versus
  v.: {say: versus, before: "{name}"}
  w/o: without
  c/o: care of
  x: {say: by, before: ' \d', after: '\d[a-z ]{0,3} '}
  Jan., Jan: {say: January, before: ' \d'}
  Mar., Mar: {say: March, before: ' \d'}
  Mon.: {say: Monday, before: ',? (?:\d|{month})'}
  Wed.: {say: Wednesday, before: ',? (?:\d|{month})'}
  Sat.: {say: Saturday, before: ',? (?:\d|{month})'}
  Sun.: {say: Sunday, before: ',? (?:\d|{month})'}

abbreviations:
  Dr., Dr, dr., dr: [{say: drive, after: "{street}"}, doctor]
  St., St: [{say: street, after: "{street}"}, {say: saint, before: '-'}, street]
  Ave., Ave: {say: avenue, after: "{street}"}
  Rd., Rd: road
  Blvd., Blvd: boulevard
  Ln.: lane
  Hwy., Hwy: highway
  Apt.: {say: apartment, before: ' ?#?\d'}
  Jr., Jr: junior
  Sr., Sr: senior
  Inc., Inc: incorporated
  Ltd., Ltd: limited
  Co.: company
  Corp.: corporation
  Bros., Bros: brothers
  dept.: department
  govt.: government
  Univ.: university
  etc., etc: et cetera
  et al.: et al
  Ph.D., Ph.D, PhD: p h d
  Jan., Jan: {say: January, after: '\d '}
  Feb., Feb: February
  Mar., Mar: {say: March, after: '\d '}
  Apr., Apr: April
  Jun., Jun: [{say: June, before: ' \d'}, {say: June, after: '\d '}]
  Jul., Jul: July
  Aug., Aug: August
  Sep., Sept., Sep, Sept: September
  Oct., Oct: October
  Nov., Nov: November
  Dec., Dec: December
  Tue., Tues.: Tuesday
  Thu., Thurs.: Thursday
  Fri.: Friday
  km: kilometers
  kg: kilograms
  www: w w w
  pdf: p d f
  pH: p h
  # Without their accents these would be other words.
  résumé, resumé, Résumé: "[resume](noun)"
  résumés, resumés, Résumés: "[resumes](noun)"
  exposé, Exposé: "[expose](noun)"
  saké: "[sake](drink)"
  ii: two
  iii: three
  iv: {say: four, before: '[.)]'}
  α: alpha
  β: beta
  γ: gamma
  δ, Δ: delta
  ε: epsilon
  θ: theta
  κ: kappa
  λ: lambda
  μ, µ: mu
  π: pi
  ρ: rho
  σ, Σ: sigma
  τ: tau
  φ: phi
  ω, Ω: omega
