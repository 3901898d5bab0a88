/* The macros that every source starts with. */
#define __TURBOC__ 0x0410
#define __MSDOS__ 1
#define __LARGE__ 1
#define NULL 0
#define _AX registers.x.ax
#define _BX registers.x.bx
#define _CX registers.x.cx
#define _DX registers.x.dx
#define _SI registers.x.si
#define _DI registers.x.di
#define _FLAGS registers.x.flags
#define _AL registers.h.al
#define _AH registers.h.ah
#define _BL registers.h.bl
#define _BH registers.h.bh
#define _CL registers.h.cl
#define _CH registers.h.ch
#define _DL registers.h.dl
#define _DH registers.h.dh
#define FP_SEG(p) 0
#define FP_OFF(p) 0
#define assert(test) ((test) ? (void) 0 : abort())
#define va_start(list, last) (list = va_start())
#define va_arg(list, type) va_arg()
#define va_end(list) 0
#define INT_MAX 32767
#define INT_MIN (-32767 - 1)
#define UINT_MAX 65535u
#define LONG_MAX 2147483647
#define MAXINT 32767
#define MAXLONG 2147483647
