/* The stand-ins are all in graphics.h. */
