/* Word alignment, Pascal's order, and several functions before and after main. */
#include <stddef.h>
#include <stdio.h>
struct packed { char c; int n; char d; };
#pragma option -a
struct padded { char c; int n; char d; struct packed inner; long far_off[2]; char last; };
union either { char three[3]; int n; };
void one(void) { puts("one"); }
void two(void) { puts("two"); }
void late(void) { puts("late"); }
#pragma startup one
#pragma startup two
#pragma startup late 120
#pragma exit one 110
#pragma exit late 120
#pragma exit two 110
int turn;
int next(void) { return ++turn; }
void pascal forward(int a, int b) { printf("%d %d\n", a, b); }
void backward(int a, int b) { printf("%d %d\n", a, b); }
int main(void)
{
    static struct padded p = {1, 2, 3};
    unsigned char *bytes = (unsigned char *)&p;
    printf("%d %d %d\n", sizeof(struct packed), sizeof p, sizeof(union either));
    printf("%d %d\n", offsetof(struct padded, inner.d), offsetof(struct padded, far_off[1]));
    printf("%d %d %d %d %d\n", bytes[0], bytes[1], bytes[2], bytes[3], bytes[4]);
    forward(next(), next());
    backward(next(), next());
    return 0;
}
