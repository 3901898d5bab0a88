/* INPUTS: Enter */
#include <stdio.h>
#include <string.h>
#include <conio.h>
#include <errno.h>
int main(void)
{
    int n;
    for (n = 0; n < 35; n = n == 21 ? 33 : n + 1) { char *s = strerror(n); printf("%d=%.*s;", n, strlen(s) - 1, s); }
    printf("%d %d %d %d %d %d %d\n", ENOENT, EACCES, EBADF, EEXIST, EDOM, ERANGE, EINVAL);
    errno = 0; perror("zero"); perror(""); errno = EDOM; perror(NULL); printf("%s", _strerror("mine"));
    getch();
    return 0;
}
