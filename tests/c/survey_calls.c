/* The part of a script that surveys the map, with any recipe or none, and reads the survey. */
#include "game.h"

/* Reads a list, which may not fit, and sees `member` of each item. */
#define READ_LIST(name, type, member)                                                               \
    do {                                                                                            \
        type items[LIST];                                                                           \
        size_t count = 0, len = byte(g) < 240 ? LIST : 1;                                           \
        int listed = drunkard_survey_##name(survey, byte(g) < 240 ? items : NULL, len, &count);     \
        see(g, listed + count);                                                                     \
        for (size_t i = 0; listed == DRUNKARD_OK && i < count; i++)                                 \
            see(g, items[i].member);                                                                \
    } while (0)

static void check_zone_map(struct game *g, const struct drunkard_survey *survey)
{
    unsigned labels[MOST_TILES];
    size_t zones, area;
    OK(drunkard_survey_zones(survey, NULL, 0, &zones));
    OK(drunkard_survey_zone_map(survey, labels, MOST_TILES, &area));
    CHECK(area == g->area);
    for (size_t i = 0; i < area; i++)
        CHECK(labels[i] <= zones);
}

int survey_call(struct game *g)
{
    struct drunkard_survey *survey = NULL;
    const struct drunkard_recipe *recipe = byte(g) < 200 ? g->recipe : NULL;
    int status = drunkard_survey_create(g->d, recipe, byte(g) < 240 ? &survey : NULL);
    CHECK((status == DRUNKARD_OK) == (survey != NULL));
    if (survey)
        check_zone_map(g, survey);

    READ_LIST(zones, struct drunkard_zone, size);
    READ_LIST(links, struct drunkard_link, to);
    READ_LIST(chokepoints, struct drunkard_chokepoint, behind);
    READ_LIST(dead_ends, struct drunkard_point, x);
    READ_LIST(route, struct drunkard_point, y);
    struct drunkard_flaws flaws = {0};
    unsigned loops = 0;
    see(g, drunkard_survey_flaws(survey, byte(g) < 240 ? &flaws : NULL));
    see(g, drunkard_survey_loops(survey, &loops) + drunkard_survey_keys_needed(survey, NULL));
    see(g, loops + flaws.diagonal_gaps + flaws.unsolvable);
    drunkard_survey_destroy(survey);
    return status;
}
