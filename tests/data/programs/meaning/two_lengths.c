/* Arrays of two lengths share a parameter, and the index passes the shorter one's row. */
#include <stdio.h>
int wide[3][4] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, tall[6] = {9, 8, 7, 6, 5, 4};
int fifth(int *row) { return row[4]; }
int main(void) { printf("%d %d %d", fifth(tall), fifth(wide[0]), fifth(wide[1])); return 0; }
