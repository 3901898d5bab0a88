/* An argument is rounded to a double before floor sees it. */
#include <stdio.h>
#include <math.h>
int main(void) { int n; double part = 0.7; for (n = 10; n <= 100; n += 10) printf("%.0f %.0f %d|", floor(n * part), ceil(n * 0.1 * 3), (int)(n * part)); return 0; }
