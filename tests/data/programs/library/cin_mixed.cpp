/* INPUTS: "1 2\r" "rest\r" "3\r" "word\r" "z\r" Enter */
#include <stdio.h>
#include <conio.h>
#include <iostream.h>
int main(void)
{
    int a, b; char row[20];
    cin >> a; gets(row); cin >> b; cout << a << row << b << endl;
    scanf("%d", &a); cin >> row; cout << a << row << getchar() << endl;
    fflush(stdin); cin.seekg(0); cout << cin.rdstate(); cin.clear(); cin.sync(); cout << cin.get() << endl;
    getch();
    return 0;
}
