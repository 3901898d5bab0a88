/* A small paint program: a text menu, a typed name, the mouse and a ticking clock.

   paint.py is the same program, line for line.  TCC PAINT.C GRAPHICS.LIB
   The left button draws or picks a colour, the right one rubs out, and Esc leaves.
*/
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

enum { MOUSE = 0x33, TIMER = 0x1C, ESC = 27 };
enum { RESET = 0, SHOW = 1, HIDE = 2, STATE = 3 };
enum { SWATCH = 40, TOP = 24, BOTTOM = 459 };

union REGS r;
char name[21] = "nobody";
volatile long ticks = 0;
void interrupt (*old_timer)();


void interrupt on_tick() {
    /* Runs 18.2 times a second. A handler must be short, and pass the tick on. */
    ticks++;
    old_timer();
}

void mouse(int function) {
    r.x.ax = function;
    int86(MOUSE, &r, &r);
}

void draw_status(int color, long seconds) {
    char text[80]; /* Hide the pointer while drawing, or a PC leaves crumbs of it. */
    sprintf(text, "By %s   %ld:%02ld   Esc:Menu", name, seconds / 60, seconds % 60);
    mouse(HIDE);
    setfillstyle(SOLID_FILL, BLUE);
    bar(0, BOTTOM + 1, 639, 479);
    setfillstyle(SOLID_FILL, color);
    bar(4, BOTTOM + 4, 35, 476);
    setcolor(WHITE);
    outtextxy(48, BOTTOM + 7, text);
    mouse(SHOW);
}

void draw_stroke(int x1, int y1, int x2, int y2, int color) {
    mouse(HIDE);
    setviewport(0, TOP, 639, BOTTOM, 1);
    setcolor(color);
    line(x1, y1 - TOP, x2, y2 - TOP);
    setviewport(0, 0, 639, 479, 1);
    mouse(SHOW);
}

void follow_mouse(void) {
    int buttons, x, y, last_x = 0, last_y = 0, color = YELLOW;
    long shown = -1;
    while (!kbhit() || getch() != ESC) {
        mouse(STATE);
        buttons = r.x.bx, x = r.x.cx, y = r.x.dx;
        if (buttons & 1 && y < TOP)
            color = x / SWATCH, shown = -1;
        else if (buttons)
            draw_stroke(last_x, last_y, x, y, buttons & 1 ? color : BLACK);
        last_x = x, last_y = y;
        if (ticks * 10 / 182 != shown) {
            shown = ticks * 10 / 182;
            draw_status(color, shown);
        }
        delay(10);
    }
}
void paint(void) {
    int driver = VGA, mode = VGAHI, color;
    initgraph(&driver, &mode, "");
    if (graphresult() != grOk)
        return;
    for (color = 0; color < 16; color++) {
        setfillstyle(SOLID_FILL, color);
        bar(color * SWATCH, 0, color * SWATCH + SWATCH - 1, TOP - 1);
    }
    setlinestyle(SOLID_LINE, 0, THICK_WIDTH);
    mouse(RESET);
    mouse(SHOW);
    setvect(TIMER, on_tick);
    follow_mouse();
    setvect(TIMER, old_timer);
    mouse(HIDE);
    closegraph();
}

int menu(void) {
    textmode(C80);
    clrscr();
    window(21, 7, 60, 17);
    textbackground(BLUE);
    clrscr();
    textcolor(YELLOW);
    cprintf("\r\n   PAINT, for %s\r\n\n", name);
    textcolor(WHITE);
    cputs("     1  Paint\r\n     2  Type your name\r\n   Esc  Exit\r\n\n   > ");
    return getch();
}

int main(void) {
    int key;
    old_timer = getvect(TIMER);
    while ((key = menu()) != ESC) {
        if (key == '1')
            paint();
        else if (key == '2') {
            printf("Name: ");
            scanf("%20s", name);
            fflush(stdin);
        }
    } /* Leave the screen as DOS likes it. */
    textmode(C80);
    clrscr();
    return 0;
}
