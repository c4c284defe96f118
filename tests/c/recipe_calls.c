/* The part of a script that calls drunkard_recipes.h, with sound and damaged recipes, settings and arguments. */
#include "game.h"
#include "see_values.h"

enum { LONGEST_TEXT = 400, MOST_SEEDS = 3, MOST_SETTINGS = 3, LONGEST_BATCH_SIDE = 24 };

/* Each is short and allows few attempts, since it is run again for every allocation that it makes. */
static const char *const RECIPES[] = {
    "params.depth = 2\nrequire.attempts = 2\n"
    "[[stage]]\nname = 'first'\nuse = 'carve_cave'\n"
    "[[stage]]\nuse = 'pick_spawns'\nkind = 'rat'\ncount = [1, 'depth']\n",

    "\xef\xbb\xbfsize = [30, 20]\r\nrequire = { attempts = 2, rooms = 2 }\r\n"
    "stage = [{ name = 'first', use = 'place_rooms', count = 3 }, { use = 'link_rooms' }, { use = 'place_stairs' }]\r\n",

    "require = { attempts = 1, connected = true }\ntiles.water = { symbol = \"\\u2248\", walkable = false }\n"
    "[[stage]]\nname = 'first'\nuse = 'stamp_vault'\nlock = true\nlegend.w = 'water'\nart = '''\nw..\n'''\n"
    "[[stage]]\nuse = 'connect'\ncosts.water = 2\n",

    "params.depth = 1\nrequire.attempts = 1\n[[stage]]\nname = 'first'\nrepeat = [1, 2]\narea = [0, 0, 0.5, 1]\n"
    "one_of = [{ use = 'fill_noise', odds = { by = 'depth', 1 = 1, 9 = 0 } }, { stage = [{ use = 'carve_maze' }] }]\n",

    "params.depth = 2\nrequire.attempts = 1\ntables.pests = { rat = 3, bat = 1 }\n[[stage]]\nuse = 'carve_bsp'\n"
    "[[stage]]\nname = 'first'\nuse = 'add_things'\ncount = 2\nkind = { odds = 'pests' }\n"
    "props = { level = [1, 'depth'], mood = ['kind', 'surly'], boss = true, speed = 0.5 }\n",

    "require.attempts = 1\n[[stage]]\nname = 'first'\nuse = 'add_vaults'\ncount = 2\n[[stage.vaults]]\n"
    "name = 'den'\ntags = ['lair']\nprops.gold = [1, 9]\nart = '.r.'\n"
    "things.r = { kind = 'rat', props.mood = { odds = { kind = 1, surly = 2 } } }\n",

    "require.attempts = 2\nstage = [{ use = 'carve_bsp' },\n"
    "{ use = 'tag_rooms', tag = 'shop', pick = 'farthest', required = true, props.gold = [1, 9] },\n"
    "{ name = 'first', use = 'add_things', count = 2, where = { tag = 'shop', seen_from_start = false } },\n"
    "{ use = 'add_things', count = 1, where.tag = 'crypt' }]\n",

    "require.attempts = 1\n[[stage]]\nname = 'first'\nset.depth = 2\n"
    "recipe = { params.depth = 1, stage = [{ use = 'carve_cave' }, { use = 'pick_spawns', count = 'depth' }] }\n",

    "require.attempts = 1\nstage = [{ name = 'first', recipe = 'caverns' }, { use = 'tag_rooms', tag = 'den' }]\n",

    "require.attempts = 1\nstage = [{ use = 'carve_bsp' }, { use = 'mirror' }, { name = 'first', use = 'furnish', count = 2,"
    " sets = [{ recipe = 'rooms/well_room' }, { items = ['bed', { kind = 'mat', beside = 'bed' }] }] }]\n",

    "require.attempts = 1\nstage = [{ use = 'carve_bsp' }, { use = 'add_stairs' }, { name = 'first', use = 'rewrite',"
    " steps = 5, things.r = 'rat', rules = [{ from = '#.', to = '.r' }, { from = '..', to = '*#', odds = 2 }] }]\n",

    "require.attempts = 1\n[[stage]]\nname = 'first'\nuse = 'add_vaults'\n"
    "vaults = [{ art = '?.?', swaps = [{ from = '?', to = ['#', '.'], count = 1, rest = '.' }] }]\n",
};

