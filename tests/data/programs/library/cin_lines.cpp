/* INPUTS: "5\r" "two words\r" "x y\r" "abc\r" "7\r" "\u001a\r" Enter */
#include <conio.h>
#include <iostream.h>
int main(void)
{
    int n; char a[20], b[20], c;
    cin >> n; cin.getline(a, 20); cout << '[' << a << ']' << cin.gcount() << endl;
    cin.get(a, 20); cin.get(b, 20); cout << a << '[' << b << ']' << cin.rdstate() << endl; cin.clear();
    cin >> c; cout << c; cin.get(c); cout << (int)c; cin.putback('k'); cin >> a; cout << a << endl;
    cin >> n; cout << n << ' ' << cin.rdstate() << endl; cin.clear(); cin.ignore(80, '\n');
    cin >> n; cout << n << endl; cin >> n; cout << n << ' ' << cin.rdstate() << endl;
    getch();
    return 0;
}
