/* Times painting tiles with a skin, again and again with new seeds.
 *
 *   painting SKIN TILES WIDTH HEIGHT REPEATS NAME...
 *
 * TILES is a file of 32-bit values, and there is a NAME for each value from 0 up. It prints the mean nanoseconds, and
 * the mean number of pictures.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_skins.h>

#include "clock.h"

enum { FIRST_NAME = 6, MOST_NAMES = 256, LONGEST_SKIN = 1 << 20 };

static size_t read_file(const char *path, void *bytes, size_t most)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        perror(path), exit(1);
    size_t length = fread(bytes, 1, most, file);
    fclose(file);
    return length;
}

static size_t count_pictures(const struct drunkard_painting *painting)
{
    size_t layer_count, pictures = 0;
    const struct drunkard_painted_layer *layers = drunkard_painting_layers(painting, &layer_count);
    for (size_t layer = 0; layer < layer_count; layer++)
        for (size_t cell = 0; cell < (size_t)layers[layer].cells.width * layers[layer].cells.height; cell++)
            pictures += layers[layer].pictures[cell] >= 0;
    return pictures;
}

int main(int argc, char **argv)
{
    if (argc <= FIRST_NAME || argc > FIRST_NAME + MOST_NAMES)
        return fprintf(stderr, "usage: painting SKIN TILES WIDTH HEIGHT REPEATS NAME...\n"), 2;
    int width = atoi(argv[3]), height = atoi(argv[4]), repeats = atoi(argv[5]);
    static char text[LONGEST_SKIN];
    struct drunkard_skin *skin;
    struct drunkard_recipe_error error;
    if (drunkard_skin_parse(text, read_file(argv[1], text, sizeof text), &skin, &error))
        return fprintf(stderr, "%s\n", error.message), 1;
    unsigned *tiles = calloc((size_t)width * height, sizeof *tiles);
    read_file(argv[2], tiles, (size_t)width * height * sizeof *tiles);

    static struct drunkard_tile_kind kinds[MOST_NAMES];
    struct drunkard_paint_options options;
    drunkard_paint_options_init(&options, sizeof options);
    options.kinds = kinds;
    for (int name = FIRST_NAME; name < argc; name++, options.kind_count++)
        kinds[options.kind_count] = (struct drunkard_tile_kind){.name = argv[name], .value = name - FIRST_NAME};

    double nanoseconds = 0, pictures = 0;
    for (int repeat = 0; repeat < repeats; repeat++, options.seed++) {
        struct drunkard_painting *painting;
        double start = nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
        if (drunkard_paint(skin, tiles, width, height, &options, &painting))
            return fprintf(stderr, "painting failed\n"), 1;
        nanoseconds += nanoseconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        pictures += count_pictures(painting);
        drunkard_painting_destroy(painting);
    }
    printf("%f %f\n", nanoseconds / repeats, pictures / repeats);
    return 0;
}
