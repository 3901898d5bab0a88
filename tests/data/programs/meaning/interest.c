/* Money in doubles, to the cent. */
#include <stdio.h>
int main(void) { double sum = 1000, rate = 7.5; int year; for (year = 0; year < 20; year++) {
  sum = sum + sum * rate / 100; printf("%.2f %ld ", sum * 1.05 / 1.05, (long)(sum * 100)); } return 0; }
