/* A closed FILE is used again, lowest first, so a stale pointer reaches the next file. */
#include <stdio.h>
int main(void)
{
    FILE *first = fopen("a.txt", "w"), *second = fopen("b.txt", "w"), *third, *fourth;
    char line[20];
    fgetc(first);
    fclose(second);
    fclose(first);
    third = fopen("c.txt", "w");
    printf("%d %d\n", third == first, ferror(third));
    fputs("stale", first);
    freopen("c.txt", "r", third);
    fourth = fopen("d.txt", "w");
    printf("%d %s\n", fourth == second, fgets(line, sizeof line, third));
    second = fopen("e.txt", "w");
    printf("%d\n", second == third);
    fclose(fourth);
    fclose(third);
    printf("%d\n", fcloseall());
    return 0;
}