static const char *const SETTINGS[][2] = {
    {"depth", "5"},
    {"size", "[9, 7]"},
    {"require.open_share", "1"},
    {"first.repeat", "[0, 2]"},
    {"first.area", "[2, 2, 90, 9]"},
    {"first.area", "['50%', 0, '50%', '100%']"},
    {"first.area", "['50', 1, '%', '1e999%']"},
    {"first.min_room", "40"},
    {"first.props", "{ title = 'a \"b\"', level = [1, 3] }"},
    {"first.props.level", "[[1], {}]"},
    {"first.where", "{ without_tag = ['shop'], ways_in = [1, 1], from_route = 2 }"},
    {"first.where", "{ tag = 7, tile = 'moon' }"},
    {"first.required", "true"},
    {"first.recipe", "crypt"},
    {"first.recipe", "wilds"},
    {"first.kind", "{ odds = { rat = 0 } }"},
    {"tiles.wall.colour", "#102030"},
    {"tiles.lava", "{ symbol = '~', walkable = false, value = 300 }"},
    {"frist.area", "1"},
    {"size", "[1,"},
    {"de\npth", "1\nsize = 2"},
    {"", ""},
    {"\xff", "1"},
    {"depth", "\xff"},
    {NULL, "1"},
    {"depth", NULL},
};

static struct drunkard_recipe *recipe_or_null(struct game *g) { return seldom(g) ? NULL : g->recipe; }

static uint64_t seed(struct game *g)
{
    static const uint64_t extremes[] = {(UINT64_C(1) << 53) - 1, UINT64_C(1) << 53, UINT64_MAX};
    return seldom(g) ? extremes[byte(g) % COUNT(extremes)] : byte(g);
}

/* A message is one line, and is empty only after a success. */
static int explained(struct game *g, int status, const struct drunkard_recipe_error *error)
{
    if (!error)
        return status;
    CHECK(memchr(error->message, 0, sizeof error->message) && !strpbrk(error->message, "\r\n"));
    CHECK((status == DRUNKARD_OK) == (error->message[0] == 0));
    CHECK((error->line == 0) == (error->column == 0));
    see_text(g, error->message);
    return status;
}

/* Keeps a new recipe in place of the last. */
static int keep(struct game *g, int status, struct drunkard_recipe *made)
{
    CHECK((status == DRUNKARD_OK) == (made != NULL));
    if (made) {
        drunkard_recipe_destroy(g->recipe);
        g->recipe = made;
    }
    return status;
}

/* Overwrites a byte, or cuts the text short, and gives its new length. It writes no digit, which could make a run slow. */
static size_t damage(struct game *g, char *text, size_t len)
{
    static const char symbols[] = "\0\n\r\xff\"'[]{}=.,#\\ x-";
    size_t at = byte(g) * len / 256;
    if (byte(g) < 64)
        return at;
    text[at] = symbols[byte(g) % (sizeof symbols - 1)];
    return len;
}

static int parse(struct game *g, struct drunkard_recipe_error *error)
{
    const char *sound = RECIPES[byte(g) % COUNT(RECIPES)];
    char text[LONGEST_TEXT]; /* With no NUL, so that valgrind sees a read past the end. */
    size_t len = strlen(sound);
    CHECK(len <= sizeof text);
    memcpy(text, sound, len);
    if (byte(g) >= 180)
        len = damage(g, text, len);
    if (seldom(g))
        len = SIZE_MAX;
    struct drunkard_recipe *made = NULL;
    const char *given = seldom(g) ? NULL : text;
    int status = drunkard_recipe_parse(given, len, seldom(g) ? NULL : &made, error);
    return keep(g, status, made);
}

static int built_in(struct game *g, struct drunkard_recipe_error *error)
{
    static const char *const wrong[] = {"cav", "", "\xff", "ca\nve"};
    const char *name = seldom(g) ? wrong[byte(g) % COUNT(wrong)] : drunkard_recipe_built_in_name(number(g));
    /* A furnished level reads dozens of rooms, which is too much to do again for every allocation. */
    if (name && (!strcmp(name, "delve") || !strcmp(name, "station") || !strcmp(name, "sewers")))
        name = "rooms/latrines";
    struct drunkard_recipe *made = NULL;
    int status = drunkard_recipe_built_in(name, seldom(g) ? NULL : &made, error);
    /* It could draw a hundred times on a map that is too small, so it is kept only if its attempts can be cut. */
    if (made && drunkard_recipe_set_number(made, "require.attempts", 2, NULL) != DRUNKARD_OK) {
        drunkard_recipe_destroy(made);
        return status;
    }
    return keep(g, status, made);
}

static int copy(struct game *g)
{
    struct drunkard_recipe *original = recipe_or_null(g), *made = NULL;
    int status = drunkard_recipe_copy(original, seldom(g) ? NULL : &made);
    return keep(g, status, made);
}

static int set(struct game *g, struct drunkard_recipe_error *error)
{
    struct drunkard_recipe *recipe = recipe_or_null(g);
    const char *const *setting = SETTINGS[byte(g) % COUNT(SETTINGS)];
    if (byte(g) < 200)
        return drunkard_recipe_set(recipe, setting[0], setting[1], error);
    return drunkard_recipe_set_number(recipe, setting[0], real(g), error);
}

