/* INPUTS: Enter */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <conio.h>
#include <ctype.h>
int main(void)
{
    char a[20] = "hello world", b[20], *p;
    p = (char *)memchr(a, 'w', 11); printf("%s %d\n", p, memchr(a, 'z', 11) == NULL);
    p = stpcpy(b, "ab"); strcpy(p, "cd"); puts(b);
    memset(b, 0, 20); p = (char *)memccpy(b, a, 'o', 11); printf("%s %d\n", b, (int)(p - b));
    printf("%d %d %d %d\n", memicmp("ABc", "abD", 3), strcmp("\xe0", "a"), stricmp("_", "a"), strncmp("abc", "abd", 0));
    swab("badc", b, 4); b[4] = 0; puts(b); printf("%d %d\n", strcoll("a", "c"), memcmp("\xe0", "a", 1));
    printf("%x %x %lx %ld\n", _rotl(0x8001, 1), _rotr(0x8001, 4), _lrotl(0x80000001L, 4), ldiv(-70000L, 3L).rem);
    printf("%d %d %d\n", toupper(-32), isalpha(-1), _toupper('A'));
    getch();
    return 0;
}
