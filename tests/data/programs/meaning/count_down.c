/* Steps in tests, at the ends of their types. */
#include <stdio.h>
int main(void) { int n = 3, m = -32768, k = 32766; unsigned u = 2; char c = 126;
  while (n--) printf("%d ", n); while (u--) printf("%u ", u); printf("%d %u ", n, u);
  if (m-- > 0) puts("no"); while (k++ > 0) printf("%d ", k); while (c++ != -127) printf("%d ", c); printf("%d %d %d", m, k, c); return 0; }
