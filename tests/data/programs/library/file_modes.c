/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
int main(void)
{
    FILE *f = fopen("m.txt", "w");
    int c;
    printf("%d ", fputs("abc\ndef", f)); printf("%d ", fputs("", f)); printf("%d ", fgetc(f)); printf("%d %d\n", ferror(f), feof(f));
    printf("%d ", fclose(f)); printf("%d\n", fclose(f));
    f = fopen("m.txt", "r+");
    c = fgetc(f); printf("%c ", c); printf("%d ", fputc('X', f)); printf("%d\n", ferror(f));
    clearerr(f); fseek(f, 0L, SEEK_CUR); printf("%d ", fputc('Y', f)); printf("%d ", fgetc(f)); printf("%d\n", ferror(f));
    rewind(f); while ((c = fgetc(f)) != EOF) printf("%d@%ld ", c, ftell(f));
    printf("%d ", feof(f)); printf("%d\n", fputc('Z', f)); fclose(f);
    f = fopen("m.txt", "a+"); printf("%ld ", ftell(f)); printf("%c ", fgetc(f));
    fseek(f, 0L, SEEK_SET); fputs("!", f); rewind(f);
    while ((c = fgetc(f)) != EOF) putchar(c == '\n' ? '/' : c);
    fseek(f, 1L, SEEK_SET); printf(" %d\n", feof(f)); fclose(f);
    f = fopen("m.txt", "a"); printf("%ld ", ftell(f)); fputs("?", f); fclose(f);
    f = fopen("m.txt", "r"); printf("%d ", fputc('a', f)); printf("%d ", fprintf(f, "abc")); printf("%d ", fwrite("ab", 1, 2, f)); printf("%d\n", fgetc(f)); fclose(f);
    printf("%d %d %d %d %d\n", !fopen("m.txt", "R"), !fopen("m.txt", "rw"), !fopen("m.txt", ""), !fopen("m.txt", "br"), !fopen("m.txt", "r+w"));
    f = fopen("m.txt", "rb"); printf("%d ", fseek(f, -99L, SEEK_END)); printf("%ld ", ftell(f)); printf("%d ", fgetc(f)); printf("%d\n", feof(f));
    fseek(f, 2L, SEEK_SET); printf("%d ", fseek(f, -5L, SEEK_CUR)); printf("%ld ", ftell(f)); printf("%d\n", fgetc(f));
    getch();
    return 0;
}
