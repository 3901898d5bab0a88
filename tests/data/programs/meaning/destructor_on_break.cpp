// Destructors run at break, continue and return, and change what a loop tests.
#include <iostream.h>
int budget = 100, i;
struct Fee { ~Fee() { budget -= 45; } };
int spend() { Fee f; if (budget > 0) return budget; return 0; }
int main() { for (i = 0; i < 9; i++) { Fee f; budget = 10; if (i == 1) continue; if (i == 2) break; }
  cout << budget / 2 << " " << i << " "; budget = 5; spend(); cout << budget / 3; return 0; }
