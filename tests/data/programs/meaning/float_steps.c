/* A float counts in tenths, and is cut after a product. */
#include <stdio.h>
int main(void) { float t; for (t = 0; t <= 3; t += 0.1) printf("%d/%d ", (int)(t * 10), (int)(t * 100 + 0.5)); return 0; }
