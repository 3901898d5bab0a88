// A temporary object dies after the assignment in which it stands.
#include <iostream.h>
int depth;
struct Step { int n; Step(int k) { n = k; } ~Step() { depth -= 20; } };
int size(const Step &s) { return s.n; }
int main() { depth = size(Step(7)); cout << depth / 2 << " " << depth % 4; return 0; }
