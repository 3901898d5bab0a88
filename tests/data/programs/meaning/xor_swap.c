/* The swap without a third variable. */
#include <stdio.h>
int main(void) { int a = 5, b = 9, t[2] = {3, 12}; long p = 70000, q = 4;
  a ^= b ^= a ^= b; t[0] ^= t[1] ^= t[0] ^= t[1]; p ^= q ^= p ^= q; printf("%d %d %d %d %ld %ld", a, b, t[0], t[1], p, q); return 0; }
