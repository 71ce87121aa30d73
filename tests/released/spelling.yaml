letters: {a: "a, BATH", aa: aː, e: e, i: i, o: "o, u", u: u, p: p, t: t, k: k, c: "k, s", ch: x, b: b, d: d, s: s, m: m, n: n, l: l, r: r, h: ∅}
