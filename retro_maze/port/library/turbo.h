/* The types that only Turbo C's library has. REGS and the streams are classes of retro_maze. */

typedef int bool;
struct text_info {
    unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode;
    unsigned char screenheight, screenwidth, curx, cury;
};

struct WORDREGS { unsigned ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned es, cs, ss, ds; };
struct __SEGMENTS { unsigned bp, cs, ds, es, sp, ss; };
struct REGPACK { unsigned r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };
struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
struct dfree { unsigned df_avail, df_total, df_bsec, df_sclus; };
struct diskfree_t { unsigned total_clusters, avail_clusters, sectors_per_cluster, bytes_per_sector; };
struct diskinfo_t { unsigned drive, head, track, sector, nsectors; void *buffer; };
struct fatinfo { char fi_sclus, fi_fatid; unsigned fi_nclus; int fi_bysec; };
struct ffblk {
    char ff_reserved[21], ff_attrib; unsigned ff_ftime, ff_fdate; long ff_fsize; char ff_name[13];
};
struct find_t { char reserved[21], attrib; unsigned wr_time, wr_date; long size; char name[13]; };

struct Manipulator {};
struct ios {
    enum { goodbit, eofbit, failbit, badbit = 4 };
    enum { in = 1, out = 2, ate = 4, app = 8, trunc = 16, nocreate = 32, noreplace = 64, binary = 128 };
    enum seek_dir { beg, cur, end };
    enum {
        skipws = 1, left = 2, right = 4, internal = 8, dec = 16, oct = 32, hex = 64, showbase = 128,
        showpoint = 256, uppercase = 512, showpos = 1024, scientific = 2048, fixed = 4096,
        unitbuf = 8192, stdio = 16384, adjustfield = 14, basefield = 112, floatfield = 6144
    };
    int fail(), bad(), eof(), good(), rdstate(), width(), width(int), precision(), precision(int);
    void clear(int = 0);
    char fill(), fill(char);
    long flags(), flags(long), setf(long, long = 0), unsetf(long);
    char state[48];
};
struct istream : virtual ios {
    int get(), peek(), gcount(), sync();
    long tellg();
    istream &get(char &), &get(char *, int, int = 10), &getline(char *, int, int = 10),
        &read(void *, unsigned), &putback(int), &ignore(int = 1, int = -1), &seekg(long, int = 0);
    /* What only translations call. */
    int scan();
    const char *scan_word(), *get_text();
};
struct ostream : virtual ios {
    long tellp();
    ostream &put(int), &write(const void *, unsigned), &flush(), &seekp(long, int = 0);
};
struct iostream : istream, ostream {};
typedef istream istream_withassign;
typedef ostream ostream_withassign;
struct fstreambase : virtual ios {
    void open(const char *, int = 0, int = 0), close();
    int is_open();
    char file[56];
};
struct ifstream : istream, fstreambase { ifstream(); ifstream(const char *, int = 0, int = 0); };
struct ofstream : ostream, fstreambase { ofstream(); ofstream(const char *, int = 0, int = 0); };
struct fstream : iostream, fstreambase { fstream(); fstream(const char *, int = 0, int = 0); long more; };
struct istrstream : istream { istrstream(const char *, int = 0); };
struct ostrstream : ostream { ostrstream(); ostrstream(void *, int, int = 0); char *str(); int pcount(); };
struct strstream : iostream { strstream(); strstream(void *, int, int); char *str(); int pcount(); };
struct conbuf {
    void activate(), clreol(), clrscr(), delline(), insline(), highvideo(), lowvideo(), normvideo();
    void textattr(int), textbackground(int), textcolor(int), textmode(int), setcursortype(int);
    void gotoxy(int, int), window(int, int, int, int);
    int wherex(), wherey();
};
struct constream : ostream {
    constream();
    conbuf *rdbuf();
    void clrscr(), textmode(int), window(int, int, int, int);
    char buffer[47];
};
