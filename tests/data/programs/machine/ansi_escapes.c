/* INPUTS: Enter Enter Enter Enter */
/* ANSI.SYS: colours, the cursor, and erasing, on both screens. */
#include <stdio.h>
#include <conio.h>
#include <graphics.h>
int main(void)
{
    int driver = DETECT, mode, n;
    printf("plain \033[31mred \033[1;44mbright\ton blue\033[0m plain\n");
    for (n = 30; n < 38; n++)
        printf("\033[%d;%dm%d", n, 77 - n, n);
    printf("\033[m\n\033[7mreversed\033[0;5mblinking\033[0m");
    putchar(27), putchar('['), printf("10;20"), printf("Hplaced\033[s");
    printf("\033[2Aup\033[4Bdown\033[9Dleft\033[Cright\033[uback\033[99Aroof\033[3;4fx");
    getch();
    printf("\033[1;9H\033[42m\033[K");
    getch();
    printf("\033[45m\033[2Jhome\033[0m");
    getch();
    initgraph(&driver, &mode, "");
    printf("white \033[33mbrown \033[1mbright\033[0m white");
    getch();
    closegraph();
    return 0;
}
