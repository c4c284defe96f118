/* Generators, seed words and derived seeds. */
#include "fixture.h"

static double sum_of_draws(void)
{
    double sum = 0;
    for (int i = 0; i < 10000; i++)
        sum += drunkard_rng_uniform(d);
    CHECK(sum > 4800 && sum < 5200);
    return sum;
}

int main(void)
{
    new_map(7, 5);
    CHECK(drunkard_get_width(d) == 7 && drunkard_get_height(d) == 5 && strchr(drunkard_version(), '.'));

    double cmwc = sum_of_draws();
    OK(drunkard_set_generator(d, DRUNKARD_GENERATOR_XORSHIFT));
    double xorshift = sum_of_draws();
    drunkard_seed(d, 1);
    CHECK(drunkard_set_generator(d, 2) == DRUNKARD_ERROR_GENERATOR);
    CHECK(xorshift != cmwc && sum_of_draws() == xorshift);

    unsigned words[4096];
    srand(1);
    for (size_t i = 0; i < COUNT(words); i++)
        words[i] = rand();
    CHECK(drunkard_seed_words(d, 1, words, 4095) == DRUNKARD_ERROR_SEED_WORDS);
    OK(drunkard_seed_words(d, 1, words, COUNT(words)));
#ifdef __GLIBC__
    CHECK(sum_of_draws() == cmwc);
#endif
    drunkard_seed(d, 1);
    CHECK(sum_of_draws() == cmwc);

    for (unsigned i = 0; i < 300; i++)
        for (unsigned j = 0; j < i; j++)
            CHECK(drunkard_derive_seed(9, i) != drunkard_derive_seed(9, j) && drunkard_derive_seed(10, j) != drunkard_derive_seed(9, i));
    CHECK(strstr(drunkard_status_message(DRUNKARD_ERROR_SEED_WORDS), "4096") && *drunkard_status_message(-5));
    end_map();
    return 0;
}
