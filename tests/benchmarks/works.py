"""Six works of different kinds, each in the C that real programs use and in plain Python.

A length that is read from `typed` is one that the translator cannot know.
"""

TYPED = "int typed(char *text) { return atoi(text); }\n"

SORT = """int a[200], n;
void work() {
    int i, j, temp;
    n = typed("200");
    for (i = 0; i < n; i++) a[i] = i * 37 % 101;
    for (i = 0; i < n - 1; i++)
        for (j = 0; j < n - 1 - i; j++)
            if (a[j] > a[j + 1]) { temp = a[j]; a[j] = a[j + 1]; a[j + 1] = temp; }
}"""


def sort():
    n = 200
    a = [i * 37 % 101 for i in range(n)]
    for i in range(n - 1):
        for j in range(n - 1 - i):
            if a[j] > a[j + 1]:
                a[j], a[j + 1] = a[j + 1], a[j]


REVERSE = """void reverse(char *s) {
    int i, j; char c;
    for (i = 0, j = strlen(s) - 1; i < j; i++, j--) { c = s[i]; s[i] = s[j]; s[j] = c; }
}
void work() {
    char line[60]; int turn;
    strcpy(line, "the way out of the maze is always to the left");
    for (turn = 0; turn < 300; turn++) reverse(line);
}"""


def reverse():
    line = list("the way out of the maze is always to the left")
    for _ in range(300):
        i, j = 0, len(line) - 1
        while i < j:
            line[i], line[j] = line[j], line[i]
            i, j = i + 1, j - 1


LIFE = """int world[24][40], next[24][40];
void work() {
    int x, y, count;
    for (y = 1; y < 23; y++) for (x = 1; x < 39; x++) world[y][x] = x * y % 3 == 0;
    for (y = 1; y < 23; y++)
        for (x = 1; x < 39; x++) {
            count = world[y-1][x-1] + world[y-1][x] + world[y-1][x+1] + world[y][x-1]
                + world[y][x+1] + world[y+1][x-1] + world[y+1][x] + world[y+1][x+1];
            next[y][x] = count == 3 || (count == 2 && world[y][x]);
        }
}"""


def life():
    world, following = ([[0] * 40 for _ in range(24)] for _ in range(2))
    for y in range(1, 23):
        for x in range(1, 39):
            world[y][x] = x * y % 3 == 0
    for y in range(1, 23):
        for x in range(1, 39):
            count = world[y - 1][x - 1] + world[y - 1][x] + world[y - 1][x + 1] + world[y][x - 1]
            count += world[y][x + 1] + world[y + 1][x - 1] + world[y + 1][x] + world[y + 1][x + 1]
            following[y][x] = count == 3 or (count == 2 and world[y][x])


BALLS = """struct ball { int x, y, dx, dy; } balls[50];
void work() {
    int i, turn, count = typed("50");
    for (i = 0; i < count; i++) { balls[i].dx = i % 7 + 1; balls[i].dy = i % 5 + 1; }
    for (turn = 0; turn < 100; turn++)
        for (i = 0; i < count; i++) {
            balls[i].x += balls[i].dx; balls[i].y += balls[i].dy;
            if (balls[i].x < 0 || balls[i].x > 639) balls[i].dx = -balls[i].dx;
            if (balls[i].y < 0 || balls[i].y > 479) balls[i].dy = -balls[i].dy;
        }
}"""


class Ball:
    def __init__(self, dx, dy):
        self.x, self.y, self.dx, self.dy = 0, 0, dx, dy


def bounce():
    balls = [Ball(i % 7 + 1, i % 5 + 1) for i in range(50)]
    for _ in range(100):
        for i in range(50):
            balls[i].x += balls[i].dx
            balls[i].y += balls[i].dy
            if balls[i].x < 0 or balls[i].x > 639:
                balls[i].dx = -balls[i].dx
            if balls[i].y < 0 or balls[i].y > 479:
                balls[i].dy = -balls[i].dy


LIST = """struct node { int key; struct node *next; } *head;
void insert(int key) {
    struct node *fresh = malloc(sizeof(struct node)), *at = head, *before = NULL;
    while (at != NULL && at->key < key) { before = at; at = at->next; }
    fresh->key = key; fresh->next = at;
    if (before == NULL) head = fresh; else before->next = fresh;
}
void work() { int i; for (i = 0; i < 300; i++) insert(i * 37 % 101); }"""


class Node:
    def __init__(self, key, following):
        self.key, self.next = key, following


def linked_list():
    head = None
    for i in range(300):
        key, at, before = i * 37 % 101, head, None
        while at is not None and at.key < key:
            before, at = at, at.next
        if before is None:
            head = Node(key, at)
        else:
            before.next = Node(key, at)


FRACTAL = """int work() {
    int px, py, n, inside = 0; float x, y, cx, cy, t;
    for (py = 0; py < 20; py++)
        for (px = 0; px < 30; px++) {
            cx = px / 10.0 - 2; cy = py / 10.0 - 1; x = y = 0;
            for (n = 0; n < 20 && x * x + y * y < 4; n++) {
                t = x * x - y * y + cx; y = 2 * x * y + cy; x = t;
            }
            inside += n == 20;
        }
    return inside;
}"""


def fractal():
    inside = 0
    for py in range(20):
        for px in range(30):
            cx, cy, x, y, n = px / 10 - 2, py / 10 - 1, 0.0, 0.0, 0
            while n < 20 and x * x + y * y < 4:
                x, y, n = x * x - y * y + cx, 2 * x * y + cy, n + 1
            inside += n == 20


WORKS = {
    "a bubble sort of a typed length": (TYPED + SORT, sort),
    "reversing a string": (REVERSE, reverse),
    "a turn of Life on a grid": (LIFE, life),
    "balls in an array of structs": (TYPED + BALLS, bounce),
    "a sorted linked list": (LIST, linked_list),
    "a fractal in floats": (FRACTAL, fractal),
}
