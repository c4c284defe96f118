/* Takes every thing in part of a world, changes some tiles, and prints the saved text. Pins.cs does the same. */
#include <assert.h>
#include <stdio.h>

#include <drunkard_recipes.h>

enum { SIDE = 200, CORNER = -100, SEED = 7 };
static char text[1 << 20];
static unsigned tiles[SIDE * SIDE];

int main(void)
{
    const int64_t far = (int64_t)1 << 33;
    struct drunkard_recipe *recipe;
    struct drunkard_edits *edits;
    struct drunkard_world_things *list;
    size_t count;
    assert(!drunkard_recipe_built_in("underworld", &recipe, NULL) && !drunkard_recipe_set(recipe, "depth", "3", NULL));
    assert(!drunkard_edits_create(&edits));
    assert(!drunkard_recipe_world_rect(recipe, SEED, CORNER, CORNER, SIDE, SIDE, tiles, NULL, SIDE * SIDE, &list));
    const struct drunkard_world_thing *things = drunkard_world_things_get(list, &count);
    for (size_t i = 0; i < count; i++) {
        assert(!drunkard_edits_take(edits, things[i].kind, things[i].id));
        assert(!drunkard_edits_set_tile(edits, recipe, things[i].at.x, things[i].at.y, 1));
    }
    assert(!drunkard_edits_set_tile(edits, recipe, far, -far, 0));
    assert(!drunkard_edits_save(edits, text, sizeof text, &count));
    fwrite(text, 1, count, stdout);
    return 0;
}
