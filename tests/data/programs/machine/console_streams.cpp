/* Each constream keeps a window, colours and a cursor of its own. INPUTS: Enter Enter Enter */
#include <constrea.h>

void frame(constream &to, int color, char *title)
{
    to << setbk(color);
    to << setclr(WHITE);
    to.clrscr();
    to << setxy(3, 1);
    to << title << endl;
}

int main()
{
    textattr(0x12);
    gotoxy(5, 22);
    constream plain, left, right;
    textattr(0x13);
    gotoxy(7, 7);
    left.window(2, 2, 30, 8);
    right.window(40, 10, 70, 15);
    frame(left, BLUE, "left");
    frame(right, RED, "right");
    for (int i = 0; i < 7; i++) {
        left << setw(4) << i << "\tline\n";
        right << setattr(0x40 + i);
        right << i * 1.5 << " goes on and on ";
    }
    plain << "where it was made, " << sizeof plain;
    cout << setclr(RED);
    cout << setxy(1, 1);
    cout << highvideo << " not moved";
    getch();
    left << setxy(6, 2);
    left << clreol << lowvideo << "low" << highvideo << "high" << normvideo << "normal";
    right << setxy(1, 2);
    right << delline << setcrsrtype(_NOCURSOR) << insline << insline;
    left << "";
    cputs("conio follows");
    getch();
    conbuf *buffer = left.rdbuf();
    buffer->gotoxy(9, 4);
    buffer->textcolor(YELLOW);
    buffer->textbackground(GREEN);
    int x = buffer->wherex(), y = right.rdbuf()->wherey();
    left << x << ' ' << y << ' ' << hex << left.flags();
    getch();
    left.textmode(C80);
    left << "whole screen";
    return 0;
}
