/* INPUTS: Enter */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
int main(void)
{
    FILE *f = fopen("a.txt", "w");
    fputs("alpha\n", f); fclose(f);
    printf("%d\n", system("copy a.txt b.txt"));
    system("md sub"); system("copy *.txt sub > nul"); system("type sub\\b.txt");
    system("del a.txt"); system("del a.txt"); system("ren b.txt c.txt"); system("ren b.txt d.txt"); system("type none.txt"); system("type c.txt");
    system("del sub\\*.txt"); system("rd sub"); system("echo done"); system("copy none.txt e.txt");
    printf("%d %d\n", !fopen("a.txt", "r"), !fopen("sub\\a.txt", "w"));
    getch();
    return 0;
}
