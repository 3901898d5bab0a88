/* INPUTS: Enter */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
int main(void)
{
    printf("%d ", getenv("NOTHING") == NULL); printf("%d ", putenv("GAME=on")); printf("%s %d\n", getenv("GAME"), getenv("COMSPEC") != NULL);
    putenv("GAME="); printf("%d\n", getenv("GAME") == NULL);
    getch();
    return 0;
}
