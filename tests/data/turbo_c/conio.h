#include "graphics.h" /* The stand-ins are all there. */
