/* Macros that guard an index and a divisor, and one that squares a quotient. */
#include <stdio.h>
#define OR(a, b) ((a) ? (a) : (b))
#define BOTH(a, b) ((a) && (b))
#define SQUARE(x) ((x) * (x))
int main(void) { int zero = 0, *none = 0, n = 7; double third = 1;
  printf("%d %d %d", OR(n, n / zero), BOTH(none != 0, *none > 2), (int)(SQUARE(third / 3) * 9)); return 0; }
