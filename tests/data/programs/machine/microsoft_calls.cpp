/* The calls that Turbo C++ took over from Microsoft C, and some slips. INPUTS: Enter Enter */
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <errno.h>
#include <fcntl.h>
#include <graphics.h>
#include <io.h>
#include <iostream.h>
#include <share.h>
#include <stdio.h>
#include <stdlib.h>

int main()
{
    int handle, driver = DETECT, mode;
    unsigned count, result, drive;
    char text[_MAX_PATH] = "", far *shift = (char far *) 0x417, far *cell = 0;
    printf("%u\n", _dos_open("NONE.DAT", O_RDONLY, &handle));
    result = _dos_creat("M.DAT", _A_NORMAL, &handle);
    result += _dos_write(handle, "one\ntwo", 7, &count);
    result += _dos_close(handle);
    printf("%u %u\n", result, count);
    result = _dos_open("M.DAT", O_RDONLY | SH_DENYNO, &handle);
    result += _dos_read(handle, text, 20, &count);
    printf("%u %u %s\n", result, count, text);
    _dos_close(handle);
    _dos_creat("M.DAT", _A_NORMAL, &handle);
    _dos_write(handle, "\n\n", 2, &count);
    printf("%ld ", filelength(handle));
    _dos_close(handle);
    printf("%u ", _dos_close(handle));
    printf("%u\n", _dos_read(handle, text, 1, &count));
    remove("M.DAT");
    _dos_getdrive(&drive);
    printf("%d %d %d %d\n", drive == _getdrive(), _NKEYBRD_READY, _COM_9600 | _COM_CHR8, EXDEV);

    *shift = 0x40;
    *shift |= 0x80;
    printf("%x ", bioskey(2) & 0xF0);
    *shift &= 0x7F;
    printf("%x\n", *shift & 0xF0);
    *shift = 0;

    FP_SEG(cell) = 0xB800;
    FP_OFF(cell) = 158;
    *cell = 'A';
    FP_OFF(cell) += 160;
    *cell = 'B';
    long wide = 0x33334444L;
    int word = 0x1234;
    (int) wide = -5;
    handle = (unsigned char) word = 0x156;
    printf("%lx %x %x ", wide, word, handle);
    (char) word += 200;
    printf("%x %Fp %p\n", word, cell, shift);
    wide = 0x1FFFFL;
    ((unsigned) wide)++;
    word = 0x1FF;
    printf("%lx %d ", wide, ((char) word)++);
    printf("%x %x ", word, FP_SEG(cell)--);
    printf("%x ", --FP_OFF(cell));
    printf("%-12p|\n", cell);
    cout << count < "lost\n";
    getch();

    initgraph(&driver, &mode, "");
    circle(99, 99, 50);
    system("cls");
    gotoxy(9, 3);
    printf("text again");
    getch();
    return 0;
}
