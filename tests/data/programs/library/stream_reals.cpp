/* INPUTS: Enter */
#include <conio.h>
#include <iostream.h>
int main(void)
{
    double v[] = {0.5, 0.00012345, 0.000012345, 0.001234567, 0.01, 1234.5678, 100, 1e7, 12345678.9, 123456789012.0, -2.5, 0, 0.9999999, 2.675, 1.2345675e10, 1e-7};
    for (int i = 0; i < 16; i++) {
        cout.flags(0); cout.precision(6); cout << v[i] << ' ';
        cout.precision(2); cout << v[i] << ' ';
        cout.setf(ios::showpoint); cout << v[i] << ' ';
        cout.setf(ios::fixed); cout << v[i] << ' ';
        cout.flags(ios::fixed); cout << v[i] << ' ';
        cout.flags(ios::scientific | ios::uppercase); cout << v[i] << ' ';
        cout.flags(0); cout.precision(0); cout << v[i] << endl;
    }
    getch();
    return 0;
}
