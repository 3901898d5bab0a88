/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
#include <iostream.h>
#include <fstream.h>
void try_mode(int mode)
{
    char w[20] = "";
    { ofstream o("m.txt"); o << "abcd"; }
    { fstream f("m.txt", mode); cout << mode << ':' << f.rdstate(); cout << '@' << f.tellg(); f << "X"; }
    { ifstream i("m.txt"); i >> w; cout << w; }
    remove("m.txt");
    { fstream f("m.txt", mode); cout << '/' << f.rdstate() << ' '; }
}
int main(void)
{
    int modes[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 17, 18, 19, 26, 34, 35, 66, 67, 128, 136, 0};
    for (int i = 0; i < 23; i++) try_mode(modes[i]);
    { ofstream o("m.txt"); o << "abcd"; }
    char c;
    { fstream f("m.txt", ios::in | ios::out | ios::app); f.get(c); cout << '\n' << (int)c << f.rdstate(); f.clear(); f.seekg(0); f.get(c); cout << c; f.seekp(1); f << "Y"; f.seekg(0); while (f.get(c)) cout << c; }
    { fstream f("m.txt", ios::in | ios::out); f.get(c); f.put('Z'); f.get(c); cout << ' ' << c << f.tellg(); f.seekg(0); while (f.get(c)) cout << c; }
    { ofstream f("m.txt", ios::in); f << "Q"; } { ifstream f("m.txt", ios::out); while (f.get(c)) cout << c; }
    getch();
    return 0;
}
