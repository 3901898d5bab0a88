/* Just enough of Turbo C for gcc to compile the examples. Each call is printed as a line of
   Python; the test runs it, and answers with the timer's new ticks and the call's result. */
#ifndef STAND_INS
#define STAND_INS
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { VGA = 9, VGAHI = 2, grOk = 0, SOLID_FILL = 1, SOLID_LINE = 0, THICK_WIDTH = 3, C80 = 3 };
enum { BLACK = 0, BLUE = 1, LIGHTGREEN = 10, LIGHTRED = 12, YELLOW = 14, WHITE = 15 };
union REGS { struct { unsigned ax, bx, cx, dx; } x; };
#define interrupt

static char answer[200];
static void do_nothing() {}
static void (*timer_handler)() = do_nothing;

static int call(const char *format, ...) {
    int ticks;
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    putchar(0);
    fflush(stdout);
    if (scanf("%d %199[^\n]", &ticks, answer) != 2) exit(9);
    while (ticks--) timer_handler();
    return atoi(answer);
}

#define FOUR(name, a, b, c, d) call(name "(%d, %d, %d, %d)", a, b, c, d)
#define line(a, b, c, d) FOUR("line", a, b, c, d)
#define bar(a, b, c, d) FOUR("bar", a, b, c, d)
#define rectangle(a, b, c, d) FOUR("rectangle", a, b, c, d)
#define window(a, b, c, d) FOUR("window", a, b, c, d)
#define setviewport(a, b, c, d, clip) call("setviewport(%d, %d, %d, %d, %d)", a, b, c, d, clip)
#define setlinestyle(style, bits, width) call("setlinestyle(%d, %d, %d)", style, bits, width)
#define initgraph(driver, mode, path) call("initgraph(%d, %d)", *(driver), *(mode))
#define setfillstyle(style, color) call("setfillstyle(%d, %d)", style, color)
#define outtextxy(x, y, text) call("outtextxy(%d, %d, %s)", x, y, quoted(text))
#define setcolor(color) call("setcolor(%d)", color)
#define textcolor(color) call("textcolor(%d)", color)
#define textbackground(color) call("textbackground(%d)", color)
#define textmode(mode) call("textmode(%d)", mode)
#define delay(milliseconds) call("delay(%d)", milliseconds)
#define bioskey(command) call("bioskey(%d)", command)
#define srand(seed) call("srand(%d)", seed)
#define rand() call("rand()")
#define graphresult() call("graphresult()")
#define closegraph() call("closegraph()")
#define clrscr() call("clrscr()")
#define kbhit() call("kbhit()")
#define getch() call("getch()")
#define cputs(text) call("cputs(%s)", quoted(text))
#define cprintf(format, text) call("cprintf(%s, '%s')", quoted(format), text)
#define printf(text) call("printf(%s)", quoted(text))
#define scanf(format, text) (call("scanf(%s)[0]", quoted(format)), sscanf(answer, "%s", text))
#define fflush(stream) call("fflush(" #stream ")")
#define getvect(number) do_nothing
#define setvect(number, handler) \
    (call("setvect(%d, %s)", number, handler == do_nothing ? "old" : "tick"), timer_handler = handler)
#define int86(number, in, out) \
    (call("interrupt(%d, %u)", number, (in)->x.ax), \
     sscanf(answer, "(%u, %u, %u)", &(out)->x.bx, &(out)->x.cx, &(out)->x.dx))

static const char *quoted(const char *text) {
    static char literal[999];
    char *end = literal + sprintf(literal, "'");
    while (*text) end += sprintf(end, "\\x%02x", *text++);
    sprintf(end, "'");
    return literal;
}
#endif
