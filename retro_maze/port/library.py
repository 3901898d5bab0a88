"""What the translator knows of the library beyond turbo_c.h: other names, effects and gaps."""

import re
from pathlib import Path

from retro_maze import bgi, c

HEADER = Path(__file__).with_name("turbo_c.h")
CONSTANTS: dict[str, float] = {
    name: value
    for module in (bgi, c)
    for name in module.__all__
    if type(value := getattr(module, name)) in (int, float)
}
IOS_FLAGS: dict[str, int] = {
    name: value for name, value in vars(c.ios).items() if type(value) is int
}
SYNONYMS = dict(
    pair.split("=")
    for pair in """getc=fgetc putc=fputc fgetchar=getchar fputchar=putchar unlink=remove
    strcmpi=stricmp strncmpi=strnicmp strcasecmp=stricmp _toupper=toupper _tolower=tolower
    farmalloc=malloc farcalloc=calloc farrealloc=realloc farfree=free _exit=exit outp=outportb
    inp=inportb _bios_keybrd=bioskey _dos_getvect=getvect _dos_setvect=setvect open=open_file
    close=close_file read=read_file write=write_file _strdate=strdate _strtime=strtime cerr=cout
    clog=cout _fmemcpy=memcpy _fmemset=memset _fstrcpy=strcpy _fstrlen=strlen
    _getch=getch _kbhit=kbhit int86x=int86 gmtime=localtime""".split()  # noqa: SIM905
)
# The library's own classes. Its other structs are written into the translation, as they are used.
CLASSES = {"FILE", "REGS", "Stream", "fstream", "ifstream", "ofstream", "ios"}
REGISTERS = {"WORDREGS", "BYTEREGS"}

# What a call depends on or changes, for the order of evaluation. Any other changes the world.
PURE = re.compile(
    r"is\w+|to\w+|a?(cos|sin|tan)h?|atan2|ceil|exp|floor|fmod|frexp|hypot|ldexp|log|log10|modf|pow"
    r"|sqrt|[fl]?abs|min|max|div|ato[ilf]|(i|l|ul)toa|sprintf|sscanf|scanned|store|str(?!tok)\w+"
    r"|mem\w+|.*alloc|free|imagesize|grapherrormsg|letter|text|numbers|write_bytes|set(w|fill)"
    r"|setprecision|(re)?setiosflags|difftime|getmax[xy]"
)
LOOKING = re.compile(
    r"get(?!ch|s$|pass|w$|line|_text)\w+|text(width|height)|where[xy]|feof|ferror|ftell|tell[gp]"
    r"|eof|fail|good"
)
RANDOM = re.compile(r"s?rand|(scaled_)?random|randomize")
POLLING = re.compile(r"kbhit|bioskey|biostime|clock|time|gettime|int86|geninterrupt")
NEVER_NEGATIVE = {"strlen", "strspn", "strcspn"}

ADVICE = {
    r"__assembly": "inline assembly cannot run here: use int86, or the library's own call",
    r"initwindow|closewindow": "{} is WinBGIm's: use initgraph and closegraph",
    r"ismouseclick|getmouseclick|clearmouseclick|mouse[xy]|WM_\w+": (
        "{} is WinBGIm's: read the mouse with int86(0x33, ...)"
    ),
    r"COLOR|RGB|(RED|GREEN|BLUE)_VALUE": "{} is WinBGIm's: choose 16 colours with setrgbpalette",
    r"swapbuffers|readimagefile|writeimagefile|getwindow\w+|bgiout|outstream\w*": (
        "{} is WinBGIm's: use setactivepage, putimage or outtextxy"
    ),
    r"Sleep|Beep|Get[A-Z]\w+|Set[A-Z]\w+|PlaySound": "{} is Windows's: use delay, sound or bioskey",
    r"MK_FP|peekb?|pokeb?|movedata": (
        "{} reaches into the PC's memory: use putpixel and putimage, or gettext and puttext"
    ),
    r"outport|inport|outpw|inpw": "{} programs the video card: use the drawing calls",
    r"va_arg": "{} is not translated: take the values from `more` by hand",
    r"setjmp|longjmp": "{} is not translated: raise and catch an exception",
    r"intdosx?|bdos|intr": "{} calls DOS itself: use the file functions, or int86",
    r"(spawn|exec)[lv]p?e?": "{} would run another program: translate that one, and call it",
}
VIDEO_MEMORY = (
    "a pointer to a fixed address, such as video memory, has nothing behind it: "
    "use putpixel and putimage, or gettext and puttext"
)
MANY_COLORS = "256 colours are not supported: choose 16 with setrgbpalette"


def advice_for(name: str) -> str:
    found = (text for names, text in ADVICE.items() if re.fullmatch(names, name))
    usual = "{} is not defined here or in the library: add the source that has it, or write it"
    return next(found, usual).format(name)
