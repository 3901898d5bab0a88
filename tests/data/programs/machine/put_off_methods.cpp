// A method with a loop is compiled at the source's end, and only if something calls it.
#include <iostream.h>
struct Till {
    int sum() { int n = 0; while (n < total) n += 4; return n; }
    void broken() { for (nowhere = 0; nowhere < 2; nowhere++) sum(1, 2); }
};
int total = 10;
int main()
{
    Till till;
    cout << till.sum();
    return 0;
}
