/* Looking for the mouse by its vector, a handler for Ctrl+Break, a header's guard, and a
   definition that takes what its prototype promised. */
#include <stdio.h>
#include <dos.h>
void interrupt on_break() {}
int twice(int n) { return 2 * n; }
int seven(int, int);
int main(void)
{
    unsigned char far *code = (unsigned char far *) getvect(0x33);
    void interrupt (*old)() = getvect(0x1B);
    char *kept = (char *) twice;
    printf("%d\n", code != NULL && *code != 0xCF);
    setvect(0x1B, on_break);
    printf("%d ", getvect(0x1B) == on_break);
    setvect(0x1B, old);
    printf("%d %d %d\n", getvect(0x1B) == on_break, ((int (*)(int)) kept)(4), seven(1, 2));
#ifdef __DOS_H
    puts("dos.h");
#endif
#ifdef __MATH_H
    puts("math.h");
#endif
    return 0;
}
int seven() { return 7; }
