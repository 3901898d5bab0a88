/* What is written into a literal stays there. A literal that is only read may have a NUL. */
#include <stdio.h>
#include <string.h>
char *slot[2];
void count(void) { char *text = "0"; text[0]++; printf("%s ", text); }
int vowels(char *s) { int n = 0; while (*s) n += *s++ == 'a'; return n; }
int main(void) { int i; char *p = "ab\0cd", t[9] = ""; for (i = 0; i < 3; i++) { char *q = "a"; (*q)++; count(); printf("%s ", q); }
  strcat(t, p); strcat(t, "!"); printf("%d %s", vowels("banana"), t); return 0; }
