/* INPUTS: Enter */
#include <string.h>
#include <conio.h>
#include <iostream.h>
#include <strstrea.h>
int main(void)
{
    char text[12], word[9]; int n;
    memset(text, '#', 11); text[11] = 0;
    ostrstream out(text, 8); out << "n=" << 42; cout << out.pcount() << text << ' '; out << "toolong"; cout << out.rdstate() << text << endl;
    ostrstream grown; grown << 1.5 << ' ' << 'x' << ends; cout << grown.str() << grown.pcount() << endl;
    istrstream in("7 seven", 5); in >> n >> word; cout << n << word << in.eof() << endl;
    strstream both; both << 12 << " ab "; both >> n >> word; cout << n << word << endl;
    getch();
    return 0;
}
