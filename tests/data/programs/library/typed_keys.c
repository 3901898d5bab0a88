/* INPUTS: "a\tb\r" "de\bf\r" "12 x\r" "y\r" Enter */
#include <stdio.h>
#include <conio.h>
int main(void)
{
    char row[20]; int n, i;
    for (n = 0; n < 2; n++) { gets(row); for (i = 0; row[i]; i++) printf("%d ", row[i]); printf("|\n"); }
    scanf("%d", &n); flushall(); printf("%d\n", getchar());
    getch();
    return 0;
}
