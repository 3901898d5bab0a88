/* INPUTS: Enter */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
struct pair { int key; char tag; } p[12];
int calls;
int by_key(const void *a, const void *b) { calls++; return ((struct pair *)a)->key - ((struct pair *)b)->key; }
int main(void)
{
    int n, i;
    for (n = 2; n <= 12; n++) {
        for (i = 0; i < n; i++) { p[i].key = (i * 7 + n) % 3; p[i].tag = 'a' + i; }
        calls = 0;
        qsort(p, n, sizeof p[0], by_key);
        for (i = 0; i < n; i++) putchar(p[i].tag);
        printf(" %d\n", calls);
    }
    getch();
    return 0;
}
