#include <stddef.h>
#include <stdint.h>

uint64_t make_calls(const uint8_t *bytes, size_t len);
