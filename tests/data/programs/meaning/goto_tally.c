/* A loop made of goto carries a sum past 16 bits. */
#include <stdio.h>
int main(void) { int sum = 0, turn = 0;
again: sum += 9000; if (sum / 7 < 0) printf("%d ", sum / 7); if (++turn < 9) goto again; printf("%d", sum % 10); return 0; }
