/* Each way to cancel a run stops it, and leaves the handle as it was. */
#include <pthread.h>

#include <drunkard_recipes.h>

#include "check.h"

enum { SIDE = 128, AREA = SIDE * SIDE, BATCH = 3, LONGEST_LIST = 1024, DRAWS = 20 };
/* A run's first poll comes before it has done anything, so a later one catches it at work. */
enum { POLLS_UNTIL_AT_WORK = 3 };

/* Its water moves the threshold and the palette away from those of the other recipes. */
static const char FURNISHED[] =
    "tiles.water = { symbol = '~', walkable = false }\n"
    "stage = [{ use = 'place_rooms' }, { use = 'link_rooms' }, { use = 'place_doors' }, { use = 'place_stairs' },\n"
    "         { use = 'pick_spawns', kind = 'rat', count = 5 }]\n";
/* No level meets this requirement, so a run that nothing stops goes on for many minutes. */
static const char ENDLESS[] =
    "stage = [{ repeat = 50, stage = [{ use = 'carve_cave', repeat = 100 }] }]\n"
    "require = { rooms = 100000, attempts = 1000 }\n";
/* It ends, but is long enough to be polled several times. */
static const char SLOW[] = "stage = [{ use = 'carve_bsp' }, { use = 'smooth', repeat = 400 }]\n";

static struct drunkard_recipe *furnished, *endless, *slow;

struct level {
    struct drunkard *handle;
    unsigned tiles[AREA];
};

static struct drunkard_recipe *parsed(const char *text)
{
    struct drunkard_recipe *recipe;
    OK(drunkard_recipe_parse(text, strlen(text), &recipe, NULL));
    return recipe;
}

static struct drunkard_cancel_token *new_token(void)
{
    struct drunkard_cancel_token *token;
    OK(drunkard_cancel_token_create(&token));
    return token;
}

/* The same every time, with something in each list, and part of the way through its random numbers. */
static struct level *new_level(void)
{
    struct level *level = calloc(1, sizeof *level);
    CHECK(level);
    level->handle = drunkard_create(level->tiles, SIDE, SIDE);
    OK(drunkard_run(level->handle, furnished, 7, NULL));
    /* Opened last, and so not where a fresh reading of the tiles would list it. */
    drunkard_mark(level->handle, 0, 0, 9);
    drunkard_flush_marks(level->handle);
    drunkard_rng_uniform(level->handle);
    return level;
}

static void free_level(struct level *level)
{
    drunkard_destroy(level->handle);
    free(level);
}

/* Reads a list from both handles, and checks `are_alike` for each pair of items, which it knows as `one` and `other`. */
#define CHECK_LISTS(type, get, are_alike)                           \
    do {                                                            \
        static type ones[LONGEST_LIST], others[LONGEST_LIST];       \
        size_t count, other_count;                                  \
        OK(get(handle, ones, LONGEST_LIST, &count));                \
        OK(get(other_handle, others, LONGEST_LIST, &other_count));  \
        CHECK(count > 0 && count == other_count);                   \
        for (size_t i = 0; i < count; i++) {                        \
            type one = ones[i], other = others[i];                  \
            CHECK(are_alike);                                       \
        }                                                           \
    } while (0)
#define SAME(one, other) (memcmp(&(one), &(other), sizeof(one)) == 0)

static void check_same_lists(struct drunkard *handle, struct drunkard *other_handle)
{
    CHECK_LISTS(struct drunkard_room, drunkard_get_rooms, SAME(one.bounds, other.bounds) && one.shape == other.shape);
    CHECK_LISTS(struct drunkard_link, drunkard_get_links, SAME(one, other));
    CHECK_LISTS(struct drunkard_door, drunkard_get_doors, SAME(one, other));
    CHECK_LISTS(struct drunkard_thing, drunkard_get_things,
                one.id == other.id && SAME(one.at, other.at) && strcmp(one.kind, other.kind) == 0);
    struct drunkard_stairs stairs, other_stairs;
    OK(drunkard_get_stairs(handle, &stairs));
    OK(drunkard_get_stairs(other_handle, &other_stairs));
    CHECK(SAME(stairs, other_stairs));
}

static void check_same_draws(struct drunkard *handle, struct drunkard *other_handle)
{
    CHECK(drunkard_get_seed(handle) == drunkard_get_seed(other_handle));
    for (int draw = 0; draw < DRAWS; draw++) {
        unsigned x, y, other_x, other_y;
        CHECK(drunkard_rng_uniform(handle) == drunkard_rng_uniform(other_handle));
        drunkard_random_opened(handle, &x, &y);
        drunkard_random_opened(other_handle, &other_x, &other_y);
        CHECK(x == other_x && y == other_y);
    }
}

/* Compares it with a twin that no run was tried on, and frees it. */
static void check_unchanged_and_free(struct level *level)
{
    struct level *twin = new_level();
    CHECK(SAME(level->tiles, twin->tiles));
    check_same_lists(level->handle, twin->handle);
    struct drunkard_palette palette, twins_palette;
    OK(drunkard_get_palette(level->handle, &palette));
    OK(drunkard_get_palette(twin->handle, &twins_palette));
    CHECK(SAME(palette, twins_palette));
    check_same_draws(level->handle, twin->handle);
    free_level(twin);
    free_level(level);
}

static void a_token_that_is_already_cancelled(void)
{
    struct level *level = new_level();
    struct drunkard_cancel_token *token = new_token();
    struct drunkard_recipe_error error;
    drunkard_cancel(token);
    CHECK(drunkard_run_cancellable(level->handle, furnished, 8, token, &error) == DRUNKARD_ERROR_CANCELLED);
    CHECK(strstr(error.message, "cancelled"));
    CHECK(drunkard_run_until_cancellable(level->handle, furnished, 8, 0, NULL, token, NULL) == DRUNKARD_ERROR_CANCELLED);
    drunkard_cancel_token_destroy(token);
    check_unchanged_and_free(level);
}

