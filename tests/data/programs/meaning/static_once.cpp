// Statics take their values at the first call, from a parameter, a global and a call.
#include <iostream.h>
int base = 1; int twice() { return base * 2; }
int f(int n) { static int a = n, b = base + 1; static double c = twice() / 4.0; return a + b + c; }
int later = twice(); int last = later + base;
int main() { base = 10; cout << f(3) << " "; base = 50; cout << f(9) << " " << later << " " << last; return 0; }
