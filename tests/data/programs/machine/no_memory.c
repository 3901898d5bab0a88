/* The sizes for which there is no memory, beside the nearest for which there is. */
#include <stdio.h>
#include <alloc.h>
#define SHOW(block) printf("%d ", (block) != NULL)
int main(void)
{
    int size = 5;
    SHOW(malloc(256 * 256));
    SHOW(malloc(65535U));
    SHOW(calloc(256, 256));
    SHOW(calloc(size, 4));
    SHOW((long *) calloc(0, sizeof(long)));
    SHOW(farcalloc(256, 256));
    SHOW(farmalloc(1024L * 1024));
    return 0;
}
