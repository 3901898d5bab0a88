/* INPUTS: "ab\u001acd\r" "x\r" F6 "\r" "5\r" "q\r" Enter */
#include <stdio.h>
#include <conio.h>
int main(void)
{
    char row[20]; int n = 0;
    printf("[%s]", gets(row)); printf("%d\n", feof(stdin));
    printf("[%s]", gets(row)); printf("%d\n", feof(stdin));
    printf("%d ", scanf("%d", &n)); printf("%d\n", feof(stdin));
    ungetc('4', stdin); scanf("%d", &n); printf("%d\n", n);
    getch();
    return 0;
}
