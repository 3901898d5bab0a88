/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
#include <time.h>
#include <dos.h>
int main(void)
{
    time_t t = 1000000000L; struct tm when, *p; char text[80]; struct date d; struct time c;
    printf("%s", ctime(&t)); printf("%s", asctime(gmtime(&t))); t = 980000000L; printf("%s", ctime(&t));
    when = *localtime(&t); when.tm_mday += 45; when.tm_hour = 25; t = mktime(&when); printf("%ld %d %d %d %d %d\n", t, when.tm_mon, when.tm_mday, when.tm_wday, when.tm_yday, when.tm_isdst);
    printf("%d ", strftime(text, 80, "%a %A %b %B %c|%d %H %I %j %m %M %p", &when)); puts(text);
    strftime(text, 80, "%S %U %w %x|%X %y %Y %Z %%", &when); puts(text); printf("%d\n", strftime(text, 4, "%Y-%m", &when));
    p = localtime(&t); t = 0; gmtime(&t); printf("%d %ld %d\n", p->tm_year, timezone, daylight);
    unixtodos(980000000L, &d, &c); printf("%d %d %d %d %ld\n", d.da_year, d.da_mon, d.da_day, c.ti_hour, dostounix(&d, &c));
    getch();
    return 0;
}
