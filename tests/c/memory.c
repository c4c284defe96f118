/* Prints the bytes per tile that a 2048x2048 cave reserves and keeps resident, beyond the tiles. Linux only. */
#include "check.h"

enum { SIDE = 2048, AREA = SIDE * SIDE };

static double bytes_per_tile(const char *field)
{
    char line[256];
    FILE *status = fopen("/proc/self/status", "r");
    while (fgets(line, sizeof line, status) && strncmp(line, field, strlen(field)) != 0)
        continue;
    fclose(status);
    return atof(line + strlen(field)) * 1024 / AREA;
}

int main(void)
{
    static unsigned tiles[AREA];
    memset(tiles, 1, sizeof tiles);
    double reserved = bytes_per_tile("VmSize:"), resident = bytes_per_tile("VmRSS:");
    struct drunkard *d = drunkard_create(tiles, SIDE, SIDE);
    drunkard_seed(d, 1);
    drunkard_mark(d, SIDE / 2, SIDE / 2, 1);
    drunkard_flush_marks(d);
    while (drunkard_percent_opened(d) < 0.4) {
        drunkard_start_random(d);
        drunkard_target_random_opened(d);
        while (!drunkard_is_on_opened(d)) {
            drunkard_mark_plus(d, 1);
            drunkard_step_to_target(d, 0.7);
        }
        drunkard_flush_marks(d);
    }
    printf("%.2f %.2f\n", bytes_per_tile("VmPeak:") - reserved, bytes_per_tile("VmHWM:") - resident);
    drunkard_destroy(d);
    return 0;
}
