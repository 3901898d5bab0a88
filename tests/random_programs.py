"""Random programs, each written once for Turbo C and once for gcc.

gcc's int has 32 bits, so its copy casts every result to Turbo C's type. Only what C defines is
made: a variable that an expression changes appears nowhere else in it, and what a pointer can
reach is changed only by a whole statement.
"""

import random
import re

GCC_TYPES = {"char": "int8_t", "unsigned char": "uint8_t", "int": "int16_t", "unsigned": "uint16_t"}
GCC_TYPES |= {"long": "int32_t", "unsigned long": "uint32_t"}
RANKS = list(GCC_TYPES)

# Here a type stands in <>, so that gcc can be given its own.
SHARED = """
struct S { <int> a; <char> b; <long> c; <unsigned> d[2]; };
union U { <long> l; <int> w[2]; <unsigned char> b[4]; };
<int> g0, total; <char> g1; <unsigned> row[4]; struct S gs;
<long> mix(<char> a, <unsigned> b, <long> c) { return c % 100 + a + (<unsigned>) (b * 300); }
<int> half(<int> n) { return n / 2; }
<int> bump(<int> *at, <int> by) { *at += by; return *at % 7; }
void count(<int> by) { total += by; if (g0 < 20000) g0 += 9000; g1--; }
struct S twist(struct S s, <char> by) { s.a *= by; s.d[1] += by; return s; }
void fill(<unsigned> *to, <int> n) { <int> i; for (i = 0; i < 4; i++) to[i] += n; }
"""
MEMORY = """<int> m = 3, a[4] = {4, 3}, *p = &m; struct S s = {1, 2, 3}, r = {4}, *ps = &s;
union U u; <unsigned> *pd = r.d; u.l = 70000;"""
PLACES = {"m": "int", "*p": "int", "a[2]": "int", "g0": "int", "total": "int", "g1": "char"}
PLACES |= {"s.a": "int", "ps->b": "char", "r.c": "long", "ps->d[1]": "unsigned", "gs.a": "int"}
PLACES |= {"pd[1]": "unsigned", "row[2]": "unsigned", "u.l": "long", "u.w[1]": "int"}
PLACES |= {"u.b[1]": "unsigned char", "((<char> *) &m)[1]": "char", "r.d[1]": "unsigned"}
MOVES = [f"p = {to};" for to in ("&m", "a + 2", "&s.a", "&ps->a", "&g0", "&u.w[1]", "&gs.a")]
MOVES += ["ps = &r;", "ps = &s;", "ps = &gs;", "s = r;", "r = *ps;", "*ps = gs;", "pd = ps->d;"]
MOVES += ["count({});", "r = twist(*ps, {});", "fill(row, {});", "t[1] = bump(p, {});"]


def typed(text):
    return tuple(re.sub(r"<([a-z ]+)>", by, text) for by in (r"\1", lambda m: GCC_TYPES[m[1]]))


def common(*types):
    return max("int", *types, key=RANKS.index)


def both(template, *parts):
    """Texts for Turbo C and for gcc."""
    return tuple(
        template.format(*(p if isinstance(p, str) else p[n] for p in parts)) for n in (0, 1)
    )


def cast(type, pair):
    return pair[0], f"({GCC_TYPES[type]})({pair[1]})"


