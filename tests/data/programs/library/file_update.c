/* INPUTS: Enter */
#include <stdio.h>
#include <string.h>
#include <conio.h>
struct item { int id; char name[6]; };
void list(void)
{
    struct item it;
    FILE *f = fopen("u.dat", "rb");
    while (fread(&it, sizeof it, 1, f)) printf("%d:%s ", it.id, it.name);
    printf("%d\n", fclose(f));
}
int main(void)
{
    static struct item it;
    FILE *f = fopen("u.dat", "wb");
    for (it.id = 1; it.id < 5; it.id++) { sprintf(it.name, "n%d", it.id); fwrite(&it, sizeof it, 1, f); }
    fclose(f); list();
    f = fopen("u.dat", "rb+");
    while (fread(&it, sizeof it, 1, f) == 1)
        if (it.id == 2) { strcpy(it.name, "two"); fseek(f, -(long)sizeof it, SEEK_CUR); fwrite(&it, sizeof it, 1, f); }
        else printf("%d ", it.id);
    fclose(f); list();
    f = fopen("u.dat", "rb+");
    fread(&it, sizeof it, 1, f); it.id = 9; printf("%d ", fwrite(&it, sizeof it, 1, f)); fclose(f); list();
    f = fopen("u.dat", "rb+");
    fread(&it, sizeof it, 1, f); printf("%d ", fseek(f, -sizeof it, SEEK_CUR)); printf("%ld\n", ftell(f)); fclose(f);
    f = fopen("u.dat", "ab+");
    fread(&it, sizeof it, 1, f); it.id = 7; printf("%d ", fwrite(&it, sizeof it, 1, f)); fclose(f); list();
    f = fopen("u.dat", "wb+"); fwrite(&it, sizeof it, 1, f); printf("%d ", fread(&it, sizeof it, 1, f)); printf("%d\n", ferror(f)); fclose(f); list();
    getch();
    return 0;
}
