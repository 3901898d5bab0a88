/* The types that only MinGW's library has. The streams are classes of retro_maze.c.std. */

typedef signed char int8_t;
typedef unsigned char uint8_t, BYTE, boolean;
typedef short int16_t, SHORT;
typedef unsigned short uint16_t, WORD;
typedef int int32_t, BOOL, LONG, INT, HWND, HANDLE, streamsize;
typedef unsigned uint32_t, DWORD, UINT, COLORREF;
typedef long long int64_t;
typedef unsigned long long uint64_t;
enum colors; enum fill_styles; enum graph_errors;
typedef struct POINT { int x, y; } POINT;
typedef struct COORD { short X, Y; } COORD;

struct Manipulator {};
struct ios {
    enum { goodbit, eofbit, failbit, badbit = 4 };
    enum { in = 1, out = 2, ate = 4, app = 8, trunc = 16, binary = 128 };
    enum seekdir { beg, cur, end };
    enum {
        skipws = 1, left = 2, right = 4, internal = 8, dec = 16, oct = 32, hex = 64, showbase = 128,
        showpoint = 256, uppercase = 512, showpos = 1024, scientific = 2048, fixed = 4096,
        adjustfield = 14, basefield = 112, floatfield = 6144
    };
    bool fail(), bad(), eof(), good();
    int rdstate(), width(), width(int), precision(), precision(int);
    void clear(int = 0), tie(const void *);
    static void sync_with_stdio(bool);
    char fill(), fill(char);
    int flags(), flags(int), setf(int, int = 0), unsetf(int);
    char state[48];
};
typedef ios ios_base;
struct istream : virtual ios {
    int get(), peek(), gcount(), sync(), tellg();
    istream &get(char &), &get(char *, int, int = 10), &getline(char *, int, int = 10),
        &read(void *, unsigned), &putback(int), &ignore(int = 1, int = -1), &seekg(int, int = 0);
    /* What only translations call. */
    int scan();
    const char *scan_word(), *get_text();
    string read_line(string, int = 10);
};
struct ostream : virtual ios {
    int tellp();
    ostream &put(int), &write(const void *, unsigned), &flush(), &seekp(int, int = 0);
};
struct iostream : istream, ostream {};
struct fstreambase : virtual ios {
    void open(string, int = 0), close();
    bool is_open();
    char file[56];
};
struct ifstream : istream, fstreambase { ifstream(); ifstream(string, int = 0); };
struct ofstream : ostream, fstreambase { ofstream(); ofstream(string, int = 0); };
struct fstream : iostream, fstreambase { fstream(); fstream(string, int = 0); };
struct stringbase : virtual ios { string str(); void str(string); };
struct istringstream : istream, stringbase { istringstream(); istringstream(string); };
struct ostringstream : ostream, stringbase { ostringstream(); ostringstream(string); };
struct stringstream : iostream, stringbase { stringstream(); stringstream(string); };