static int set_values(struct game *g, struct drunkard_recipe_error *error)
{
    struct drunkard_value values[MOST_SETTINGS];
    for (size_t i = 0; i < MOST_SETTINGS; i++) {
        const char *const *setting = SETTINGS[byte(g) % COUNT(SETTINGS)];
        values[i].key = seldom(g) ? NULL : setting[0];
        values[i].text = seldom(g) ? NULL : setting[1];
        /* As a list or a record, it may hold itself. */
        values[i].items = seldom(g) ? NULL : values;
        values[i].count = byte(g) % (MOST_SETTINGS + 1);
        values[i].number = real(g);
        values[i].value_type = byte(g) < 160 ? DRUNKARD_VALUE_TYPE_TOML : byte(g) % (DRUNKARD_VALUE_TYPE_TOML + 2);
    }
    struct drunkard_recipe *recipe = recipe_or_null(g);
    size_t count = seldom(g) ? SIZE_MAX : byte(g) % (MOST_SETTINGS + 1);
    const struct drunkard_value *given = seldom(g) ? NULL : values;

    unsigned width_before = 0, width_after = 0;
    drunkard_recipe_size(recipe, &width_before, NULL);
    int status = drunkard_recipe_set_values(recipe, given, count, error);
    drunkard_recipe_size(recipe, &width_after, NULL);
    CHECK(status == DRUNKARD_OK || width_after == width_before);
    return status;
}

static void read_recipe(struct game *g)
{
    struct drunkard_recipe *recipe = recipe_or_null(g);
    struct drunkard_tile_kind kinds[LIST];
    unsigned width = 0;
    size_t count, len = seldom(g) ? 1 : LIST;
    see_text(g, drunkard_recipe_text(recipe));
    see(g, drunkard_recipe_size(recipe, seldom(g) ? NULL : &width, NULL));
    see(g, width);
    if (drunkard_recipe_tiles(recipe, seldom(g) ? NULL : kinds, len, &count) == DRUNKARD_OK)
        for (size_t i = 0; i < count; i++)
            see_text(g, kinds[i].name), see(g, kinds[i].value + kinds[i].symbol + kinds[i].colour + kinds[i].walkable);
}

static void read_walking_tiles(struct game *g)
{
    unsigned values[MOST_TILES];
    unsigned *to = seldom(g) ? NULL : seldom(g) && g->area ? g->tiles : values;
    size_t count, len = seldom(g) ? g->area / 2 : g->area;
    int status = byte(g) % 2 ? drunkard_get_walking_tiles(g->d, to, len, &count)
                             : drunkard_get_blocked_tiles(g->d, to, len, &count);
    for (size_t i = 0; status == DRUNKARD_OK && to && i < count; i++)
        see(g, to[i]);
}

static void read_things(struct game *g)
{
    read_walking_tiles(g);
    struct drunkard_thing things[LIST];
    size_t count, len = seldom(g) ? 1 : LIST;
    if (drunkard_get_things(g->d, seldom(g) ? NULL : things, len, &count) == DRUNKARD_OK)
        for (size_t i = 0; i < count; i++)
            see_text(g, things[i].kind), see(g, things[i].id + things[i].at.x + things[i].at.y);
    struct drunkard_room_name names[LIST];
    if (drunkard_get_room_names(g->d, names, len, &count) == DRUNKARD_OK)
        for (size_t i = 0; i < count; i++)
            see_text(g, names[i].name), see(g, names[i].room);
}

static void read_room_map(struct game *g, struct drunkard_details *details)
{
    unsigned room_map[MOST_TILES];
    unsigned *buffer = seldom(g) ? NULL : room_map;
    size_t len = seldom(g) ? byte(g) % 2 : MOST_TILES;
    size_t count = 0;
    int status = drunkard_details_room_map(details, buffer, len, &count);
    see(g, status);
    CHECK(status != DRUNKARD_OK || count == g->area);
    for (size_t i = 0; status == DRUNKARD_OK && buffer && i < count && i < len; i++)
        see(g, room_map[i]);
}

/* Reads some of the details, in any order. So a read may follow one that ran out of memory. */
static void read_details(struct game *g)
{
    struct drunkard_details *details = NULL;
    int status = drunkard_details_create(g->d, seldom(g) ? NULL : &details);
    CHECK((status == DRUNKARD_OK) == (details != NULL));
    see(g, status);
    for (unsigned reads = 1 + byte(g) % 3; reads > 0; reads--) {
        unsigned part = seldom(g) ? (unsigned)number(g) : byte(g) % (DRUNKARD_PART_DOORS + 1);
        const struct drunkard_value *list = NULL;
        const char *json = NULL;
        switch (byte(g) % 4) {
        case 0:
            read_room_map(g, details);
            break;
        case 1:
            status = drunkard_details_json(details, part, seldom(g) ? NULL : &json);
            see_json(g, status, json);
            break;
        default:
            status = drunkard_details_get(details, part, seldom(g) ? NULL : &list);
            see_list(g, status, list);
        }
    }
    drunkard_details_destroy(details);
}

