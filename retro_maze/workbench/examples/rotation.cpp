// Today's C++, with WinBGIm: a house turns about the window's centre.
#include <graphics.h>
#include <cmath>
#include <vector>
using namespace std;

struct Point { double x, y; };

Point turned(Point p, double angle)
{
    return {300 + p.x * cos(angle) - p.y * sin(angle), 300 + p.x * sin(angle) + p.y * cos(angle)};
}

int main()
{
    vector<Point> house = {{140, 30}, {140, -30}, {220, -30}, {260, 0}, {220, 30}};
    initwindow(600, 600, "Rotation");
    for (int degrees = 0; degrees < 360; degrees += 30) {
        setcolor(COLOR(255, degrees * 255 / 360, 80));
        Point last = turned(house.back(), degrees * M_PI / 180);
        for (Point corner : house) {
            Point next = turned(corner, degrees * M_PI / 180);
            line(last.x, last.y, next.x, next.y);
            last = next;
        }
    }
    getch();
    closegraph();
}
