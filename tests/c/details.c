/* A level's things, notes, rooms and doors as values, and a world's things. Link with --wrap for the allocator.
 *
 *   details results    checks what they hold
 *   details failing    fails each allocation in turn, from reading a recipe to reading its details
 */
#include <drunkard_recipes.h>

#include "check.h"

enum { WIDTH = 48, HEIGHT = 30, AREA = WIDTH * HEIGHT, MOST_ITEMS = 200, PARTS = DRUNKARD_PART_DOORS + 1 };

typedef const struct drunkard_value Value;

static const char LEVEL[] =
    "[[stage]]\nuse = 'add_vaults'\nturn = false\n"
    "vaults = [{ name = 'shrine', tags = ['holy'], props = { gold = 5 }, art = \"#####\\n#...#\\n#...#\\n##.##\" }]\n"
    "[[stage]]\nuse = 'place_rooms'\ncount = 4\n"
    "[[stage]]\nuse = 'link_rooms'\n"
    "[[stage]]\nuse = 'connect'\n"
    "[[stage]]\nuse = 'place_doors'\n"
    "[[stage]]\nuse = 'add_things'\nkind = { odds = { rat = 1, bat = 0 } }\ncount = 6\n"
    "props = { level = [1, 3], mood = ['kind', 'surly'], boss = true, speed = 2.0, title = 'the \"1\"' }\n";

static const char AIMED[] =
    "[[stage]]\nrecipe = 'caverns'\n"
    "[[stage]]\nuse = 'tag_rooms'\ntag = 'shop'\npick = 'largest'\nrequired = true\nprops.gold = 5\n"
    "[[stage]]\nuse = 'add_things'\nkind = 'keeper'\ncount = 1\nrequired = true\nwhere.tag = 'shop'\n"
    "[[stage]]\nuse = 'add_things'\nname = 'ghosts'\ncount = 2\nwhere.tag = 'crypt'\n";

static const char WORLD[] = "biome = [{ name = 'caves' }]\nthings = [{ kind = 'rat', every = 60, props.level = 4 }]\n";

static long allocations, live, failing_allocation = -1;

void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t), __real_free(void *);
static bool fails(void) { return allocations++ == failing_allocation; }
static void *counted(void *block) { return live += block != NULL, block; }
void *__wrap_malloc(size_t size) { return fails() ? NULL : counted(__real_malloc(size)); }
void *__wrap_calloc(size_t count, size_t size) { return fails() ? NULL : counted(__real_calloc(count, size)); }
void *__wrap_realloc(void *block, size_t size) { return fails() ? NULL : __real_realloc(block, size); }
void __wrap_free(void *block) { live -= block != NULL, __real_free(block); }

static unsigned tiles[AREA];

static Value *field(Value *record, const char *key, unsigned type)
{
    Value *value = drunkard_value_get(record, key);
    CHECK(value && value->value_type == type);
    return value;
}

static int64_t whole(Value *record, const char *key) { return field(record, key, DRUNKARD_VALUE_TYPE_WHOLE)->number; }
static Value *list(Value *record, const char *key) { return field(record, key, DRUNKARD_VALUE_TYPE_LIST); }
static Value *props(Value *record) { return field(record, "props", DRUNKARD_VALUE_TYPE_RECORD); }
static int place_of(Value *record) { return whole(record, "y") * WIDTH + whole(record, "x"); }

static bool says(Value *record, const char *key, const char *text)
{
    return strcmp(field(record, key, DRUNKARD_VALUE_TYPE_TEXT)->text, text) == 0;
}

static Value *part(struct drunkard_details *details, unsigned which)
{
    Value *found;
    OK(drunkard_details_get(details, which, &found));
    CHECK(found->value_type == DRUNKARD_VALUE_TYPE_LIST);
    return found;
}