class Maker:
    def __init__(self, seed, is_small):
        """Small programs never overflow an int, so they must be right with --no-exact too."""
        self.random, self.is_small = random.Random(seed), is_small
        types = ["int"] * 8 if is_small else RANKS + ["int", "int"]
        self.variables = {f"v{n}": type for n, type in enumerate(types)}
        self.labels = [f"L{n}" for n in range(self.random.choice([0, 1, 2, 3, 6]))]
        self.unplaced, self.counters = list(self.labels), []

    def expression(self, free, depth):
        pick, kind = (
            self.random.choice,
            self.random.randrange(12) if depth else self.random.randrange(2),
        )
        if kind == 0 or not free:
            numbers = [0, 1, 2, 3, 7, 10] + ([] if self.is_small else [127, 200, 255, 32767])
            return both(str(pick(numbers))), "int"
        if kind == 1 and not self.is_small and self.random.random() < 0.3:
            return typed(f"({(place := pick(list(PLACES)))})"), PLACES[place]
        if kind == 1:
            name = pick(free + self.counters)
            self.read.add(name)
            return both(name), self.variables.get(name, "int")
        unread = [name for name in free if name not in self.read]
        if kind == 2 and unread:
            free.remove(name := pick(unread))
            if self.random.random() < 0.6:
                return both(pick(["{}++", "{}--", "(++{})", "(--{})"]), name), self.variables[name]
            return self.assignment(name, free, depth - 1), self.variables[name]
        (a, one), (b, other) = self.expression(free, depth - 1), self.expression(free, depth - 1)
        if kind == 3:
            sign = pick("-~!")
            type = "int" if sign == "!" else common(one)
            return cast(type, both(f"({sign} {{}})", a)), type
        if kind == 4:
            return both(f"({{}} {pick(['&&', '||'])} {{}})", a, b), "int"
        if kind == 5:
            c, third = self.expression(free, depth - 1)
            type = common(other, third)
            return both("({} ? {} : {})", a, cast(type, b), cast(type, c)), type
        if kind == 6:
            type = pick(RANKS[:3] if self.is_small else RANKS)
            return cast(type, (f"(({type})({a[0]}))", a[1])), type
        if kind == 7 and not self.is_small and self.random.random() < 0.5:
            calls = (both("mix({}, {}, 5)", a, b), "long"), (both("half({})", a), "int")
            return pick(calls)
        if kind == 7:
            return pick([(both("({}, {})", a, b), other), (both("t[{} & 3]", a), "int")])
        type, sign = (
            common(one, other),
            pick(["+", "-", "*", "/", "%", "&", "|", "^", "<", "==", ">=", "<<", ">>"]),
        )
        if sign in ("<<", ">>"):
            b, type = both("({} & 3)", b), common(one)
        elif sign in "/%":
            b = cast(common(other), both(pick(["(({} & 7) + 2)", "(-2 - ({} & 7))"]), b))
        elif sign == "*" and self.is_small:
            a, b = both("({} % 9)", a), both("({} % 9)", b)
        pair = both(f"({{}} {sign} {{}})", a, b)
        wide = f"((int64_t){cast(type, a)[1]} {sign} (int64_t){cast(type, b)[1]})"
        type = "int" if sign in ("<", "==", ">=") else type
        return cast(type, (pair[0], wide)), type

    def assignment(self, name, free, depth):
        value, _ = self.expression(free, depth)
        if self.is_small:
            return both(f"({name} = {{}} % 50)", value)
        return both(f"({name} {self.random.choice(['=', '+=', '-=', '^=', '='])} {{}})", value)

    def full(self, is_assignment=False):
        self.read, free = set(), list(self.variables)
        if not is_assignment:
            return self.expression(free, 3)[0]
        return self.assignment(free.pop(self.random.randrange(len(free))), free, 3)

    def on_memory(self):
        pick, value = self.random.choice, self.full()
        name, step, limit = pick(list(self.variables)), pick([1, 5, 300]), pick([99, 600, 32700])
        return pick(
            [
                both(pick(MOVES), value),
                both("{} " + pick(["=", "+=", "^="]) + " {};", typed(pick(list(PLACES))), value),
                both(f"if ({name} < {limit}) {name} += {step}; else {name} -= {limit};"),
            ]
        )

    def block(self, depth, jumps):
        parts = [self.statement(depth, jumps) for _ in range(self.random.randint(1, 3))]
        return both("{{ " + "{}\n" * len(parts) + "}}", *parts)

    def statement(self, depth, jumps):
        kind, pick = self.random.randrange(12 if depth else 6), self.random.choice
        if self.unplaced and self.random.random() < 0.15:
            return both(self.unplaced.pop() + ": {}", self.statement(depth, jumps))
        if kind < 4 and not self.is_small and self.random.random() < 0.5:
            return self.on_memory()
        if kind < 2:
            return both("{};", self.full(True))
        if kind == 2:
            return both(f'printf("%ld ", (long){pick(list(self.variables))});')
        if kind == 3:
            return both(f"t[{self.random.randrange(4)}] = {{}} % 50;", self.full())
        if kind == 4 and jumps:
            return both(pick(["if ({}) ", "if ({}) ", "if (1 || {}) "]) + pick(jumps), self.full())
        if kind < 6:
            return both(f"if (fuel-- > 0) goto {pick(self.labels)};" if self.labels else ";")
        if kind < 8:
            arms = [self.block(depth - 1, jumps) for _ in range(pick([1, 2]))]
            return both("if ({}) {}" + " else {}" * (len(arms) - 1), self.full(), *arms)
        if kind == 8:
            heads = self.random.sample(["case 0:", "case 1:", "case 2: case 3:", "default:"], 3)
            bodies = [self.block(depth - 1, [*jumps, "break;"]) for _ in heads]
            cases = " ".join(head + " {} " + pick(["break;", ""]) for head in heads)
            return both("switch ((int)({} & 3)) {{ " + cases + " }}", self.full(), *bodies)
        counter, loop_jumps = f"i{depth}", ["break;", "continue;"]
        if kind == 9:
            self.counters.append(counter)
            body = self.block(depth - 1, loop_jumps)
            self.counters.pop()
            head = pick(
                ["X = 0; X < 3; X++", "X = 4; X >= -1; X -= 2", "X = 1; X <= (v2 & 3); X++"]
            )
            head = head.replace("X", counter)
            after = pick(["", f'printf("%d ", {counter});'])
            return both(f"{{{{ for ({head}) {{}} {after} }}}}", body)
        shape = pick(["while (fuel-- > 0 && {0}) {1}", "do {1} while (fuel-- > 0 && {0});"])
        return both(shape, self.full(), self.block(depth - 1, loop_jumps))

    def function(self, name):
        body = [self.statement(3, []) for _ in range(5)]
        ending = "".join(f"{label}: ;" for label in self.unplaced)
        ending += "".join(f'printf("%ld ", (long){v});' for v in self.variables)
        ending += "".join(f'printf("%ld ", (long){place});' for place in PLACES) + 'printf("\\n");'
        texts = []
        for side, types in enumerate([dict(zip(RANKS, RANKS, strict=True)), GCC_TYPES]):
            numbered = enumerate(self.variables.items())
            head = "".join(f"{types[type]} {v} = {n * 5 - 9};" for n, (v, type) in numbered)
            head += f"{types['int']} t[4] = {{1, -2}}, fuel = 30, i1 = 0, i2 = 0, i3 = 0;"
            head += typed(MEMORY)[side]
            text = "\n".join(part[side] for part in body) + typed(ending)[side]
            text = text.replace("(long)v", "(long)(int32_t)v") if side else text
            texts.append(f"void {name}(void) {{ {head}\n{text} }}\n")
        return texts


def sources(seed, is_small, count=12):
    functions = [Maker(seed * 100 + n, is_small).function(f"f{n}") for n in range(count)]
    main = "int main(void) { " + "".join(f"f{n}(); " for n in range(count)) + "return 0; }"
    return ["".join(texts) + main for texts in zip(typed(SHARED), *functions, strict=True)]
