/* Loads the Godot add-on's library as Godot does, and prints what game.c does. It is for the platforms on which Godot itself
 * cannot be run here. It has only as much of an engine as those calls need, and frees nothing.
 * Usage: godot_host LIBRARY RECIPE SEED */
#include <assert.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../../bindings/godot/native/engine.h"

enum { WIDTH = 96, HEIGHT = 64, LEFT = -40, TOP = -30, MOST_METHODS = 200 };

/* A dictionary's items are its keys and values in turn. */
typedef struct { size_t count; void *items; } List;
typedef struct { void *instance, *binding; } Object;

/* A Variant holds a pointer to one of these. */
typedef struct {
    union { bool flag; int64_t whole; double number; const char *text; Rect2i rect; Object *object; List list; } as;
    Type type;
} Value;

static Value *value_of(const Variant *variant) { return (Value *)(uintptr_t)variant->opaque[0]; }

static Variant make(Type type, const void *contents, size_t size)
{
    Value *value = calloc(1, sizeof *value);
    value->type = type;
    memcpy(&value->as, contents, size);
    return (Variant){{(uintptr_t)value}};
}

static void push(List *list, const Variant *item)
{
    list->items = realloc(list->items, (list->count + 1) * sizeof *item);
    ((Variant *)list->items)[list->count++] = *item;
}

/* The engine's functions. WebAssembly checks each one's signature when it is called. */

#define TYPES(X) \
    X(TYPE_BOOL, bool) X(TYPE_INT, int64_t) X(TYPE_FLOAT, double) X(TYPE_STRING, String) X(TYPE_VECTOR2I, Vector2i) \
    X(TYPE_RECT2I, Rect2i) X(TYPE_STRING_NAME, StringName) X(TYPE_OBJECT, Object *) X(TYPE_INTS, List)
#define DEFINE(type, c_type) \
    static void wrap_##type(Variant *result, const void *contents) { *result = make(type, contents, sizeof(c_type)); }
#define LIST(type, c_type) [type] = wrap_##type,
TYPES(DEFINE)

static Wrap get_variant_from_type_constructor(Type type) { return (Wrap[]){TYPES(LIST)}[type]; }
static void *unwrap(const Variant *variant) { return &value_of(variant)->as; }
static Unwrap variant_get_ptr_internal_getter(Type type) { return unwrap; }
static void variant_destroy(void *value) {}
static Destructor variant_get_ptr_destructor(Type type) { return variant_destroy; }
static Type variant_get_type(const Variant *variant) { return value_of(variant) ? value_of(variant)->type : TYPE_NIL; }
static void variant_new_copy(Variant *copy, const Variant *original) { *copy = *original; }

static void variant_construct(Type type, Variant *result, Arguments arguments, int32_t count, CallError *error)
{
    *result = make(type, &(List){0}, sizeof(List));
}

static void variant_call(Variant *self, const StringName *name, Arguments arguments, int64_t count, Variant *result, CallError *error)
{
    List *list = &value_of(self)->as.list;
    if (strcmp(name->opaque, "append") == 0) {
        push(list, arguments[0]);
    } else {
        assert(strcmp(name->opaque, "resize") == 0);
        list->count = (size_t)value_of(arguments[0])->as.whole;
        list->items = calloc(list->count, sizeof(int32_t));
    }
    wrap_TYPE_INT(result, &(int64_t){0});
}

static void variant_set_keyed(Variant *dictionary, const Variant *key, const Variant *value, bool *is_valid)
{
    push(&value_of(dictionary)->as.list, key);
    push(&value_of(dictionary)->as.list, value);
}

static void string_new_with_utf8_chars(String *string, const char *text) { string->opaque = strdup(text); }
static void string_name_new_with_utf8_chars(StringName *name, const char *text) { name->opaque = strdup(text); }

static int64_t string_to_utf8_chars(const String *string, char *buffer, int64_t size)
{
    if (buffer)
        memcpy(buffer, string->opaque, (size_t)size);
    return (int64_t)strlen(string->opaque);
}

static int32_t *packed_int32_array_operator_index(List *list, int64_t index) { return (int32_t *)list->items + index; }
static void *classdb_construct_object2(const StringName *name) { return calloc(1, sizeof(Object)); }
static void *classdb_get_method_bind(const StringName *owner, const StringName *name, int64_t hash) { return NULL; }
static void object_method_bind_ptrcall(void *method, void *object, const void *const *arguments, void *result) {}
static void object_set_instance(Object *object, const StringName *name, void *instance) { object->instance = instance; }
static void object_set_instance_binding(Object *object, void *token, void *binding, void *hooks) { object->binding = binding; }
static void *object_get_instance_binding(Object *object, void *token, void *hooks) { return object->binding; }
static void classdb_register_extension_class4(void *library, const StringName *name, const StringName *parent, const ClassInfo *info) {}

