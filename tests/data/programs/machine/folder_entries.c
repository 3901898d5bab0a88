/* dirent.h, and the calls that take a path apart. INPUTS: Enter */
#include <conio.h>
#include <dir.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void list(char *name)
{
    DIR *folder = opendir(name);
    struct dirent *entry;
    printf("[%s]", name);
    if (!folder) {
        printf(" error %d, %d\n", errno, readdir(folder) == NULL);
        return;
    }
    while ((entry = readdir(folder)) != NULL) printf(" %s", entry->d_name);
    rewinddir(folder);
    printf(" | %s", readdir(folder)->d_name);
    printf(" %d\n", closedir(folder));
}

void main(void)
{
    char drive[3], folder[66], name[9], ending[5], whole[80];
    clrscr();
    mkdir("sub");
    fclose(fopen("sub\\b.txt", "w"));
    fclose(fopen("sub\\a", "w"));
    mkdir("sub\\in");
    list("sub"), list("sub\\"), list("sub/in"), list("none"), list("sub\\b.txt"), list("sub\\*.*");
    chdir("sub");
    list("."), list("");
    printf("%s %d\n", strrchr(searchpath("b.txt"), '\\'), searchpath("nix") == NULL);
    _splitpath("c:\\x\\y.zz", drive, folder, name, ending);
    _makepath(whole, "d", "w", name, ending);
    printf("%s|%s|%s|%s %s\n", drive, folder, name, ending, whole);
    getch();
}
