/* INPUTS: Enter */
#include <conio.h>
#include <iostream.h>
#include <strstrea.h>
int main(void)
{
    int n = 1; long l = 1; unsigned u = 1; float x = 1; char w[20];
    const char *texts[] = {"0x1F", "-017", "+5", "-", "- 5", "70000", "09", "1.5", ".5e1", "1e", "abc", "0x", "-.", "3,4"};
    for (int i = 0; i < 14; i++) {
        istrstream a((char *)texts[i]), b((char *)texts[i]);
        n = 1; x = 1; a >> n; b >> x;
        cout << texts[i] << ' ' << n << ' ' << a.rdstate() << ' ' << x << ' ' << b.rdstate();
        a.clear(); b.clear(); a >> w; cout << " [" << w; b >> w; cout << '|' << w << "]\n";
    }
    istrstream s("010 ff 17 -1 5000000000   z"); s >> dec >> n; cout << n; s >> hex >> n; cout << ' ' << n; s >> oct >> n; cout << ' ' << n;
    s >> dec >> u >> l >> ws; cout << ' ' << u << ' ' << l << ' ' << s.peek() << endl;
    getch();
    return 0;
}
