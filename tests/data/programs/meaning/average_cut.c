/* An average of doubles is cut, and compared with a round mark. */
#include <stdio.h>
double mean(double a, double b, double c) { return (a + b + c) / 3; }
int main(void) { int n; for (n = 1; n < 30; n++) { double m = mean(n * 0.1, n * 0.2, n * 0.7);
  printf("%d%c ", (int)(m * 30), mean(n * 0.1, n * 0.2, n * 0.7) == m ? '=' : '#'); } return 0; }
