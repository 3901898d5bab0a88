/* Just enough of Turbo C for gcc to compile the example. Each drawing call is printed as a
   line of Python, and keys are read from standard input. */
#include <stdio.h>
#include <stdlib.h>

enum { VGA = 9, VGAHI = 2, grOk = 0, SOLID_FILL = 1 };
enum { BLACK = 0, LIGHTGREEN = 10, LIGHTRED = 12, YELLOW = 14, WHITE = 15 };

static unsigned long seed;
#define srand(number) (seed = (number))
#define rand() ((int) ((seed = (seed * 0x015A4E35UL + 1) & 0xFFFFFFFFUL) >> 16 & 0x7FFF))

#define FOUR(name, a, b, c, d) printf(name "(%d, %d, %d, %d)\n", a, b, c, d)
#define line(a, b, c, d) FOUR("line", a, b, c, d)
#define bar(a, b, c, d) FOUR("bar", a, b, c, d)
#define rectangle(a, b, c, d) FOUR("rectangle", a, b, c, d)
#define initgraph(driver, mode, path) printf("initgraph(%d, %d)\n", *(driver), *(mode))
#define setcolor(color) printf("setcolor(%d)\n", color)
#define setfillstyle(style, color) printf("setfillstyle(%d, %d)\n", style, color)
#define outtextxy(x, y, text) printf("outtextxy(%d, %d, '%s')\n", x, y, text)
#define graphresult() grOk
#define closegraph() ((void) 0)
#define delay(milliseconds) ((void) 0)

static int bioskey(int command) {
    int key;
    return command == 0 && scanf("%d", &key) == 1 ? key : 0x011B;
}
