description: All of CMUdict, coded in keysymbols for the grammar english.
source: cmudict
grammar: coding.yaml
stems: [stems/sets.yaml, stems/transatlantic.yaml, stems/weak.yaml]

# CMUdict writes weak vowels, and those of cot and caught, in several ways within one family of words.
# The fricatives are those of path and paths, house and houses.
alike: [ə ɪ i, ɑ ɔ, ɚ ɝ, θ ð, s z]

doubled: b c d f g k l m n p r s t v z
endings:
  - {spellings: "s 's s' '", sounds: {z: z, s: s}}
  - {spellings: "s es 's s' es' '", sounds: {ɪ z: KIT z, ə z: rabbIt z}}
  - {spellings: es y/ies y/ies', sounds: {z: z}}
  - {spellings: ed e/ed y/ied 'd, sounds: {d: d, t: t, ɪ d: KIT d, ə d: rabbIt d}}
  - {spellings: ing e/ing ie/ying, sounds: {ɪ ŋ: KIT ŋ}}
  - {spellings: er e/er y/ier, sounds: {ɚ: lettER caR}}
  - {spellings: est e/est y/iest, sounds: {ɪ s t: KIT s t, ə s t: rabbIt s t}}
  - {spellings: ist e/ist, sounds: {ɪ s t: KIT s t, ə s t: rabbIt s t}}
  - {spellings: ish e/ish, sounds: {ɪ ʃ: KIT ʃ}}
  - {spellings: ly, sounds: {l i: l happY}}
  - {spellings: ness y/iness, sounds: {n ə s: n commA s, n ɪ s: n darknEss s}}
  - {spellings: less y/iless, sounds: {l ə s: l commA s, l ɪ s: l darknEss s}}
  - {spellings: ment, sounds: {m ə n t: m commA n t}}
  - {spellings: ful, sounds: {f ə l: f commA l}}
  - {spellings: able e/able, sounds: {ə b ə l: commA b commA l}}

whole: >
  bleed breed creed deed feed greed heed need reed seed speed steed tweed weed indeed proceed
  herring earring during morning evening pudding ceiling nothing something
  rather lather gather father brother mother other bother
  anger finger hunger linger longer stronger younger longest strongest youngest
  forest honest modest harvest earnest interest

# CMUdict's first form of these words is the less usual one, or a slip. All their forms stay, in every accent.
usual:
  2: >
    abs abstract accent addict addicts address aka allied ana aren't audi auxiliary baba bass boogie chestnut detail
    details elaborate elena every extraordinary february hogan ios joseph lawyer lawyers lead legit los mon monday
    monument moore outta perfect platinum putting read recall recess recovery refund rwanda rwandan sawyer seo
    simulations sophia subject survey surveys suspect suspects template tissue tissues tuberculosis welsh weren't wind
    woodward wound
  3: >
    invalid separate sri
