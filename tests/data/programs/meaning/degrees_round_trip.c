/* Angles go to radians and back. */
#include <stdio.h>
#include <math.h>
int main(void) { int d; double pi = 4 * atan(1); for (d = 0; d <= 360; d += 15)
  printf("%d,%d,%d ", (int)(d * pi / 180 * 180 / pi), (int)(100 + 50 * sin(d * pi / 180)), (int)(100 - 50 * cos(d * pi / 180))); return 0; }
