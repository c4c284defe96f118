/* What a script of calls works on, and how its bytes become arguments. */
#include <drunkard_recipes.h>

#include "check.h"

enum { MOST_TILES = 72 * 40, LIST = 24 };

struct game {
    const uint8_t *bytes, *end;
    struct drunkard *map, *d; /* d is the map, or now and then NULL. */
    struct drunkard_tracker *tracker;
    struct drunkard_recipe *recipe;
    unsigned *tiles;
    size_t area;
    uint64_t digest;
};

static inline unsigned byte(struct game *g) { return g->bytes < g->end ? *g->bytes++ : 0; }
static inline void see(struct game *g, uint64_t value) { g->digest = (g->digest ^ value) * 0x100000001b3u + 1; }

/* True for about one byte in sixteen, so that most calls get past their checks. */
static inline bool seldom(struct game *g) { return byte(g) >= 240; }

static inline void see_text(struct game *g, const char *text)
{
    while (text && *text)
        see(g, *text++);
}

static inline int number(struct game *g)
{
    static const int extremes[] = {INT_MIN, INT_MIN + 1, INT_MAX, INT_MAX - 1, 1 << 30, 1 << 29, 4096, 10000, 511, 64, -2};
    unsigned choice = byte(g);
    return choice < 150 ? (int)choice % 10 : choice < 225 ? (int)choice - 151 : extremes[choice % COUNT(extremes)];
}

static inline double real(struct game *g)
{
    static const double extremes[] = {NAN, INFINITY, -INFINITY, 1e308, -1e308, 1e-320, -0.0, 1, -1, 360, 99.5, 17179869183.5};
    unsigned choice = byte(g);
    return choice < 200 ? choice / 199.0 : extremes[choice % COUNT(extremes)];
}

static inline struct drunkard_rect rect(struct game *g)
{
    int x = number(g), y = number(g), width = number(g);
    return (struct drunkard_rect){x, y, width, number(g)};
}

/* In recipe_calls.c. */
int recipe_call(struct game *g);
/* In recipe_world_calls.c. */
int recipe_world_call(struct game *g);
/* In scene_calls.c. */
int scene_call(struct game *g);
/* In skin_calls.c. */
int skin_call(struct game *g);
/* In survey_calls.c. */
int survey_call(struct game *g);
