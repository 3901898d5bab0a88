/* INPUTS: "ab" */
#include <stdio.h>
#include <conio.h>
int main(void)
{
    char row[20], buffer[64];
    fpos_t at;
    FILE *f = fopen("a.txt", "w");
    getch();
    printf("%d ", setvbuf(f, buffer, _IOFBF, 64)); fputs("one\ntwo\n", f);
    f = freopen("a.txt", "r", f); fgets(row, 20, f); fgetpos(f, &at); fgets(row, 20, f); fsetpos(f, &at); fgets(row, 20, f);
    printf("%ld %s", at, row); fclose(f);
    freopen("a.txt", "r", stdin); gets(row); puts(row); scanf("%s", row); puts(row); printf("%d ", getchar()); printf("%d ", getchar()); printf("%d\n", gets(row) == NULL);
    freopen("b.txt", "w", stdout); printf("into the file"); freopen("CON", "w", stdout);
    f = fopen("b.txt", "r"); fgets(row, 20, f); puts(row);
    f = tmpfile(); putw(513, f); rewind(f); printf("%d ", getw(f)); printf("%d\n", getw(f));
    getch();
    return 0;
}
