/* INPUTS: Enter */
#include <conio.h>
#include <iostream.h>
#include <fstream.h>
struct row { int id; char name[4]; } r;
void list() { ifstream f("r.dat", ios::binary); while (f.read((char *)&r, sizeof r)) cout << r.id << ' '; cout << endl; }
int main(void)
{
    fstream f("r.dat", ios::out | ios::binary);
    for (r.id = 1; r.id < 5; r.id++) f.write((char *)&r, sizeof r);
    f.close(); f.open("r.dat", ios::in | ios::out | ios::binary);
    while (f.read((char *)&r, sizeof r)) if (r.id == 2) { r.id = 20; f.seekp(f.tellg() - sizeof r); f.write((char *)&r, sizeof r); } else cout << r.id << ',';
    f.close(); list();
    f.open("r.dat", ios::in | ios::out | ios::binary);
    f.read((char *)&r, sizeof r); r.id = 30; f.write((char *)&r, sizeof r); f.close(); list();
    f.open("r.dat", ios::in | ios::out | ios::binary);
    f.read((char *)&r, sizeof r); r.id = 40; f.seekp(-(long)sizeof r, ios::cur); f.write((char *)&r, sizeof r);
    while (f.read((char *)&r, sizeof r)) cout << r.id << ',';
    f.seekg(0); cout << f.rdstate() << ' ' << f.tellg() << ' '; r.id = 50; f.write((char *)&r, sizeof r); f.close(); list();
    f.open("r.dat", ios::in | ios::binary); f.seekg(-99, ios::cur); cout << f.rdstate() << ' '; f.clear(); f.seekg(999); cout << f.rdstate() << ' ' << f.tellg() << endl; f.close();
    f.open("t.dat", ios::out); r.id = 0x0A0D; f.write((char *)&r, sizeof r); r.id = 26; f.write((char *)&r, sizeof r); cout << f.tellp() << ' '; f.close();
    f.open("t.dat", ios::in); while (f.read((char *)&r, 2)) cout << r.id << '@' << f.tellg() << ' ';
    getch();
    return 0;
}
