/* INPUTS: "ab" Left "12\r" Enter */
#include <stdio.h>
#include <conio.h>
int main(void)
{
    char cells[8] = "a\x1f" "b\x2f" "c\x3f"; int a, b, n;
    a = kbhit(); getch(); getche(); b = getche(); printf(" %d %d %d\n", a, b, getche());
    printf("%d %d %d\n", puttext(79, 4, 81, 4, cells), puttext(0, 6, 1, 6, cells), movetext(1, 1, 2, 1, 80, 8));
    gotoxy(0, 10); cputs("zero"); gotoxy(-250, 267); cputs("wrapped"); window(266, 13, 30, 14); cputs("window"); window(1, 1, 80, 25); gotoxy(1, 16);
    cscanf("%d", &n); printf("\n%d %d", n, getch());
    getch();
    return 0;
}
