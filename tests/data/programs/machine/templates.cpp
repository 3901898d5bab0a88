// Templates of functions and classes, with members outside, numbers, heirs and one within another.
#include <iostream.h>
#include <string.h>
template <class T> T larger(T a, T b) { return a > b ? a : b; }
char *larger(char *a, char *b) { return strcmp(a, b) > 0 ? a : b; }
template <class T> void exchange(T &a, T &b) { T kept = a; a = b; b = kept; }
template <class T> T total(T *items, int count) { return count ? *items + total(items + 1, count - 1) : 0; }
template <class T> class Chain;
template <class T> class Link { friend class Chain<T>; T item; Link<T> *next; };
template <class T> class Chain {
    Link<T> *first;
public:
    static int made;
    Chain() { first = 0; made++; }
    ~Chain();
    void add(T item);
    T front() { return first->item; }
};
template <class T> int Chain<T>::made = 10;
template <class T> void Chain<T>::add(T item) { Link<T> *fresh = new Link<T>; fresh->item = item; fresh->next = first; first = fresh; }
template <class T> Chain<T>::~Chain() { for (Link<T> *at = first; at; at = at->next) cout << at->item << ' '; cout << "gone\n"; }
template <class T, int N> struct Row { T cells[N]; int size() { return N * sizeof(T); } };
template <class T> void show(Chain<T> &chain) { cout << "front " << chain.front() << '\n'; }
template <class T> class Counter : public Chain<T> { public: void twice(T item) { add(item); add(item); } };

void work()
{
    Chain<int> numbers, others;
    Chain<char> letters;
    Counter<float> halves;
    numbers.add(300 * 300); numbers.add(7); letters.add('k'); halves.twice(0.5);
    show(numbers); show(letters);
    cout << Chain<int>::made << ' ' << Chain<char>::made << '\n';
}

int main()
{
    int i = 3, j = 8, sums[] = {30000, 30000, 5};
    double x = 1.5, y = -2, parts[] = {0.25, 0.5};
    Row<Row<long, 2>, 3> grid;
    exchange(i, j); exchange(x, y);
    cout << larger(i, j) << ' ' << larger(x, y) << ' ' << larger('a', 'q') << ' ' << larger("pear", "fig") << '\n';
    cout << total(sums, 3) << ' ' << total(parts, 2) << ' ' << grid.size() << ' ' << grid.cells[1].size() << '\n';
    work();
    return 0;
}