static struct drunkard *make_level(const char *text, uint64_t seed)
{
    struct drunkard_recipe *recipe;
    struct drunkard_recipe_error error;
    struct drunkard *level = drunkard_create(tiles, WIDTH, HEIGHT);
    if (drunkard_recipe_parse(text, strlen(text), &recipe, &error) || drunkard_run(level, recipe, seed, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    drunkard_recipe_destroy(recipe);
    return level;
}

static struct drunkard_details *details_of(const struct drunkard *level)
{
    struct drunkard_details *details;
    OK(drunkard_details_create(level, &details));
    return details;
}

static void things_have_their_props(struct drunkard *level, struct drunkard_details *details)
{
    struct drunkard_thing plain[MOST_ITEMS];
    size_t count;
    OK(drunkard_get_things(level, plain, COUNT(plain), &count));
    Value *things = part(details, DRUNKARD_PART_THINGS);
    CHECK(count == 6 && things->count == count);
    for (size_t i = 0; i < count; i++) {
        Value *thing = &things->items[i];
        CHECK(says(thing, "kind", "rat") && whole(thing, "id") == (int64_t)plain[i].id);
        CHECK(whole(thing, "x") == plain[i].at.x && whole(thing, "y") == plain[i].at.y);
        Value *own = props(thing);
        CHECK(own->count == 5 && whole(own, "level") >= 1 && whole(own, "level") <= 3);
        CHECK(says(own, "mood", "kind") || says(own, "mood", "surly"));
        CHECK(says(own, "title", "the \"1\""));
        CHECK(field(own, "boss", DRUNKARD_VALUE_TYPE_FLAG)->number == 1);
        CHECK(field(own, "speed", DRUNKARD_VALUE_TYPE_REAL)->number == 2);
    }
}

static void listed_rooms_come_first_and_the_vault_has_its_labels(struct drunkard *level, Value *rooms)
{
    struct drunkard_room listed[MOST_ITEMS];
    size_t count;
    OK(drunkard_get_rooms(level, listed, COUNT(listed), &count));
    CHECK(count > 0 && rooms->count > count);
    for (size_t i = 0; i < count; i++) {
        Value *room = &rooms->items[i];
        CHECK(says(room, "origin", "listed") && !drunkard_value_get(room, "name"));
        CHECK(whole(room, "x") == listed[i].bounds.x && whole(room, "height") == listed[i].bounds.height);
    }
    Value *vault = &rooms->items[count];
    CHECK(says(vault, "origin", "vault") && says(vault, "name", "shrine") && says(vault, "shape", "irregular"));
    CHECK(whole(vault, "width") == 5 && whole(vault, "height") == 4 && whole(vault, "quarter_turns") == 0);
    CHECK(list(vault, "tags")->count == 1 && strcmp(list(vault, "tags")->items[0].text, "holy") == 0);
    CHECK(whole(props(vault), "gold") == 5);
}

static void the_room_map_agrees_with_the_rooms(const unsigned *room_map, Value *rooms)
{
    for (unsigned place = 0; place < rooms->count; place++) {
        Value *room = &rooms->items[place];
        int size = 0;
        for (int tile = 0; tile < AREA; tile++)
            size += room_map[tile] == place + 1;
        CHECK(size == whole(room, "size"));
        CHECK(room_map[place_of(drunkard_value_get(room, "centre"))] == place + 1);
        Value *ways_in = list(room, "ways_in");
        CHECK(ways_in->count > 0 && list(room, "neighbours")->count > 0);
        for (unsigned i = 0; i < ways_in->count; i++)
            CHECK(room_map[place_of(&ways_in->items[i])] != place + 1);
    }
}

static void doors_face_out_of_their_first_rooms(const unsigned *room_map, Value *doors)
{
    CHECK(doors->count > 0);
    for (unsigned i = 0; i < doors->count; i++) {
        Value *door = &doors->items[i];
        int down = says(door, "facing", "south") - says(door, "facing", "north");
        int right = says(door, "facing", "east") - says(door, "facing", "west");
        CHECK(room_map[place_of(door)] == 0 && list(door, "rooms")->count > 0);
        CHECK(room_map[place_of(door) - down * WIDTH - right] == list(door, "rooms")->items[0].number + 1);
    }
}

static void a_level_is_described(uint64_t seed)
{
    struct drunkard *level = make_level(LEVEL, seed);
    struct drunkard_details *details = details_of(level);
    things_have_their_props(level, details);
    listed_rooms_come_first_and_the_vault_has_its_labels(level, part(details, DRUNKARD_PART_ROOMS));
    drunkard_destroy(level);

    unsigned room_map[AREA];
    OK(drunkard_details_room_map(details, room_map, AREA, NULL));
    the_room_map_agrees_with_the_rooms(room_map, part(details, DRUNKARD_PART_ROOMS));
    doors_face_out_of_their_first_rooms(room_map, part(details, DRUNKARD_PART_DOORS));
    drunkard_details_destroy(details);
}

static void an_aimed_stage_places_in_its_room_or_leaves_a_note(void)
{
    struct drunkard *level = make_level(AIMED, 7);
    struct drunkard_details *details = details_of(level);
    unsigned room_map[AREA];
    OK(drunkard_details_room_map(details, room_map, AREA, NULL));
    Value *things = part(details, DRUNKARD_PART_THINGS);
    Value *keeper = &things->items[things->count - 1];
    CHECK(says(keeper, "kind", "keeper") && room_map[place_of(keeper)] > 0);
    Value *shop = &part(details, DRUNKARD_PART_ROOMS)->items[room_map[place_of(keeper)] - 1];
    CHECK(says(shop, "origin", "chamber") && whole(props(shop), "gold") == 5);
    CHECK(list(shop, "tags")->count == 1 && strcmp(list(shop, "tags")->items[0].text, "shop") == 0);

    Value *notes = part(details, DRUNKARD_PART_NOTES);
    CHECK(notes->count > 0 && strstr(notes->items[notes->count - 1].text, "placed 0 of 2"));
    drunkard_details_destroy(details);
    drunkard_destroy(level);
}

static const char *json_of(struct drunkard_details *details, unsigned which)
{
    const char *json;
    OK(drunkard_details_json(details, which, &json));
    return json;
}

static void details_are_a_copy(void)
{
    struct drunkard *level = make_level(LEVEL, 7);
    struct drunkard_details *read_early = details_of(level);
    struct drunkard_details *read_late = details_of(level);
    const char *early[PARTS];
    for (unsigned which = 0; which < PARTS; which++)
        early[which] = json_of(read_early, which);
    memset(tiles, 0, sizeof tiles);
    drunkard_destroy(level);
    for (unsigned which = 0; which < PARTS; which++)
        CHECK(strcmp(early[which], json_of(read_late, which)) == 0);
    CHECK(strstr(early[DRUNKARD_PART_THINGS], "\"speed\":2.0"));
    drunkard_details_destroy(read_early);
    drunkard_details_destroy(read_late);
}

static void mistakes_are_refused(void)
{
    struct drunkard *level = make_level(LEVEL, 7);
    struct drunkard_details *details = details_of(level);
    struct drunkard_details *none = NULL;
    Value *found = part(details, DRUNKARD_PART_THINGS);
    CHECK(!drunkard_value_get(found, "kind") && !drunkard_value_get(found->items, "kin"));
    CHECK(!drunkard_value_get(NULL, "kind"));
    CHECK(drunkard_details_get(details, PARTS, &found) == DRUNKARD_ERROR_PART && !found);
    CHECK(drunkard_details_get(NULL, DRUNKARD_PART_THINGS, &found) == DRUNKARD_ERROR_NULL_ARGUMENT);
    CHECK(drunkard_details_create(NULL, &none) == DRUNKARD_ERROR_NULL_HANDLE && !none);

    unsigned one_tile;
    size_t count;
    OK(drunkard_details_room_map(details, NULL, 0, &count));
    CHECK(count == AREA);
    CHECK(drunkard_details_room_map(details, &one_tile, 1, NULL) == DRUNKARD_ERROR_BUFFER_TOO_SMALL);
    drunkard_details_destroy(NULL);
    drunkard_details_destroy(details);
    drunkard_destroy(level);
}

static void a_worlds_things_have_their_props(void)
{
    const int64_t far = INT64_C(1) << 33;
    struct drunkard_recipe *world;
    struct drunkard_world_things *things;
    OK(drunkard_recipe_parse(WORLD, strlen(WORLD), &world, NULL));
    OK(drunkard_recipe_world_rect(world, 7, far, -far, 64, 64, NULL, NULL, 0, &things));
    drunkard_recipe_destroy(world);

    size_t count;
    const struct drunkard_world_thing *plain = drunkard_world_things_get(things, &count);
    Value *described;
    OK(drunkard_world_things_values(things, &described));
    CHECK(count > 0 && described->count == count);
    for (size_t i = 0; i < count; i++) {
        Value *thing = &described->items[i];
        CHECK(whole(thing, "x") == plain[i].at.x && whole(thing, "y") == plain[i].at.y);
        CHECK((uint64_t)whole(thing, "id") == plain[i].id && whole(props(thing), "level") == 4);
    }
    const char *json;
    OK(drunkard_world_things_json(things, &json));
    CHECK(strstr(json, "\"level\""));
    drunkard_world_things_destroy(things);
}

static int failures_reported;

static bool is_reported_failure(int status)
{
    CHECK(status == DRUNKARD_OK || status == DRUNKARD_ERROR_OUT_OF_MEMORY);
    failures_reported += status != DRUNKARD_OK;
    return status != DRUNKARD_OK;
}

/* Only one allocation fails, so a call that reports it must succeed when it is made again. */
#define RETRIED(call) CHECK(!is_reported_failure(call) || (call) == DRUNKARD_OK)

static uint64_t with_text(uint64_t digest, const char *text)
{
    while (*text)
        digest = digest * 31 + (unsigned char)*text++;
    return digest;
}

static uint64_t digest_of_level(const struct drunkard_recipe *recipe)
{
    struct drunkard *level = drunkard_create(tiles, WIDTH, HEIGHT);
    if (!level) {
        failures_reported++;
        level = drunkard_create(tiles, WIDTH, HEIGHT);
    }
    struct drunkard_details *details;
    RETRIED(drunkard_run(level, recipe, 7, NULL));
    RETRIED(drunkard_details_create(level, &details));
    uint64_t digest = 0;
    for (unsigned which = 0; which < PARTS; which++) {
        Value *found;
        const char *json;
        RETRIED(drunkard_details_get(details, which, &found));
        RETRIED(drunkard_details_json(details, which, &json));
        digest = with_text(digest + found->count, json);
    }
    drunkard_details_destroy(details);
    drunkard_destroy(level);
    return digest;
}

static uint64_t digest_of_world(const struct drunkard_recipe *recipe)
{
    struct drunkard_world_things *things;
    Value *found;
    const char *json;
    RETRIED(drunkard_recipe_world_rect(recipe, 7, 0, 0, 32, 32, NULL, NULL, 0, &things));
    RETRIED(drunkard_world_things_values(things, &found));
    RETRIED(drunkard_world_things_json(things, &json));
    uint64_t digest = with_text(found->count, json);
    drunkard_world_things_destroy(things);
    return digest;
}

static uint64_t digest_of(const char *text)
{
    struct drunkard_recipe *recipe;
    allocations = 0;
    failures_reported = 0;
    RETRIED(drunkard_recipe_parse(text, strlen(text), &recipe, NULL));
    uint64_t digest = drunkard_recipe_is_world(recipe) ? digest_of_world(recipe) : digest_of_level(recipe);
    drunkard_recipe_destroy(recipe);
    return digest;
}

/* A failure must be reported, leak nothing, and leave the results as they would have been. */
static void every_allocation_may_fail(const char *text)
{
    failing_allocation = -1;
    uint64_t expected = digest_of(text);
    long total = allocations;
    CHECK(total > 0 && failures_reported == 0);
    for (failing_allocation = 0; failing_allocation < total; failing_allocation++) {
        CHECK(digest_of(text) == expected);
        CHECK(failures_reported == 1 && live == 0);
    }
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    if (strcmp(argv[1], "failing") == 0) {
        every_allocation_may_fail(LEVEL);
        every_allocation_may_fail(AIMED);
        every_allocation_may_fail(WORLD);
        return 0;
    }
    for (uint64_t seed = 1; seed <= 5; seed++)
        a_level_is_described(seed);
    an_aimed_stage_places_in_its_room_or_leaves_a_note();
    details_are_a_copy();
    mistakes_are_refused();
    a_worlds_things_have_their_props();
    return 0;
}
