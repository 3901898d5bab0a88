/* Turbo C's library, as the translator sees it. Every source has all of it, whatever it includes.

   A `const char *` is only read, so a Python str will do. `memory` is any object, as bytes.
   A `natural` is an int that is never negative. library.py lists the calls whose form changes. */
typedef int natural;
typedef void *memory;
typedef unsigned size_t;
typedef long time_t, clock_t, fpos_t, streampos;
typedef int bool;
typedef const void *va_list;

/* graphics.h */
struct pointtype { int x, y; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };
struct fillsettingstype { int pattern, color; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct palettetype { unsigned char size; char colors[16]; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct viewporttype { int left, top, right, bottom, clip; };
void arc(int, int, int, int, int), bar(int, int, int, int), bar3d(int, int, int, int, int, int),
    circle(int, int, int), cleardevice(), clearviewport(), closegraph(), detectgraph(),
    drawpoly(int, memory), ellipse(int, int, int, int, int, int), fillellipse(int, int, int, int),
    fillpoly(int, memory), floodfill(int, int, int), getaspectratio(), getmoderange(int),
    graphdefaults(), initgraph(int, int, const char *), line(int, int, int, int),
    linerel(int, int), lineto(int, int), moverel(int, int), moveto(int, int),
    outtext(const char *), outtextxy(int, int, const char *), pieslice(int, int, int, int, int),
    putimage(int, int, const void *, int), putpixel(int, int, int), rectangle(int, int, int, int),
    restorecrtmode(), sector(int, int, int, int, int, int), setactivepage(int),
    setallpalette(memory), setaspectratio(int, int), setbkcolor(int), setcolor(int),
    setfillpattern(memory, int), setfillstyle(int, int), setgraphmode(int),
    setlinestyle(int, int, int), setpalette(int, int), setrgbpalette(int, int, int, int),
    settextjustify(int, int), settextstyle(int, int, int), setusercharsize(int, int, int, int),
    setviewport(int, int, int, int, int), setvisualpage(int), setwritemode(int);
natural getbkcolor(), getcolor(), getgraphmode(), getmaxcolor(), getmaxmode(), getmaxx(),
    getmaxy(), getpalettesize(), getpixel(int, int), textheight(const char *),
    textwidth(const char *);
int getx(), gety(), graphresult(), installuserfont(const char *), installuserdriver(const char *),
    registerbgidriver(int), registerfarbgidriver(int), registerbgifont(int), registerfarbgifont(int);
unsigned imagesize(int, int, int, int), setgraphbufsize(unsigned);
const char *getdrivername(), *getmodename(int), *grapherrormsg(int);
const void *getimage(int, int, int, int), *getfillpattern();
struct arccoordstype getarccoords();
struct fillsettingstype getfillsettings();
struct linesettingstype getlinesettings();
struct palettetype getpalette();
struct textsettingstype gettextsettings();
struct viewporttype getviewsettings();

/* conio.h */
struct text_info {
    unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode;
    unsigned char screenheight, screenwidth, curx, cury;
};
void clreol(), clrscr(), delline(), gotoxy(int, int), highvideo(), insline(), lowvideo(),
    normvideo(), textattr(int), textbackground(int), textcolor(int), textmode(int),
    window(int, int, int, int), _setcursortype(int), set_directvideo(int), set_wscroll(int);
natural getch(), getche(), kbhit(), wherex(), wherey();
int ungetch(int), putch(int), cputs(const char *), cprintf(const char *, ...),
    cscanf(const char *), puttext(int, int, int, int, const void *),
    movetext(int, int, int, int, int, int);
const char *getpass(const char *), *cgets(int);
const void *gettext(int, int, int, int);
struct text_info gettextinfo();
int directvideo, _wscroll;

/* stdio.h */
typedef struct FILE FILE;
FILE *stdin, *stdout, *stderr, *fopen(const char *, const char *);
int printf(const char *, ...), fprintf(FILE *, const char *, ...), puts(const char *),
    putchar(int), getchar(), scanf(const char *), sscanf(const char *, const char *),
    fscanf(FILE *, const char *), fflush(FILE *), fclose(FILE *), fgetc(FILE *), fputc(int, FILE *),
    ungetc(int, FILE *), fputs(const char *, FILE *), getw(FILE *), putw(int, FILE *),
    fseek(FILE *, long, int), feof(FILE *), ferror(FILE *), remove(const char *),
    rename(const char *, const char *), access(const char *, int);
natural fread(memory, unsigned, unsigned, FILE *), fwrite(memory, unsigned, unsigned, FILE *);
long ftell(FILE *);
void rewind(FILE *), clearerr(FILE *);
const char *sprintf(const char *, ...), *gets();
char *fgets(char *, int, FILE *);

/* io.h */
int open_file(const char *, unsigned, int = 0), close_file(int), read_file(int, memory, unsigned),
    write_file(int, memory, unsigned);
long lseek(int, long, int), filelength(int);
enum { S_IWRITE = 0x80, S_IREAD = 0x100 };

/* bios.h and dos.h */
struct WORDREGS { unsigned ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; } registers;
struct SREGS { unsigned es, cs, ss, ds; };
struct REGPACK { unsigned r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
struct ffblk { char ff_attrib; unsigned ff_ftime, ff_fdate; long ff_fsize; char ff_name[13]; };
struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
int bioskey(int), int86(int, union REGS *, union REGS *);
long biostime(int, long);
unsigned char inportb(int);
void delay(unsigned), sleep(unsigned), sound(unsigned), nosound(), geninterrupt(int), disable(),
    enable(), outportb(int, int), setvect(int, void (*)()), (*getvect(int))();
struct time gettime();
struct date getdate();

/* stdlib.h, alloc.h and process.h */
typedef struct div_t { int quot, rem; } div_t;
enum { EXIT_SUCCESS, EXIT_FAILURE };
natural rand(), random(int), scaled_random(int), abs(int);
int atoi(const char *), system(const char *);
long atol(const char *), labs(long);
double atof(const char *);
const char *itoa(int, int), *ltoa(long, int), *ultoa(unsigned long, int);
div_t div(int, int);
void srand(unsigned), randomize(), exit(int), abort(), atexit(void (*)()), free(const void *),
    qsort(void *, unsigned, unsigned, int (*)());
void *bsearch(void *, void *, unsigned, unsigned, int (*)()), *malloc(unsigned long),
    *calloc(unsigned long, unsigned long), *realloc(void *, unsigned long);

/* string.h and mem.h */
char *strcpy(char *, const char *), *strncpy(char *, const char *, unsigned),
    *strcat(char *, const char *), *strncat(char *, const char *, unsigned), *strdup(const char *),
    *strupr(char *), *strlwr(char *), *strrev(char *), *strset(char *, int),
    *strnset(char *, int, unsigned), *strchr(char *, int), *strrchr(char *, int),
    *strstr(char *, const char *), *strpbrk(char *, const char *), *strtok(char *, const char *);
unsigned strlen(const char *), strspn(const char *, const char *),
    strcspn(const char *, const char *);
int strcmp(const char *, const char *), strncmp(const char *, const char *, unsigned),
    stricmp(const char *, const char *), strnicmp(const char *, const char *, unsigned),
    memcmp(memory, memory, unsigned);
void *memcpy(memory, memory, unsigned), *memmove(memory, memory, unsigned),
    *memset(memory, int, unsigned);

/* ctype.h */
natural isalnum(int), isalpha(int), isascii(int), iscntrl(int), isdigit(int), isgraph(int),
    islower(int), isprint(int), ispunct(int), isspace(int), isupper(int), isxdigit(int),
    toascii(int);
int tolower(int), toupper(int);

/* math.h */
double acos(double), asin(double), atan(double), atan2(double, double), ceil(double), cos(double),
    cosh(double), exp(double), fabs(double), floor(double), fmod(double, double), frexp(double),
    hypot(double, double), ldexp(double, int), log(double), log10(double), modf(double),
    pow(double, double), sin(double), sinh(double), sqrt(double), tan(double), tanh(double);

/* time.h */
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
long clock(), time(long * = 0);
double difftime(long, long);
struct tm *localtime(long);
const char *asctime(struct tm *), *ctime(long), *strdate(), *strtime();

/* iostream.h, fstream.h and iomanip.h */
class ios {};
class Stream {
    void open(const char *, int = 0), close(), clear(int = 0), width(int), fill(int), precision(int),
        setf(long, long = 0), unsetf(long);
    int fail(), bad(), eof(), good(), get(int = -1), peek(), gcount(), scan();
    long tellg(), tellp();
    const char *scan_word(), *getline(int, int = 10), *get_text(int, int = 10);
    Stream &seekg(long, int = 0), &seekp(long, int = 0), &put(int), &putback(int), &flush(),
        &ignore(int = 1, int = -1), &read(memory, int), &write(memory, int);
} cin, cout;
class fstream : Stream { fstream(); fstream(const char *, int = 0); };
class ifstream : Stream { ifstream(); ifstream(const char *, int = 0); };
class ofstream : Stream { ofstream(); ofstream(const char *, int = 0); };
typedef Stream istream, ostream, iostream;
struct Manipulator {} endl, ends, flush, dec, oct, hex, setw(int), setfill(int), setprecision(int),
    setiosflags(long), resetiosflags(long);

/* What only translations call. */
void spin(long), write_bytes(const void *, const void *);
int scanned(), store();
const char *letter(int), *text(const char *);
const void *numbers(memory, int);
