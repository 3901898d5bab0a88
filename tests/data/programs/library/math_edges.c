/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
#include <math.h>
#include <errno.h>
int main(void)
{
    double z = 0, big = 1e300, whole; int power; double terms[3] = {1, 2, 3};
    errno = 0; printf("%g ", acos(z + 2)); printf("%d\n", errno);
    printf("%g ", log10(z)); printf("%d\n", errno); printf("%g\n", log10(z - 1));
    printf("%g ", pow(big, 2)); printf("%d\n", errno); printf("%g\n", exp(-big)); printf("%g\n", sinh(-1000 + z)); printf("%g\n", cosh(1000 + z));
    printf("%g %g %g %g\n", pow10(3), pow10(-2), poly(2, 2, terms), hypot(3, 4));
    printf("%g ", modf(-2.75, &whole)); printf("%g ", whole); printf("%g ", frexp(48, &power)); printf("%d %g\n", power, ldexp(3, 4));
    printf("%d %d %d %ld\n", (int)pow(10, 2), (int)pow(5, 3), (int)sqrt(49), (long)pow(10, 9));
    printf("%.12f %.12f %.12f %.12f %.12f\n", M_LN2, M_LOG10E, M_1_PI, M_2_SQRTPI, M_SQRT_2);
    getch();
    return 0;
}
