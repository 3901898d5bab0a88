/* A function that atexit calls sees what was filled in just before exit. */
#include <stdio.h>
#include <stdlib.h>
int lives = 3, turn;
void report(void) { printf("%d lives at turn %d", lives, turn); }
void lose(int *n) { if (--*n == 0) exit(0); }
int main(void) { atexit(report); for (turn = 0; turn < 9; turn++) lose(&lives); return 0; }
