/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
#include <errno.h>
#include <dir.h>
#include <dos.h>
int main(void)
{
    struct ffblk found; char drive[3], dir[66], name[9], ext[5], path[80];
    int more, flags;
    printf("%d ", mkdir("box")); printf("%d ", mkdir("box")); printf("%d ", errno); printf("%d ", mkdir("no\\deep")); printf("%d\n", errno);
    fclose(fopen("box\\highscores.data", "w")); mkdir("box\\inner");
    for (more = findfirst("box\\*.*", &found, 0); !more; more = findnext(&found)) printf("%s %ld %d|", found.ff_name, found.ff_fsize, found.ff_attrib);
    printf("%d %d\n", more, errno);
    for (more = findfirst("box\\i*", &found, FA_DIREC); !more; more = findnext(&found)) printf("%s %d|", found.ff_name, found.ff_attrib);
    printf("%d ", findfirst("box\\*", &found, 0)); printf("%d\n", findfirst("box\\h?ghscor.d*", &found, 0));
    printf("%d ", rmdir("box")); printf("%d ", errno); printf("%d ", chdir("none")); printf("%d ", errno); printf("%d\n", rmdir("box\\inner"));
    printf("%d\n", !fopen("BOX\\HIGHSCOR.DAT", "r"));
    flags = fnsplit("c:\\tc\\bin\\longername.text", drive, dir, name, ext); printf("%d %s|%s|%s|%s\n", flags, drive, dir, name, ext);
    flags = fnsplit("*.c", drive, dir, name, ext); printf("%d %s|%s|%s|%s\n", flags, drive, dir, name, ext);
    fnmerge(path, "a", "\\x", "y", "z"); printf("%s %d %d\n", path, sizeof found, MAXPATH);
    getch();
    return 0;
}
