/* NULL ends a list of further arguments, and an empty text does not. */
#include <stdio.h>
#include <stdarg.h>
struct part { int size; } one = {1}, two = {2};

void show(char *title, ...)
{
    va_list rest;
    char *word;
    va_start(rest, title);
    while ((word = va_arg(rest, char *)) != NULL)
        printf("%s[%s]", title, word);
}

int total(int sum, ...)
{
    va_list rest;
    struct part *part;
    va_start(rest, sum);
    while ((part = va_arg(rest, struct part *)) != NULL)
        sum += part->size;
    return sum;
}

int main(void)
{
    struct part *none = NULL;
    show("-", "a", "", "b", NULL);
    printf("\n%d %d\n", total(10, &one, &two, NULL), total(10, &one, none));
    return 0;
}