static struct { const char *name; MethodInfo info; } methods[MOST_METHODS];
static size_t method_count;

static void classdb_register_extension_class_method(void *library, const StringName *owner, const MethodInfo *info)
{
    assert(method_count < MOST_METHODS);
    methods[method_count].name = info->name->opaque;
    methods[method_count++].info = *info;
}

static AnyFunction find(const char *wanted)
{
#define OFFER(function) if (strcmp(wanted, #function) == 0) return (AnyFunction)function;
    OFFER(get_variant_from_type_constructor) OFFER(variant_get_ptr_internal_getter) OFFER(variant_get_ptr_destructor)
    OFFER(variant_destroy) OFFER(variant_get_type) OFFER(variant_new_copy) OFFER(variant_construct) OFFER(variant_call)
    OFFER(variant_set_keyed) OFFER(string_new_with_utf8_chars) OFFER(string_name_new_with_utf8_chars)
    OFFER(string_to_utf8_chars) OFFER(packed_int32_array_operator_index) OFFER(classdb_construct_object2)
    OFFER(classdb_get_method_bind) OFFER(object_method_bind_ptrcall) OFFER(object_set_instance)
    OFFER(object_set_instance_binding) OFFER(object_get_instance_binding) OFFER(classdb_register_extension_class4)
    OFFER(classdb_register_extension_class_method)
    return abort;
}

/* What a script would do. */

static Variant call(const Variant *self, const char *name, Arguments arguments, int64_t count)
{
    size_t place = 0;
    while (strcmp(methods[place].name, name) != 0)
        assert(++place < method_count);
    const MethodInfo *method = &methods[place].info;
    Variant result;
    CallError error;
    method->call(method->userdata, self ? value_of(self)->as.object->instance : NULL, arguments, count, &result, &error);
    assert(error.error == CALL_OK);
    if (variant_get_type(&result) == TYPE_STRING) {
        fprintf(stderr, "%s\n", value_of(&result)->as.text);
        exit(1);
    }
    return result;
}

static Value *field(Variant dictionary, const char *key)
{
    List list = value_of(&dictionary)->as.list;
    const Variant *items = list.items;
    for (size_t i = 0; i < list.count; i += 2)
        if (strcmp(value_of(&items[i])->as.text, key) == 0)
            return value_of(&items[i + 1]);
    abort();
}

static void print(List tiles, List things, Vector2i corner)
{
    for (size_t i = 0; i < tiles.count; i++)
        printf("%d%c", ((int32_t *)tiles.items)[i], (i + 1) % WIDTH ? ' ' : '\n');
    for (size_t i = 0; i < things.count; i++) {
        Variant thing = ((Variant *)things.items)[i];
        Vector2i cell = field(thing, "cell")->as.rect.position;
        long long id = field(thing, "id")->as.whole;
        printf("%s %lld %d %d\n", field(thing, "kind")->as.text, id, cell.x - corner.x, cell.y - corner.y);
    }
}

static void *play(void *command_line)
{
    char **words = command_line;
    Rect2i box = {{LEFT, TOP}, {WIDTH, HEIGHT}};
    Variant name, seed, size, rect;
    wrap_TYPE_STRING(&name, &words[2]);
    wrap_TYPE_INT(&seed, &(int64_t){strtoll(words[3], NULL, 10)});
    wrap_TYPE_VECTOR2I(&size, &box.size);
    wrap_TYPE_RECT2I(&rect, &box);

    Variant recipe = call(NULL, "built_in", (const Variant *[]){&name}, 1);
    if (field(call(&recipe, "describe", NULL, 0), "is_world")->as.flag) {
        /* The recipe stands for an object that has no edits. */
        Variant region = call(&recipe, "world_rect", (const Variant *[]){&seed, &rect, &recipe}, 3);
        print(field(region, "tiles")->as.list, field(region, "things")->as.list, box.position);
    } else {
        Variant level = call(&recipe, "run", (const Variant *[]){&seed, &size}, 2);
        Variant tiles = call(&level, "tiles", NULL, 0), things = call(&level, "things", NULL, 0);
        print(value_of(&tiles)->as.list, value_of(&things)->as.list, (Vector2i){0, 0});
    }
    return NULL;
}

int main(int argc, char **argv)
{
    assert(argc == 4);
    void *library = dlopen(argv[1], RTLD_NOW);
    if (!library) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    bool (*start)(FindFunction, void *, Initialization *) = dlsym(library, "drunkard_godot_init");
    Initialization hooks;
    assert(start && start(find, library, &hooks));
    hooks.initialize(hooks.userdata, LEVEL_SCENE);

#ifdef __EMSCRIPTEN_PTHREADS__
    /* With threads, the add-on makes a world's chunks on the engine's workers. */
    pthread_t worker;
    assert(pthread_create(&worker, NULL, play, argv) == 0 && pthread_join(worker, NULL) == 0);
#else
    play(argv);
#endif
    return 0;
}
