/* Calls on both sides of operators. */
#include <stdio.h>
int next(void) { static int n; return ++n; }
int main(void) { int t[20] = {0}, a, b, c; a = next() - next() * next(); b = next() * 10 + next(); c = next() < next() + next();
  t[next()] += next(); t[next()] = next(); printf("%d %d %d %d %d %d %d", a, b, c, t[9], t[10], t[11], t[12]); return 0; }
