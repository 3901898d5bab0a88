// Null pointers to structs pass through void pointers, casts, cleared memory and files of bytes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct Node { int key; Node *next; int is_none() { return this == NULL; } };
struct Leaf : Node {};
void *kept;
Node *given(void *any) { return (Node *)any; }
int main()
{
    Node cleared, *table[3], **rows = (Node **)calloc(2, sizeof(Node *)), *none = 0;
    memset(&cleared, 0, sizeof cleared), memset(table, 0, sizeof table);
    kept = none;
    printf("%d %d %d %d\n", cleared.next == NULL, table[2] == none, rows[1] == NULL, kept == NULL);
    printf("%d %d %d %d\n", given(kept) == NULL, (Leaf *)none == NULL, none->is_none(), cleared.is_none());
    none = (Node *)realloc(none, 2 * sizeof(Node));
    none[1].key = 4;
    printf("%d %d\n", none[1].key, none != NULL);
    delete table[0];
    return 0;
}
