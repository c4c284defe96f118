/* Registers DrunkardNative with the engine, checks its calls, and frees what its objects own. */

#include <stdlib.h>
#include <string.h>

#include "native.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

/* The engine finds a method by its name and a hash of its signature. */
#define NOTIFICATION_HASH 4023243586
#define NOTIFICATION_POSTINITIALIZE 0

struct Engine engine;

static void *library;
static void *notification_method;
static StringName class_name, parent_name;

static void free_contents(Native *native)
{
    drunkard_recipe_destroy(native->recipe);
    drunkard_destroy(native->level);
    release(native->level_tiles);
    drunkard_tracker_destroy(native->tracker);
    drunkard_skin_destroy(native->skin);
    drunkard_edits_destroy(native->edits);
}

static void *create_object(Native contents, bool notify)
{
    Native *native = malloc(sizeof *native);
    if (!native) {
        free_contents(&contents);
        return NULL;
    }
    *native = contents;
    void *object = engine.classdb_construct_object2(&parent_name);
    engine.object_set_instance(object, &class_name, native);
    engine.object_set_instance_binding(object, library, native, &(BindingHooks){0});
    if (notify) {
        int64_t what = NOTIFICATION_POSTINITIALIZE;
        bool reversed = false;
        engine.object_method_bind_ptrcall(notification_method, object, (const void *[]){&what, &reversed}, NULL);
    }
    return object;
}

Variant of_native(Native contents)
{
    void *object = create_object(contents, true);
    return object ? wrap(TYPE_OBJECT, &object) : failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
}

const Native *to_native(const Variant *object)
{
    static const Native nothing;
    void *pointer = to_object(object);
    const Native *native = pointer ? engine.object_get_instance_binding(pointer, library, NULL) : NULL;
    return native ? native : &nothing;
}

static void *create_empty(void *userdata, bool notify)
{
    (void)userdata;
    return create_object((Native){0}, notify);
}

static void free_instance(void *userdata, void *instance)
{
    (void)userdata;
    free_contents(instance);
    free(instance);
}

static CallError check_arguments(const Method *method, Arguments arguments, int64_t count)
{
    int32_t expected = 0;
    while (method->parameters[expected] != TYPE_NIL)
        expected++;
    if (count != expected)
        return (CallError){count < expected ? CALL_TOO_FEW_ARGUMENTS : CALL_TOO_MANY_ARGUMENTS, 0, expected};
    for (int32_t i = 0; i < expected; i++)
        if (engine.variant_get_type(arguments[i]) != method->parameters[i])
            return (CallError){CALL_INVALID_ARGUMENT, i, (int32_t)method->parameters[i]};
    return (CallError){CALL_OK, 0, 0};
}

static void call_method(void *userdata, void *self, Arguments arguments, int64_t count, Variant *result, CallError *error)
{
    const Method *method = userdata;
    *error = check_arguments(method, arguments, count);
    if (error->error != CALL_OK)
        return;
    Variant value = method->function(self, arguments);
    /* The engine's Variant may be smaller than ours, so only it can copy one. */
    engine.variant_new_copy(result, &value);
    release(value);
}

/* As a method of any arguments, it is always called with Variants, so one function serves them all. */
static void register_method(const Method *method)
{
    StringName name = intern(method->name);
    StringName no_name = {0};
    String no_hint = {0};
    PropertyInfo any_value = {TYPE_NIL, &no_name, &no_name, 0, &no_hint, USAGE_NIL_IS_VARIANT};
    MethodInfo info = {
        .name = &name,
        .userdata = (void *)method,
        .call = call_method,
        .flags = METHOD_NORMAL | METHOD_VARARG | (method->is_static ? METHOD_STATIC : 0),
        .has_result = true,
        .result = &any_value,
    };
    engine.classdb_register_extension_class_method(library, &class_name, &info);
    release_name(&name);
}

static void *find_notification_method(void)
{
    StringName owner = intern("Object");
    StringName name = intern("notification");
    void *method = engine.classdb_get_method_bind(&owner, &name, NOTIFICATION_HASH);
    release_name(&owner);
    release_name(&name);
    return method;
}

static void initialize(void *userdata, int32_t level)
{
    (void)userdata;
    if (level != LEVEL_SCENE)
        return;
    values_start();
    notification_method = find_notification_method();
    class_name = intern("DrunkardNative");
    parent_name = intern("RefCounted");
    ClassInfo info = {.is_exposed = true, .create = create_empty, .free = free_instance};
    engine.classdb_register_extension_class4(library, &class_name, &parent_name, &info);

    const Method *tables[] = {
        RECIPE_METHODS, LEVEL_METHODS, GRID_METHODS, WORLD_METHODS, SKIN_METHODS, CELL_METHODS, SAVING_METHODS,
    };
    for (size_t table = 0; table < sizeof tables / sizeof *tables; table++)
        for (const Method *method = tables[table]; method->name; method++)
            register_method(method);
}

static void deinitialize(void *userdata, int32_t level)
{
    (void)userdata;
    if (level != LEVEL_SCENE)
        return;
    engine.classdb_unregister_extension_class(library, &class_name);
    release_name(&class_name);
    release_name(&parent_name);
    values_stop();
}

/* Godot 4.5 renamed one function, and a template that was built with deprecated=no has only the new name. The old name is
 * tried first because Godot prints an error for each name that it lacks. */
static AnyFunction find_by_either_name(FindFunction find, const char *name)
{
    AnyFunction found = find(name);
    if (!found && strcmp(name, "classdb_register_extension_class4") == 0)
        return find("classdb_register_extension_class5");
    return found;
}

EXPORTED bool drunkard_godot_init(FindFunction find, void *this_library, Initialization *initialization)
{
#define FIND(result, name, parameters) \
    engine.name = (result (*) parameters)find_by_either_name(find, #name); \
    if (!engine.name) \
        return false;
    ENGINE_FUNCTIONS(FIND)
#undef FIND
    library = this_library;
    *initialization = (Initialization){LEVEL_SCENE, NULL, initialize, deinitialize};
    return true;
}
