/* INPUTS: Enter */
#include <conio.h>
#include <iostream.h>
#include <iomanip.h>
int main(void)
{
    cout << cout.flags() << ' ' << cin.flags() << ' ' << cout.precision() << ' ' << cout.width() << ' ' << (int)cout.fill() << endl;
    cout << setbase(16) << 255 << setbase(8) << ' ' << 8 << setbase(10) << ' ' << 9 << endl;
    long old = cout.setf(ios::uppercase | ios::showbase); cout << hex << 255 << ' ' << -2L << dec << ' ' << old << endl; cout.flags(old);
    cout.width(6); cout.fill('*'); cout << 1.5 << 2 << '|'; cout.setf(ios::left); cout << setw(4) << "ab" << '|'; cout.setf(ios::internal); cout << setw(6) << -1.5 << '|' << setw(6) << "s" << '|' << endl;
    cout.setf(ios::showbase); cout << setw(7) << hex << 26 << dec << ' ' << cout.flags() << endl;
    cout.flags(ios::showpos); cout << 1.5 << ' ' << 0.0 << ' ' << hex << 10 << dec << endl; cout.flags(0);
    cout << cout.width(3) << endl; cout.put('p').write("qrs", 2) << 1 << ends << '|' << (char *)0 << '|' << (unsigned char)65 << endl;
    cout.setf(ios::left | ios::right); cout << setw(3) << 1 << '|' << cout.flags(); cout.setf(ios::hex | ios::oct); cout << ' ' << 17 << endl;
    getch();
    return 0;
}
