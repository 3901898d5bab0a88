/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
#include <errno.h>
#include <io.h>
#include <fcntl.h>
#include <sys\stat.h>
int main(void)
{
    char b[20]; struct stat st;
    int h = creat("h.dat", S_IREAD | S_IWRITE), d;
    printf("%d ", h > 4); printf("%d ", write(h, "ab\ncd\n", 6)); printf("%ld %ld %d\n", tell(h), filelength(h), eof(h)); close(h);
    h = open("h.dat", O_RDWR | O_APPEND); printf("%d ", read(h, b, 5)); printf("%ld ", tell(h)); write(h, "e", 1); printf("%ld\n", tell(h));
    d = dup(h); printf("%d ", d - h); printf("%d ", chsize(h, 3L)); printf("%ld ", filelength(d)); close(d); printf("%d ", close(d)); printf("%d\n", errno); close(h);
    printf("%d ", open("h.dat", O_CREAT | O_EXCL | O_WRONLY, S_IWRITE)); printf("%d\n", errno);
    printf("%d %d ", access("h.dat", 0), access("no.dat", 0)); printf("%d\n", errno);
    h = open("h.dat", O_RDONLY | O_BINARY); printf("%d ", read(h, b, 20)); printf("%d %d %d\n", eof(h), isatty(h), isatty(1) != 0); close(h);
    stat("h.dat", &st); printf("%ld %d %d\n", st.st_size, (st.st_mode & S_IFREG) != 0, sizeof st);
    printf("%d ", unlink("h.dat")); printf("%d ", unlink("h.dat")); printf("%d\n", errno);
    getch();
    return 0;
}
