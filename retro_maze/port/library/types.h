/* The types that both compilers' libraries have. A struct is written into a translation that uses
   it, but FILE is a class of retro_maze. */

typedef unsigned size_t;
typedef long time_t, clock_t, fpos_t, streampos, streamoff, ptrdiff_t;
typedef struct FILE { char state[20]; } FILE;
typedef struct va_list {} *va_list;
typedef int jmp_buf[10];

struct pointtype { int x, y; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };
struct fillsettingstype { int pattern, color; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct palettetype { unsigned char size; char colors[16]; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct viewporttype { int left, top, right, bottom, clip; };
enum COLORS; enum graphics_drivers; enum graphics_modes; enum graphics_errors; enum line_styles;
enum fill_patterns; enum font_names; enum text_just; enum putimage_ops; enum text_modes;

struct exception { int type; char *name; double arg1, arg2, retval; };
struct dirent { char d_name[13]; };
typedef struct DIR {} DIR;
struct stat {
    short st_dev, st_ino, st_mode, st_nlink; int st_uid, st_gid; short st_rdev;
    long st_size, st_atime, st_mtime, st_ctime;
};
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
struct timeb { long time; short millitm, timezone, dstflag; };
typedef struct div_t { int quot, rem; } div_t;
typedef struct ldiv_t { long quot, rem; } ldiv_t;