/* Lets a run go on for as many polls as `user` counts. */
static bool is_out_of_polls(void *user)
{
    unsigned *polls_left = user;
    if (*polls_left == 0)
        return true;
    --*polls_left;
    return false;
}

/* A token that may be cancelled already, or have a poll function, or be NULL. */
static struct drunkard_cancel_token *new_token(struct game *g, unsigned *polls_left)
{
    struct drunkard_cancel_token *token = NULL;
    int status = drunkard_cancel_token_create(seldom(g) ? NULL : &token);
    CHECK((status == DRUNKARD_OK) == (token != NULL));
    see(g, status);
    *polls_left = byte(g) % 4;
    if (byte(g) < 128)
        see(g, drunkard_cancel_token_set_poll(token, seldom(g) ? NULL : is_out_of_polls, polls_left));
    if (byte(g) < 32)
        drunkard_cancel(token);
    return token;
}

/* A failed run changes no tile, even if it is memory that failed. */
static int run(struct game *g, struct drunkard_recipe_error *error)
{
    unsigned before[MOST_TILES];
    for (size_t i = 0; i < g->area; i++)
        before[i] = g->tiles[i];
    struct drunkard *d = seldom(g) ? NULL : g->d;
    struct drunkard_recipe *recipe = recipe_or_null(g);
    uint64_t chosen = seed(g);
    const char *name = NULL, **wanted = seldom(g) ? NULL : &name;
    bool is_whole = byte(g) < 160;
    int status;
    if (byte(g) < 160) {
        status = is_whole ? drunkard_run(d, recipe, chosen, error)
                          : drunkard_run_until(d, recipe, chosen, number(g), wanted, error);
    } else {
        unsigned polls_left;
        struct drunkard_cancel_token *token = new_token(g, &polls_left);
        status = is_whole ? drunkard_run_cancellable(d, recipe, chosen, token, error)
                          : drunkard_run_until_cancellable(d, recipe, chosen, number(g), wanted, token, error);
        drunkard_cancel_token_destroy(token);
    }
    for (size_t i = 0; i < g->area; i++)
        CHECK(status == DRUNKARD_OK || g->tiles[i] == before[i]);
    see_text(g, name);
    read_things(g);
    if (byte(g) < 128)
        read_details(g);
    return status;
}

static int run_many(struct game *g, struct drunkard_recipe_error *error)
{
    unsigned tiles[MOST_SEEDS * LONGEST_BATCH_SIDE * LONGEST_BATCH_SIDE];
    uint64_t seeds[MOST_SEEDS];
    for (size_t i = 0; i < MOST_SEEDS; i++)
        seeds[i] = seed(g);
    size_t count = seldom(g) ? SIZE_MAX : byte(g) % (MOST_SEEDS + 1), done;
    size_t len = seldom(g) ? 1 : COUNT(tiles);
    unsigned width = seldom(g) ? UINT_MAX : byte(g) % LONGEST_BATCH_SIDE;
    unsigned height = 1 + byte(g) % LONGEST_BATCH_SIDE;
    struct drunkard_recipe *recipe = recipe_or_null(g);
    const uint64_t *given = seldom(g) ? NULL : seeds;
    unsigned *buffer = seldom(g) ? NULL : tiles;
    int status;
    if (byte(g) < 160) {
        status = drunkard_run_many(recipe, given, count, width, height, buffer, len, &done, error);
    } else {
        unsigned polls_left;
        struct drunkard_cancel_token *token = new_token(g, &polls_left);
        status = drunkard_run_many_cancellable(recipe, given, count, width, height, buffer, len, &done, token, error);
        drunkard_cancel_token_destroy(token);
    }
    CHECK(status == DRUNKARD_OK ? done == count : done < count || done == 0);
    for (size_t i = 0; i < done * width * height; i++)
        see(g, tiles[i]);
    return status;
}

/* Gets a recipe, perhaps changes it, and runs it. Gives the status of the run. */
int recipe_call(struct game *g)
{
    struct drunkard_recipe_error unset, *error = seldom(g) ? NULL : &unset;
    if (!g->recipe || byte(g) < 128)
        see(g, explained(g, byte(g) < 200 ? parse(g, error) : built_in(g, error), error));
    if (byte(g) < 128)
        see(g, explained(g, byte(g) < 160 ? set(g, error) : set_values(g, error), error));
    if (byte(g) < 50)
        see(g, copy(g));
    read_recipe(g);
    return explained(g, byte(g) < 200 ? run(g, error) : run_many(g, error), error);
}
