/* INPUTS: Enter */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
int main(void)
{
    int r = system("clear");
    printf("%d\n", r);
    r = system("color 0a");
    printf("%d\n", r);
    r = system("title My game");
    printf("%d\n", r);
    getch();
    return 0;
}
