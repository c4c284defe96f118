/* Runs calls.c on generated scripts. Link with --wrap for malloc, calloc, realloc and free.
 *
 *   misuse plain N      N scripts
 *   misuse failing N    each of N scripts again for every allocation in it: with that one failing, then with all from it on
 *   misuse threads N    N scripts on each of many threads, which must agree with one thread
 *   misuse files F...   scripts that the fuzzer saved
 */
#include <pthread.h>

#include "calls.h"
#include "check.h"

static __thread long allocations, live, first_failure = -1, last_failure;

void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t), __real_free(void *);
static bool fails(void) { return allocations++, first_failure >= 0 && allocations > first_failure && allocations <= last_failure; }
static void *counted(void *block) { return live += block != NULL, block; }
void *__wrap_malloc(size_t size) { return fails() ? NULL : counted(__real_malloc(size)); }
void *__wrap_calloc(size_t count, size_t size) { return fails() ? NULL : counted(__real_calloc(count, size)); }
void *__wrap_realloc(void *block, size_t size) { return fails() ? NULL : __real_realloc(block, size); }
void __wrap_free(void *block) { live -= block != NULL, __real_free(block); }

static uint64_t run_script(uint64_t number)
{
    uint8_t bytes[400];
    for (size_t i = 0; i < sizeof bytes; i++) {
        number = (number ^ number >> 29) * 6364136223846793005u + 1442695040888963407u;
        bytes[i] = number >> 56;
    }
    allocations = 0;
    uint64_t digest = make_calls(bytes, sizeof bytes);
    CHECK(live == 0);
    return digest;
}

static int scripts;

static void *run_all(void *digest)
{
    for (int script = 0; script < scripts; script++)
        *(uint64_t *)digest += run_script(script);
    return NULL;
}

static void fail_every_allocation(void)
{
    long noticed = 0;
    for (int script = 0; script < scripts; script++) {
        first_failure = -1;
        uint64_t normal = run_script(script);
        for (long total = allocations, failure = 0; failure < total; failure++) {
            first_failure = failure, last_failure = failure + 1;
            noticed += run_script(script) != normal;
            last_failure = LONG_MAX;
            run_script(script);
        }
    }
    CHECK(noticed > scripts);
    printf("%ld failures reported\n", noticed);
}

static void compare_threads(void)
{
    pthread_t threads[16];
    uint64_t alone = 0, digests[COUNT(threads)] = {0};
    run_all(&alone);
    for (size_t i = 0; i < COUNT(threads); i++)
        CHECK(pthread_create(&threads[i], NULL, run_all, &digests[i]) == 0);
    for (size_t i = 0; i < COUNT(threads); i++)
        CHECK(pthread_join(threads[i], NULL) == 0 && digests[i] == alone);
}

static void run_file(const char *path)
{
    uint8_t bytes[4096];
    FILE *file = fopen(path, "rb");
    CHECK(file);
    make_calls(bytes, fread(bytes, 1, sizeof bytes, file));
    fclose(file);
}

int main(int argc, char **argv)
{
    uint64_t digest = 0;
    CHECK(argc >= 3);
    scripts = atoi(argv[2]);
    if (strcmp(argv[1], "failing") == 0)
        fail_every_allocation();
    else if (strcmp(argv[1], "threads") == 0)
        compare_threads();
    else if (strcmp(argv[1], "files") == 0)
        for (int i = 2; i < argc; i++)
            run_file(argv[i]);
    else
        run_all(&digest);
    return 0;
}
