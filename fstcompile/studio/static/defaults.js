// What someone sees on their first visit.

export const SENTENCE = "I think the weather in the north is rather good.";

export const ACCENTS = [
  ["english", "rp"],
  ["english", "general-american"],
  ["english", "scotland"],
  ["de-en", "2"],
  ["fr-en", "3"],
  ["ja-en", "3"],
];

export const NEW_GRAMMAR = `# Change a rule, and watch the words.
# For IPA, type \\T for θ, or a name such as \\vowel.
phones: english
lexicon: cmudict

rules:
  th-as-s:
    rewrite: "{θ, ð} -> {s, z}"
    note: There is no th.
    examples: {θ ɪ n: s ɪ n}
  w-as-v:
    rewrite: "w -> v"
    probability: 0.7
  final-devoicing: "[-sonorant] -> [-voice] / _ #"

accents:
  light:
    rules: {final-devoicing: on}
  heavy:
    parent: light
    rules: {th-as-s: on, w-as-v: on}
    examples: {weather: v ˈɛ z ɚ}
`;

export const NEW_WORDS = ["weather", "think", "brothers", "wave", "job", "red", "north", "a good thing"];

export const NOTATION = [
  { symbol: "∅", name: "nothing, empty", xsampa: "" },
  { symbol: "→", name: "arrow, becomes", xsampa: "" },
  { symbol: "σ", name: "syllable", xsampa: "" },
  { symbol: "α", name: "alpha, a variable", xsampa: "" },
  { symbol: "β", name: "beta, a variable", xsampa: "" },
].map((key) => ({ ...key, group: "notation" }));
