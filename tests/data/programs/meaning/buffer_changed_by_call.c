/* A later argument's call changes the text that an earlier one points to. */
#include <stdio.h>
#include <string.h>
char word[12] = "old";
int renew(void) { strcpy(word, "newer"); return 1; }
int main(void) { char t[9]; printf("%d %s|", renew(), word); strcpy(t, "ab"); printf("%s %s|", strcat(t, "c"), t);
  sprintf(t, "x%cy", 0); strcat(t, "z"); printf("%s %d", t, strlen(t)); return 0; }
