/* The part of a script that paints with a skin, and keeps a world's edits. */
#include <drunkard_skins.h>

#include "game.h"

static const char SKIN[] = "things.key = 1\nsheet = { image = 'a.png', columns = 8, rows = 8 }\n"
                           "[[layer]]\nname = 'a'\npaint = [{ pattern = '#.*', mirror = 'x', covers = false, offset = [20, 0],"
                           " pictures = [1, 2] }, { tiles = 'wall', template = 'blob47' }, { pictures = 3 }]\n"
                           "[[layer]]\nname = 'b'\npaint = { tiles = 'wall', template = 'dual' }\n";
static const char WORLD[] = "biome = [{ name = 'a' }]\nthings = [{ kind = 'rat', every = 9 }]\n";
static const char *const NAMES[] = {"key", "wall", "rat", "", "\xff", "two\nlines", NULL};

enum { SIDE = 8, MOST_SAVED_BYTES = 200 };

static const char *name(struct game *g) { return NAMES[byte(g) % COUNT(NAMES)]; }

static int64_t coordinate(struct game *g) { return seldom(g) ? (byte(g) % 2 ? INT64_MIN : INT64_MAX) : number(g); }

static void see_painting(struct game *g, const struct drunkard_painting *painting)
{
    size_t count = 1;
    const struct drunkard_painted_layer *layers = drunkard_painting_layers(painting, &count);
    CHECK((count == 0) == (painting == NULL));
    for (const struct drunkard_painted_layer *layer = layers; count > 0; layer++, count--) {
        see_text(g, layer->name);
        for (size_t cell = 0; cell < (size_t)layer->cells.width * layer->cells.height; cell++)
            see(g, layer->pictures[cell] + layer->flips[cell] + (layer->nudges ? layer->nudges[cell].x : 0));
    }
}

static int paint(struct game *g, const struct drunkard_skin *skin)
{
    struct drunkard_tile_kind kind = {.name = name(g)};
    kind.value = number(g);
    struct drunkard_rect changed = rect(g);
    struct drunkard_paint_options options;
    OK(drunkard_paint_options_init(&options, sizeof options));
    options.origin.x = coordinate(g);
    options.beyond = byte(g) % 5;
    options.changed = byte(g) % 2 ? &changed : NULL;
    options.kind_count = byte(g) % 2;
    options.kinds = seldom(g) || !options.kind_count ? NULL : &kind;

    struct drunkard_painting *painting = NULL;
    const unsigned *tiles = seldom(g) ? NULL : g->tiles;
    const struct drunkard_paint_options *given = seldom(g) ? NULL : &options;
    int status = drunkard_paint(skin, tiles, drunkard_get_width(g->map), drunkard_get_height(g->map), given, seldom(g) ? NULL : &painting);
    CHECK((status == DRUNKARD_OK) == (painting != NULL));
    see_painting(g, painting);
    drunkard_painting_destroy(painting);
    return status;
}

static int use_a_skin(struct game *g)
{
    struct drunkard_skin *skin = NULL;
    size_t len = seldom(g) ? byte(g) % sizeof SKIN : sizeof SKIN - 1;
    int status = drunkard_skin_parse(SKIN, len, seldom(g) ? NULL : &skin, NULL);
    CHECK((status == DRUNKARD_OK) == (skin != NULL));
    if (status == DRUNKARD_ERROR_OUT_OF_MEMORY)
        return status;

    struct drunkard_skin_facts facts = {0};
    struct drunkard_picture_source source = {0};
    unsigned picture = 0;
    see(g, drunkard_skin_get_facts(skin, seldom(g) ? NULL : &facts));
    see(g, drunkard_skin_locate(skin, number(g), &source));
    see(g, drunkard_skin_thing_picture(skin, name(g), &picture));
    see(g, facts.margin + source.rect.x + picture);
    see_text(g, source.image);
    status = paint(g, skin);
    drunkard_skin_destroy(skin);
    return status;
}

/* Stops at the first call that fails, so that a failed allocation is the script's result. */
static int edit(struct game *g, struct drunkard_edits *edits, const struct drunkard_recipe *world)
{
    int64_t x = coordinate(g);
    const char *kind = name(g);
    int status = drunkard_edits_set_tile(edits, seldom(g) ? g->recipe : world, x, 0, number(g));
    if (status != DRUNKARD_OK || (status = drunkard_edits_take(edits, kind, 7)) != DRUNKARD_OK)
        return status;

    char saved[MOST_SAVED_BYTES];
    size_t len = 0;
    struct drunkard_edits *loaded = NULL;
    status = drunkard_edits_save(edits, saved, seldom(g) ? 3 : sizeof saved, &len);
    if (status != DRUNKARD_OK || (status = drunkard_edits_load(saved, seldom(g) ? len / 2 : len, &loaded)) != DRUNKARD_OK)
        return status;
    CHECK(drunkard_edits_is_taken(loaded, kind, 7) && !drunkard_edits_is_taken(NULL, kind, 7));

    unsigned tiles[SIDE * SIDE];
    status = drunkard_edits_world_rect(loaded, world, 1, x, 0, SIDE, SIDE, tiles, NULL, COUNT(tiles), NULL);
    see(g, status == DRUNKARD_OK ? tiles[0] : 0);
    drunkard_edits_destroy(loaded);
    return status;
}

static int use_edits(struct game *g)
{
    uint64_t seed = 0;
    see(g, drunkard_seed_from(name(g), byte(g) % 2, seldom(g) ? NULL : &seed));
    see(g, seed);

    struct drunkard_recipe *world = NULL;
    struct drunkard_edits *edits = NULL;
    int status = drunkard_recipe_parse(WORLD, sizeof WORLD - 1, &world, NULL);
    if (status == DRUNKARD_OK)
        status = drunkard_edits_create(seldom(g) ? NULL : &edits);
    if (status != DRUNKARD_ERROR_OUT_OF_MEMORY)
        status = edit(g, edits, world);
    drunkard_edits_destroy(edits);
    drunkard_recipe_destroy(world);
    return status;
}

int skin_call(struct game *g) { return byte(g) < 170 ? use_a_skin(g) : use_edits(g); }
