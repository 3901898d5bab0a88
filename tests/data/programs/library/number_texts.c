/* INPUTS: Enter */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <errno.h>
int main(void)
{
    char *end, text[40]; int point, sign; long n;
    n = strtol("  -0x1Fz", &end, 0); printf("%ld %s ", n, end); n = strtol("777", &end, 8); printf("%ld ", n); n = strtol("zz", &end, 10); printf("%ld %s\n", n, end);
    errno = 0; n = strtol("99999999999", NULL, 10); printf("%ld %d ", n, errno); printf("%lu\n", strtoul("4000000000", NULL, 10));
    printf("%g ", strtod("1.5e2xy", &end)); printf("%s ", end); printf("%g ", strtod("2e+", &end));
    printf("%s ", fcvt(3.14159, 2, &point, &sign)); printf("%d %d ", point, sign); printf("%s ", fcvt(-0.00456, 4, &point, &sign)); printf("%d %d ", point, sign); printf("%s ", fcvt(0.0, 3, &point, &sign)); printf("%d\n", point);
    printf("%s ", ecvt(1234.567, 6, &point, &sign)); printf("%d ", point); printf("%s ", ecvt(0.05, 3, &point, &sign)); printf("%d\n", point);
    printf("%s ", gcvt(1234.5678, 6, text)); printf("%s ", gcvt(0.00001234, 3, text)); printf("%s ", gcvt(100.0, 5, text)); printf("%s ", gcvt(123456.0, 3, text)); printf("%s\n", gcvt(0.05, 3, text));
    printf("%d %ld %s %g\n", atoi("70000"), atol("5000000000"), itoa(-1, text, 16), atof("1e"));
    getch();
    return 0;
}