struct polls {
    unsigned count;
    /* The poll with this number, from 1, stops the run. With 0, none does. */
    unsigned last;
};

static bool count_poll(void *user)
{
    struct polls *polls = user;
    return ++polls->count == polls->last;
}

static struct drunkard_cancel_token *polled_token(struct polls *polls)
{
    struct drunkard_cancel_token *token = new_token();
    OK(drunkard_cancel_token_set_poll(token, count_poll, polls));
    return token;
}

static void a_poll_function(bool is_whole_run)
{
    struct level *level = new_level();
    struct polls polls = {.last = POLLS_UNTIL_AT_WORK};
    struct drunkard_cancel_token *token = polled_token(&polls);
    int status = is_whole_run ? drunkard_run_cancellable(level->handle, endless, 8, token, NULL)
                              : drunkard_run_until_cancellable(level->handle, endless, 8, 0, NULL, token, NULL);
    CHECK(status == DRUNKARD_ERROR_CANCELLED);
    /* The token stays cancelled, and does not poll again. */
    CHECK(drunkard_run_cancellable(level->handle, furnished, 8, token, NULL) == DRUNKARD_ERROR_CANCELLED);
    CHECK(polls.count == polls.last);
    drunkard_cancel_token_destroy(token);
    check_unchanged_and_free(level);
}

static void polling_alone_does_not_change_a_level(void)
{
    struct level *polled = new_level(), *plain = new_level();
    struct polls polls = {0};
    struct drunkard_cancel_token *token = polled_token(&polls);
    OK(drunkard_run_cancellable(polled->handle, slow, 8, token, NULL));
    OK(drunkard_run(plain->handle, slow, 8, NULL));
    CHECK(polls.count > 1 && SAME(polled->tiles, plain->tiles));

    polls.count = 0;
    OK(drunkard_cancel_token_set_poll(token, NULL, NULL));
    OK(drunkard_run_cancellable(polled->handle, furnished, 8, token, NULL));
    CHECK(polls.count == 0);
    drunkard_cancel_token_destroy(token);
    free_level(polled);
    free_level(plain);
}

/* How a run tells another thread that it is at work. */
struct progress {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    unsigned polls;
    struct drunkard_cancel_token *token;
};

static bool report_progress(void *user)
{
    struct progress *progress = user;
    pthread_mutex_lock(&progress->mutex);
    progress->polls++;
    pthread_cond_signal(&progress->changed);
    pthread_mutex_unlock(&progress->mutex);
    return false;
}

static void *cancel_once_at_work(void *user)
{
    struct progress *progress = user;
    pthread_mutex_lock(&progress->mutex);
    while (progress->polls < POLLS_UNTIL_AT_WORK)
        pthread_cond_wait(&progress->changed, &progress->mutex);
    pthread_mutex_unlock(&progress->mutex);
    drunkard_cancel(progress->token);
    return NULL;
}

static void another_thread(void)
{
    static struct progress progress = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, NULL};
    struct level *level = new_level();
    pthread_t thread;
    progress.token = new_token();
    OK(drunkard_cancel_token_set_poll(progress.token, report_progress, &progress));
    CHECK(pthread_create(&thread, NULL, cancel_once_at_work, &progress) == 0);
    CHECK(drunkard_run_cancellable(level->handle, endless, 8, progress.token, NULL) == DRUNKARD_ERROR_CANCELLED);
    CHECK(pthread_join(thread, NULL) == 0);
    drunkard_cancel_token_destroy(progress.token);
    check_unchanged_and_free(level);
}

static int run_batch(unsigned *tiles, size_t *done, struct polls *polls)
{
    static const uint64_t seeds[BATCH] = {1, 2, 3};
    struct drunkard_cancel_token *token = polled_token(polls);
    int status = drunkard_run_many_cancellable(slow, seeds, BATCH, SIDE, SIDE, tiles, BATCH * AREA, done, token, NULL);
    drunkard_cancel_token_destroy(token);
    return status;
}

static void a_batch_keeps_the_levels_that_it_finished(void)
{
    enum { UNWRITTEN = 0x5a5a5a5a };
    static unsigned whole[BATCH * AREA], stopped[BATCH * AREA];
    size_t done;
    struct polls all = {0};
    OK(run_batch(whole, &done, &all));
    CHECK(done == BATCH);

    for (size_t i = 0; i < COUNT(stopped); i++)
        stopped[i] = UNWRITTEN;
    struct polls first = {.last = 1};
    CHECK(run_batch(stopped, &done, &first) == DRUNKARD_ERROR_CANCELLED && done == 0);
    struct polls half = {.last = all.count / 2 + 1};
    CHECK(run_batch(stopped, &done, &half) == DRUNKARD_ERROR_CANCELLED && done == 1);
    for (size_t i = 0; i < COUNT(stopped); i++)
        CHECK(stopped[i] == (i < AREA ? whole[i] : UNWRITTEN));
}

int main(void)
{
    furnished = parsed(FURNISHED);
    endless = parsed(ENDLESS);
    slow = parsed(SLOW);
    a_token_that_is_already_cancelled();
    a_poll_function(true);
    a_poll_function(false);
    polling_alone_does_not_change_a_level();
    another_thread();
    a_batch_keeps_the_levels_that_it_finished();
    drunkard_recipe_destroy(furnished);
    drunkard_recipe_destroy(endless);
    drunkard_recipe_destroy(slow);
    return 0;
}
