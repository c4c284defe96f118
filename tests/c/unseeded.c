/* Prints the seed that a handle picks when the time and the process id are fixed. For scripts/cross, on Windows. */

#include <drunkard.h>
#include <stdio.h>

long long __wrap_time(void *unused) { (void)unused; return 1; }
long long __wrap__time64(void *unused) { (void)unused; return 1; }
int __wrap__getpid(void) { return 1; }

int main(void)
{
    unsigned tile;
    struct drunkard *d = drunkard_create(&tile, 1, 1);
    printf("%u\n", drunkard_get_seed(d));
    drunkard_destroy(d);
    return 0;
}
