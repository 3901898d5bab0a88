/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
int main(void)
{
    FILE *f = fopen("s.txt", "w");
    int a = 0, b = 0; char w[20]; float x;
    fputs("12 abc\n3.5 7", f); fclose(f);
    f = fopen("s.txt", "r");
    printf("%d ", fscanf(f, "%d %d", &a, &b)); printf("%d ", fscanf(f, "%s", w)); printf("%d\n", feof(f));
    printf("%d ", fscanf(f, "%f%d", &x, &b)); printf("%d ", feof(f)); printf("%d ", fscanf(f, "%s", w)); printf("[%s] %d %d\n", w, a, b);
    rewind(f); printf("%d ", ungetc('9', f)); fscanf(f, "%d", &a); printf("%d\n", a);
    printf("%d ", sscanf("5", "%d %d", &a, &b)); printf("%d ", sscanf("  ", "%d", &a)); printf("%d ", sscanf("x", "%d", &a)); printf("%d\n", sscanf("", "%s", w));
    printf("%d ", sscanf("x", "%[0-9]", w)); printf("[%s] ", w); printf("%d\n", sscanf("1,", "%d,%[a-z]", &a, w));
    getch();
    return 0;
}
