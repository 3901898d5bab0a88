/* INPUTS: Enter Enter */
#include <stdio.h>
#include <conio.h>
int main(void)
{
    char b[400]; int i; int t[][4]={{1,1,81,1},{0,1,3,1},{1,24,2,26},{3,1,2,1},{1,0,2,1},{80,25,80,25}};
    puts("hello");
    for(i=0;i<6;i++){ b[0]='?'; printf("%d",gettext(t[i][0],t[i][1],t[i][2],t[i][3],b)); printf("%c ",b[0]);}
    getch();
    return 0;
}
