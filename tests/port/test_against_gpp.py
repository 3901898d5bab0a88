"""Random programs of today's C++, translated as MinGW's, against the same text under g++."""

import random
import re
import subprocess

import pytest
from desktop import require
from random_programs import sources
from translating import output_of

from retro_maze.port.passes import OPTIONAL

SHARED = """
#include <bits/stdc++.h>
using namespace std;
struct P { int x, y; string name; vector<int> marks; };
bool operator<(const P &a, const P &b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
namespace tools { int twice(int n) { return 2 * n; } constexpr int STEP = 7; }
int sum(vector<int> v) { int all = 0; v.push_back(1); for (auto n : v) all += n; return all; }
void grow(vector<int> &v, int n) { v.push_back(n); v[0] += n; }
void mark(string &s, char c) { s += c; s[0] = 'M'; }
string loud(string s) { for (auto &c : s) c = toupper(c); return s + "!"; }
P moved(P p, int by) { p.x += by; p.marks.push_back(by); return p; }
void bump(int &n) { n = n * 3 + 1; }
template <class T> void show(const vector<T> &v) { for (const auto &x : v) cout << x << ' '; }
"""
START = """
int n = 5, k = -3; long long big = 1LL << 40; unsigned u = 7; double d = 2.5; float f = 0.1f;
vector<int> v{3, 1, 2}, w(4, 9); vector<vector<int>> grid(3, vector<int>(3, 1));
string s = "maze", t("wall"), name = "x"; vector<string> words = {"b", "a"};
pair<int, int> at{1, 2}; vector<pair<int, int>> path = {{2, 1}, {1, 5}};
P p{1, 2, "p", {4}}, q = p; vector<P> all{p};
stack<int> st; queue<int> qu; deque<int> de{1}; priority_queue<int> best;
map<string, int> counts; map<int, vector<int>> groups; set<int> seen; int a[4] = {4, 2, 8, 6};
"""
END = """
cout << n << ' ' << k << ' ' << big << ' ' << u << ' ' << d << ' ' << f << '|';
show(v); show(w); show(words); show(p.marks); show(q.marks); for (auto &row : grid) show(row);
cout << s << t << name << at.first << at.second << p.x << q.x << p.name << q.name << '|';
for (auto [x, y] : path) cout << x << ',' << y << ' ';
for (const P &each : all) cout << each.x << each.y << each.name << each.marks.size();
for (; !st.empty(); st.pop()) cout << st.top() << ' ';
for (; !qu.empty(); qu.pop()) cout << qu.front() << ' ';
for (; best.size(); best.pop()) cout << best.top() << ' ';
for (auto it = counts.begin(); it != counts.end(); ++it) cout << it->first << it->second;
for (auto &group : groups) { cout << group.first << ':'; show(group.second); }
for (int x : seen) cout << x << ' '; for (int x : de) cout << x; for (int x : a) cout << x;
cout << endl;
"""
# Each # becomes a number, and each $ a string. No container that is indexed ever gets empty.
NUMBERS = """n; k; 3; 41; -8; v[0]; v.back(); w.at(1); a[2]; grid[1][2]; at.second; p.x
path[0].first
(int) v.size(); (int) s.length(); s[0]; sum(v); tools::twice(#); tools::STEP; max(n, k); abs(k)
min({n, k, 4}); (# + #); (# * #); (# / 3); (# % 5); (# < #); (# > 0 ? # : #)
(int) seen.count(#)
(int) (big % 1000); static_cast<int>(d); (int) (u >> 3); *max_element(v.begin(), v.end()); ($ < $)
accumulate(w.begin(), w.end(), 0); (int) count(v.begin(), v.end(), #); (v == w); (at < path[0])
(int) s.find('a'); ($ == "maze"); stoi(to_string(#)); (int) (v.size() - 5 > 0); all[0].marks[0]"""
STRINGS = """s; t; name; p.name; words[0]; string("door"); to_string(#); ($ + $); ($ + 'c'); loud($)
s.substr(1); string(2, 'z'); (# > 2 ? s : t)"""
STATEMENTS = """n = #; k += #; k *= #; u -= #; big = big * # + #; d = d / 3 + # % 9
f = f * 0.7f + # % 9
bump(n); bump(v[0]); bump(p.x); bump(at.first); swap(n, k); swap(v[0], w[1]); swap(p, q)
swap(s, t)
v.push_back(#); grow(v, #); grow(p.marks, #); grow(grid[1], #); v = w; w = {#, #, #}; v[0] = #
if (v.size() > 2) v.pop_back(); if (v.size() > 2) v.erase(v.begin() + 1); v.insert(v.begin(), #)
sort(v.begin(), v.end()); sort(w.rbegin(), w.rend()); reverse(v.begin(), v.end()); sort(a, a + 4)
sort(v.begin(), v.end(), [](int x, int y) { return x > y; }); sort(path.begin(), path.end())
sort(w.begin(), w.end(), greater<int>()); stable_sort(all.begin(), all.end()); v.resize(5, #)
stable_sort(v.begin(), v.end(), [&](int x, int y) { return (x ^ n) < (y ^ n); })
for (auto &x : v) x += k; for (auto x : w) x++; for (auto row : grid) row[0] = #; a[1] = #
for (auto &each : all) each.y += n; for (size_t i = 0; i < w.size(); i++) w[i] -= i
v.erase(remove_if(v.begin() + 1, v.end(), [=](int x) { return x < n; }), v.end())
copy(w.begin(), w.begin() + 2, a + 1); for_each(all.begin(), all.end(), [](P &each) { each.y--; })
transform(v.begin(), v.end(), v.begin(), [](int x) { return x % 99 * 1.5; })
grid[0] = grid[2]; grid[2][1] = #; grid.push_back(v); fill(w.begin(), w.end(), #)
s = $ + "ab"; t += $; name = $; s[1] = 'a' + (# & 7); mark(t, 'k'); reverse(s.begin(), s.end())
words.push_back($); words[0] = $; sort(words.begin(), words.end()); p.name = $; t.insert(1, $)
at = make_pair(#, #); at = path.back(); path.push_back(at); path.push_back({#, #}); at.first = #
path.emplace_back(#, #); q = p; p = moved(q, #); all.push_back(p); q = all.back(); all[0].x = #
st.push(#); qu.push(#); best.push(#); de.push_front(#); if (!st.empty()) st.top() += 2
if (qu.size()) qu.pop(); counts[$]++; counts[name] += #; counts.erase($); seen.insert(#)
groups[# % 3].push_back(n); groups[1] = v; if (seen.find(n) != seen.end()) seen.erase(n)
{ auto copy = v; copy[0]++; k = copy[0]; }; { auto &same = w; same[0]++; }
{ P &r = all[0]; r.y++; }
{ stringstream both; both << # << ' ' << d; both >> k >> name; }; { auto m = counts; m["z"] = 1; }
cout << setw(6) << # << $ << d
cout << fixed << setprecision(2) << f << defaultfloat << setprecision(6)
printf("%d %s %u %lld %g", #, $.c_str(), u, big, d); cout << (# > 0) << 'c' << 1e7 * d"""


