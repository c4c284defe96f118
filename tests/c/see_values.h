/* How a script checks and digests values, whether a level's or a world's. Include it after game.h. */

/* Digests a tree, and checks that each value has just the parts that its type allows. */
static inline void see_value(struct game *g, const struct drunkard_value *value)
{
    bool is_record = value->value_type == DRUNKARD_VALUE_TYPE_RECORD;
    CHECK(value->value_type <= DRUNKARD_VALUE_TYPE_RECORD);
    CHECK((value->text != NULL) == (value->value_type == DRUNKARD_VALUE_TYPE_TEXT));
    CHECK(value->count == 0 || is_record || value->value_type == DRUNKARD_VALUE_TYPE_LIST);
    CHECK(!drunkard_value_get(value, NULL) && !drunkard_value_get(value, "\xff") && !drunkard_value_get(value, ""));

    uint64_t bits;
    memcpy(&bits, &value->number, sizeof bits);
    see(g, bits);
    see_text(g, value->key);
    see_text(g, value->text);
    for (unsigned i = 0; i < value->count; i++) {
        const struct drunkard_value *item = &value->items[i];
        CHECK(is_record ? drunkard_value_get(value, item->key) == item : item->key == NULL);
        see_value(g, item);
    }
}

/* After a call that was to give a list. */
static inline void see_list(struct game *g, int status, const struct drunkard_value *list)
{
    CHECK((status == DRUNKARD_OK) == (list != NULL));
    see(g, status);
    if (list) {
        CHECK(list->value_type == DRUNKARD_VALUE_TYPE_LIST);
        see_value(g, list);
    }
}

/* After a call that was to give a list as JSON. */
static inline void see_json(struct game *g, int status, const char *json)
{
    CHECK((status == DRUNKARD_OK) == (json != NULL));
    CHECK(!json || (json[0] == '[' && json[strlen(json) - 1] == ']'));
    see(g, status);
    see_text(g, json);
}
