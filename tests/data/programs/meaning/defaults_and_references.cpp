// Defaults are worked out at each call, and references may name one variable.
#include <iostream.h>
int level = 3; int up() { return ++level; }
int pay(int bonus = up(), float rate = 0.1) { return bonus * 1000 + rate * 1000; }
void swap(int &a, int &b) { a = a + b; b = a - b; a = a - b; }
int main() { int x = 1, y = 2, z = 5; cout << pay(); cout << " " << pay(); cout << " " << pay(1); swap(x, y); swap(z, z);
  cout << " " << x << y << z; return 0; }