def choices(text):
    """The parts between semicolons and line ends that no bracket holds."""
    found, depth = [""], 0
    for letter in text:
        depth += (letter in "({") - (letter in ")}")
        if letter in ";\n" and not depth:
            found.append("")
        else:
            found[-1] += letter
    return [each.strip() for each in found]


def filled(pick, template, depth=3):
    def part(hole):
        options = choices(NUMBERS if hole[0] == "#" else STRINGS)
        return filled(pick, pick(options if depth else options[:5]), depth - 1)

    return re.sub(r"[#$]", part, template)


def with_containers(seed):
    """Every kind of statement comes once, in a random order."""
    chance, statements = random.Random(seed), choices(STATEMENTS)
    chance.shuffle(statements)
    bodies = [
        "".join(filled(chance.choice, each) + ";\n" for each in statements[n::4]) for n in range(4)
    ]
    functions = "".join(f"void f{n}() {{{START}{body}{END}}}\n" for n, body in enumerate(bodies))
    return SHARED + functions + "int main() { f0(); f1(); f2(); f3(); }\n"


def with_numbers(seed):
    """A long has 32 bits in Windows and 64 here, so these have long long."""
    text = sources(seed, is_small=False, count=6)[0]
    return "#include <cstdio>\n" + text.replace("long", "long long").replace("%ld", "%lld")


@pytest.mark.parametrize("make", [with_numbers, with_containers])
@pytest.mark.parametrize("seed", range(2))
def test_random_programs_print_what_gpp_prints(seed, make):
    require("g++")
    source = make(seed)
    command = ["g++", "-w", "-std=c++17", "-fwrapv", "-xc++", "-", "-o", "g"]
    subprocess.run(command, input=source.encode(), check=True)
    expected = subprocess.check_output(["./g"], text=True, timeout=20)
    for without in frozenset(), OPTIONAL:
        assert output_of(source, "t.cpp", without=without).splitlines() == expected.splitlines()
