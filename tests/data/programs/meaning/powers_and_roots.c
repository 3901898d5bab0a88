/* Whole powers and roots are cut to ints. */
#include <stdio.h>
#include <math.h>
int main(void) { int n; for (n = 1; n < 12; n++) printf("%ld %d %d %d|", (long)pow(n, 3), (int)sqrt(n * n), (int)pow(10, n % 5), (int)log10(pow(10, n))); return 0; }
