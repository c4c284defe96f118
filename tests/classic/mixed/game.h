/* A game in two halves, which are compiled apart so that the tests can link them in any order. */
#include <drunkard.h>

/* Makes only level calls. It returns 0 if they all worked. */
int furnish(struct drunkard *map);
