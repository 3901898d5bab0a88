/* INPUTS: Enter */
#include <conio.h>
#include <iostream.h>
#include <fstream.h>
void show(ios &s) { cout << s.rdstate() << ' '; }
int main(void)
{
    char w[20] = "old"; int n = 5; char c = 'c'; float x = 2;
    { ofstream o("s.txt"); o << "12 ab\nlast"; }
    ifstream f("s.txt");
    f >> n; show(f); f >> n; show(f); cout << n << ' '; f >> w; cout << w << ' '; f.clear(); f >> w >> w; show(f); cout << w; f >> w; show(f); cout << '[' << w << "]\n";
    f.clear(); f.seekg(0); f.getline(w, 20); show(f); cout << f.gcount() << ' '; f.getline(w, 20); show(f); cout << f.gcount() << w; f.getline(w, 20); show(f); cout << '[' << w << "]\n";
    f.seekg(0); show(f); cout << f.tellg() << ' '; f.clear(); f.seekg(0); f.getline(w, 3); show(f); cout << w << f.gcount() << ' '; f.get(w, 20); show(f); f.get(w, 20); show(f); cout << '[' << w << "]\n";
    f.clear(); f.seekg(-2, ios::end); f.read(w, 2); show(f); cout << f.peek() << ' '; show(f); cout << f.get() << ' '; show(f); cout << f.get() << ' '; show(f); cout << endl;
    f.clear(); f.seekg(-2, ios::end); f.read(w, 5); show(f); cout << f.gcount() << ' '; f.clear(); f.get(c); show(f); cout << (int)c << ' '; f.clear(); c = 'c'; f >> c; show(f); cout << (int)c << ' '; f.clear(); f >> n; show(f); cout << n << ' '; f.clear(); f >> x; show(f); cout << x << endl;
    f.clear(); f.seekg(-2, ios::end); f.ignore(9); show(f); cout << f.gcount() << ' '; f.close(); show(f); f.close(); show(f); f.open("s.txt"); show(f); cout << endl;
    ifstream g("none"); show(g); g.close(); show(g); g.open("s.txt"); show(g); g.close(); g.open("none"); show(g); g.get(c); show(g); g.open("s.txt"); show(g); cout << endl;
    fstream h; show(h); h << "x"; show(h); h.clear(); h.get(c); show(h); h.open("s.txt", ios::in); show(h); h << "x" << flush; show(h); h.open("s.txt", ios::in); show(h); cout << endl;
    { ofstream o("s.txt"); o << "7"; } { ifstream i("s.txt"); i >> n; show(i); cout << n; } { ifstream i("s.txt"); i >> x; show(i); cout << x; } { ofstream o("s.txt"); o << "a\n"; } { ifstream i("s.txt"); i.getline(w, 9); show(i); i.getline(w, 9); show(i); }
    getch();
    return 0;
}
