/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
#include <limits.h>
#include <float.h>
#include <values.h>
int main(void)
{
    printf("%d %d %d %d %u %d %d %u\n", CHAR_BIT, CHAR_MIN, CHAR_MAX, UCHAR_MAX, UINT_MAX, INT_MIN, INT_MAX, USHRT_MAX);
    printf("%ld %ld %lu %d %d %ld\n", LONG_MIN, LONG_MAX, ULONG_MAX, SHRT_MIN, MAXINT, MAXLONG);
    printf("%e %e %e %d %d\n", FLT_MAX, FLT_MIN, FLT_EPSILON, FLT_DIG, FLT_MANT_DIG);
    printf("%e %e %e %d %e %e\n", DBL_MAX, DBL_MIN, DBL_EPSILON, DBL_DIG, MAXFLOAT, MAXDOUBLE);
    printf("%d %d %d %d %d\n", BUFSIZ, FOPEN_MAX, FILENAME_MAX, sizeof(FILE), INT_MIN < 0);
    getch();
    return 0;
}
