// Today's C++, with WinBGIm: click four points, and a Bezier curve follows them. A key ends it.
#include <graphics.h>
#include <utility>
#include <vector>
using namespace std;

typedef pair<double, double> Point;

Point along(vector<Point> points, double t)
{
    for (; points.size() > 1; points.pop_back())
        for (size_t i = 0; i + 1 < points.size(); i++) {
            points[i].first += t * (points[i + 1].first - points[i].first);
            points[i].second += t * (points[i + 1].second - points[i].second);
        }
    return points[0];
}

int main()
{
    vector<Point> points;
    initwindow(640, 480, "Bezier");
    outtextxy(10, 10, "Click four points.");
    for (; !kbhit(); delay(20)) {
        int x, y;
        if (!ismouseclick(WM_LBUTTONDOWN))
            continue;
        getmouseclick(WM_LBUTTONDOWN, x, y);
        circle(x, y, 4);
        points.push_back({x, y});
        if (points.size() == 4) {
            for (int step = 0; step <= 600; step++) {
                Point p = along(points, step / 600.0);
                putpixel(p.first, p.second, YELLOW);
            }
            points.clear();
        }
    }
    closegraph();
}
