/* A function fills a global that it also names, and is given one variable twice. */
#include <stdio.h>
int total, other;
void add(int *to, int n) { *to += n; *to += total; }
void both(int *a, int *b) { *a = 1; *b += 5; *a += *b; }
void fill(int *x, int *y) { if (other) *x = 7; *y = *y * 2; }
int main(void) { int k = 2, m = 3, n = 4; add(&total, 3); both(&k, &k); fill(&m, &n); printf("%d %d %d %d ", total, k, m, n);
  other = 1; fill(&m, &n); printf("%d %d", m, n); return 0; }
