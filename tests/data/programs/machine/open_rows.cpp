// A last member with no length, and DOS's pause. INPUTS: Enter Enter
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Menu {
    int count;
    char labels[][8];
};

void main()
{
    struct { Menu menu; char room[16]; } first;
    clrscr();
    gotoxy(1, 24);
    first.menu.count = 2;
    strcpy(first.menu.labels[0], "Play");
    strcpy(first.menu.labels[1], "Quit");
    printf("%d %s %s %s\n", sizeof(Menu), first.menu.labels[0], first.menu.labels[1], first.room + 8);
    system("pause");
    puts("after");
    getch();
}
