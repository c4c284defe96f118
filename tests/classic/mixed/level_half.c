/* The half that makes only level calls. They read what classic calls left in the handle, and add lists to it. */
#include "game.h"

#include <drunkard_levels.h>
#include <stdio.h>

int furnish(struct drunkard *map)
{
    struct drunkard_stairs stairs;
    size_t rooms;
    if (drunkard_place_stairs(map, NULL, &stairs) != DRUNKARD_OK)
        return 1;
    printf("The stairs of the carved map are %u steps apart\n", (unsigned)stairs.distance);

    if (drunkard_generate(map, DRUNKARD_STYLE_ROOMS, NULL) != DRUNKARD_OK)
        return 1;
    if (drunkard_get_rooms(map, NULL, 0, &rooms) != DRUNKARD_OK)
        return 1;
    printf("The level has %u rooms\n", (unsigned)rooms);
    return rooms == 0;
}
