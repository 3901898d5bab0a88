/* setjmp and longjmp: out of deep calls, into loops, and past another setjmp. INPUTS: Enter */
#include <conio.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

jmp_buf menu, inner;
int steps;

void dive(int depth, int *deepest)
{
    *deepest = depth;
    if (depth == 3) longjmp(menu, 10 + steps++);
    dive(depth + 1, deepest);
    puts("never");
}

void guarded(int way)
{
    jmp_buf outer;
    memcpy(outer, menu, sizeof outer);
    if (way < 0) puts("never");
    else if (setjmp(menu)) {
        puts("passed on");
        memcpy(menu, outer, sizeof outer);
        longjmp(menu, 0);
    }
    if (!setjmp(inner)) longjmp(way ? inner : menu, 5);
    puts("inner");
    memcpy(menu, outer, sizeof outer);
}

void main(void)
{
    volatile int turn, count = 40;
    int deepest = 0;
    char name[8] = "ab";
    clrscr();
    for (turn = 0; turn < 2; turn++) {
        int code = setjmp(menu);
        printf("%d %d %d %d %s\n", turn, code, ++count, deepest, name);
        name[0]++;
        if (!code) dive(1, &deepest);
    }
    switch (setjmp(menu)) {
    case 0: guarded(1); guarded(0); puts("never");
    case 1: puts("zero became one"); break;
    default: puts("never");
    }
    while (setjmp(menu) < 14) dive(3, &deepest);
    printf("%d\n", steps);
    getch();
}
